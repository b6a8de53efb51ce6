//! The ways into solo play.

use std::path::Path;

use super::progress::{is_of_same_file, is_save_of};
use super::results::SoloResults;
use super::screen::SoloScreen;
use super::screen::library::SoloLibraryScreen;
use super::session::{SAVE, SoloGame};
use super::source;
use super::spec::PuzzleSpec;
use crate::arcade::{GameMeta, Save, SaveError, Session};
use crate::games::crosswords::{Crosswords, GAME};
use crate::games::{self, Failure, MenuEntry};
use crate::ui::{BoxedScreen, Services};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    label: "Solve alone",
    about: "A crossword with clues: a new one from a word pack, a puzzle file or a folder of them, or your own board.",
    open: |services| Ok(SoloLibraryScreen::new(services).into()),
};

pub fn daily(meta: GameMeta, services: &Services) -> BoxedScreen {
    SoloScreen::new(deal_daily(meta), services).into()
}

/// Today's challenge as it was left, finished too.
pub fn todays_daily(services: &mut Services) -> BoxedScreen {
    let today = services.calendar.today();
    if services.archive.all_saves().iter().any(|save| save.is_daily(GAME, today)) {
        return games::start_daily(&Crosswords, services);
    }
    let meta = GameMeta::daily(GAME, today, services.calendar.now());
    finished_or_new(deal_daily(meta), services)
}

fn deal_daily(meta: GameMeta) -> Session<SoloGame> {
    source::generate(PuzzleSpec::default(), meta).expect("the packs have words that fit")
}

pub fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    let (session, _) = Session::from_save::<()>(save)?;
    Ok(SoloScreen::resumed(session).into())
}

/// Opens the puzzle in a file as it was left.
pub fn play_file(path: &Path, services: &mut Services) -> Result<BoxedScreen, Failure> {
    Ok(open(Session::new(services.new_meta(None), source::open_file(path)?), services))
}

/// The attempt at the same puzzle that is under way, or else the one that was finished, or else this new one.
pub fn open(session: Session<SoloGame>, services: &mut Services) -> BoxedScreen {
    let (fingerprints, file) = (session.game().fingerprints(), session.game().source.file());
    let resume_here = |save: &Save, _: &mut Services| {
        let (mut saved, _) = Session::<SoloGame>::from_save::<()>(save)?;
        saved.amend(|game| game.rename_after(session.game()));
        Ok(SoloScreen::resumed(saved).found_in(file).into())
    };
    let (mut saves, others): (Vec<_>, Vec<_>) = services
        .archive
        .saves()
        .into_iter()
        .filter(|save| save.is(SAVE))
        .partition(|save| is_save_of(save, &fingerprints));
    if saves.is_empty() && file.is_some() {
        saves.extend(
            others.into_iter().find(|save| is_of_same_file(save.id, session.game(), &mut *services.archive)),
        );
    }
    let resumed = saves.into_iter().find_map(|save| games::resume_with(save.id, services, resume_here).ok());
    resumed.unwrap_or_else(|| finished_or_new(session, services))
}

fn finished_or_new(session: Session<SoloGame>, services: &mut Services) -> BoxedScreen {
    match SoloResults::load(&mut *services.archive).get(&session.game().fingerprints()) {
        Some(result) => SoloScreen::finished(&session, result.clone()).into(),
        None => SoloScreen::new(session, services).into(),
    }
}
