//! How far the player is with any puzzle.

use std::time::UNIX_EPOCH;

use super::daily::CHALLENGE;
use super::results::{SoloResult, SoloResults};
use super::session::{SAVE, SoloGame};
use crate::arcade::{Archive, PlayId, SaveInfo, Session};
use crate::games::crosswords::GAME;

pub enum PuzzleProgress<'a> {
    New,
    /// Also a finished puzzle that is being solved again.
    Begun(&'a SaveInfo),
    Finished(&'a SoloResult),
}

/// The saves and the results, as they stood when they were loaded.
#[derive(Default)]
pub struct SoloProgress {
    /// Newest first.
    saves: Vec<SaveInfo>,
    results: SoloResults,
}

impl SoloProgress {
    pub fn load(archive: &mut dyn Archive) -> Self {
        let mut saves = archive.all_saves();
        saves.retain(|save| save.is(SAVE));
        Self { saves, results: SoloResults::load(archive) }
    }

    pub fn of(&self, fingerprints: &[String]) -> PuzzleProgress<'_> {
        match self.saves.iter().find(|save| is_save_of(save, fingerprints)) {
            Some(save) => PuzzleProgress::Begun(save),
            None => self.results.get(fingerprints).map_or(PuzzleProgress::New, PuzzleProgress::Finished),
        }
    }

    /// [`Self::of`], but it also finds the save of a daily challenge, which is tagged with its date.
    pub fn of_game(&self, game: &SoloGame) -> PuzzleProgress<'_> {
        let day = game.source.newspaper().filter(|spec| spec.style == CHALLENGE).and_then(|spec| spec.day);
        let save = day.and_then(|day| self.saves.iter().find(|save| save.is_daily(GAME, day)));
        save.map_or_else(|| self.of(&game.fingerprints()), PuzzleProgress::Begun)
    }

    pub fn results(&self) -> &SoloResults {
        &self.results
    }

    /// A puzzle with what the player has written in it, for a picture.
    pub fn as_left(&self, game: SoloGame, archive: &mut dyn Archive) -> SoloGame {
        match self.of_game(&game) {
            PuzzleProgress::New => game,
            PuzzleProgress::Begun(save) => peek(save.id, archive).map_or(game, |saved| saved.game().clone()),
            PuzzleProgress::Finished(result) => game.finished(result),
        }
    }
}

pub fn is_save_of(save: &SaveInfo, fingerprints: &[String]) -> bool {
    save.is(SAVE) && save.caption.tag.as_ref().is_some_and(|tag| fingerprints.contains(tag))
}

/// Whether a save was begun on a puzzle's file as that still is, however it was read then.
pub fn is_of_same_file(id: PlayId, game: &SoloGame, archive: &mut dyn Archive) -> bool {
    let changed = game
        .source
        .file()
        .and_then(|file| file.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok());
    peek(id, archive).is_ok_and(|saved| {
        saved.game().source == game.source
            && changed
                .is_some_and(|changed| changed.as_millis() as i64 <= saved.meta().started.as_millisecond())
            && saved.game().attempt.crossword().has_same_answers(game.attempt.crossword())
    })
}

/// A saved attempt, which is left unclaimed, or why it cannot be had.
pub fn peek(id: PlayId, archive: &mut dyn Archive) -> Result<Session<SoloGame>, String> {
    let save = archive.claim(id).ok_or("this puzzle is open in another window")?;
    archive.release(id);
    Session::from_save::<()>(&save).map(|(session, _)| session).map_err(|error| error.to_string())
}
