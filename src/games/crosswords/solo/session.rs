//! Solo play in a [`Session`]: its title, its save and its record.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::history::PuzzleHistory;
use super::rules::{Crossword, Event, Move, Refusal, SoloAttempt, SoloEnding};
use super::source::PuzzleSource;
use crate::arcade::{
    Aid, Archive, Caption, Choice, Clock, GameMeta, GameResult, Outcome, Ranking, Rules, SaveError, SaveKind,
    SavedSession, Session, TableKey, text,
};
use crate::disk;
use crate::games::crosswords::GAME;
use crate::games::crosswords::model::Grid;

const MODE: &str = "solo";
pub const SAVE: SaveKind = SaveKind { game: GAME, name: MODE, version: 2 };

/// An attempt at a puzzle, and where the puzzle came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloGame {
    pub source: PuzzleSource,
    /// See [`Crossword::fingerprint`].
    pub fingerprint: String,
    /// What was odd in the file.
    pub warnings: Vec<String>,
    pub attempt: SoloAttempt,
}

impl SoloGame {
    pub fn new(crossword: Crossword, source: PuzzleSource, warnings: Vec<String>) -> Self {
        Self { source, fingerprint: crossword.fingerprint(), warnings, attempt: SoloAttempt::new(crossword) }
    }

    pub fn grid(&self) -> &Grid {
        self.attempt.crossword().grid()
    }

    pub fn title(session: &Session<Self>) -> String {
        let (game, grid) = (session.game(), session.game().grid());
        match (&game.source, session.meta().day()) {
            (_, Some(day)) => format!("Daily {day}"),
            (PuzzleSource::Generated(spec), _) => format!("{} {}", spec.theme(), grid.size()),
            (PuzzleSource::File(path), _) if grid.about.title.is_empty() => disk::file_name(Path::new(path)),
            (PuzzleSource::File(_), _) => text::clean(&grid.about.title).into_owned(),
        }
    }

    /// How the puzzle ended, such as `Solved in 4:05`.
    pub fn outcome_text(session: &Session<Self>) -> String {
        let time = text::clock(session.elapsed());
        match session.game().ending() {
            SoloEnding::Solved => format!("Solved in {time}"),
            SoloEnding::Unchecked => format!("Filled in {time}, unchecked"),
            SoloEnding::GivenUp => format!("Given up after {time}"),
        }
    }

    /// Such as `30 of 32 words unaided`.
    pub fn score_text(&self) -> String {
        format!("{} of {} unaided", self.attempt.unaided(), text::count(self.attempt.words().count(), "word"))
    }

    /// A puzzle that is not over counts as given up.
    pub fn ending(&self) -> SoloEnding {
        self.attempt.ending().unwrap_or(SoloEnding::GivenUp)
    }
}

impl Rules for SoloGame {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const SAVE: SaveKind = SAVE;

    fn play(&mut self, requested: Move) -> Result<Event, Refusal> {
        self.attempt.play(requested)
    }

    fn is_over(&self) -> bool {
        self.attempt.ending().is_some()
    }

    fn clock(&self) -> Clock {
        Clock::Stopwatch
    }

    fn aid_in(event: &Event) -> Option<Aid> {
        match event {
            Event::Checked { .. } => Some(Aid::Check),
            Event::Revealed { .. } => Some(Aid::Reveal),
            Event::CursorMoved | Event::TypingSet | Event::Edited | Event::WordFilled(_) => None,
        }
    }

    /// The tag is the fingerprint, so that progress follows a puzzle whose file is moved.
    fn caption(session: &Session<Self>) -> Caption {
        let game = session.game();
        let progress = format!("{}% in {}", game.attempt.percent(), text::clock(session.elapsed()));
        Caption { title: Self::title(session), progress, tag: Some(game.fingerprint.clone()) }
    }

    fn result(session: &Session<Self>) -> GameResult {
        let (game, size) = (session.game(), session.game().grid().size());
        let (outcome, unranked_because) = match game.ending() {
            SoloEnding::Solved => (Outcome::Won, None),
            SoloEnding::Unchecked => (Outcome::Drawn, Some("no solution")),
            SoloEnding::GivenUp => (Outcome::Lost, Some("given up")),
        };
        let (table, score) = (TableKey::new(GAME, MODE, size.to_string()), game.attempt.unaided() as u32);
        let is_ranked = unranked_because.is_none() && !game.attempt.has_head_start();
        GameResult {
            ranking: if is_ranked { Ranking::ShortestTime } else { Ranking::Unranked },
            unranked_because,
            summary: format!("Crossword {size}: {}\n{}", Self::outcome_text(session), game.score_text()),
            is_seeded: matches!(game.source, PuzzleSource::Generated(_)),
            ..GameResult::new(table, &RecordedSoloRules::of(session), outcome, score)
        }
    }

    /// A head start is named here, and not in the result, because having played before comes first.
    fn add_to_history(session: &Session<Self>, archive: &mut dyn Archive) -> Option<&'static str> {
        let is_repeat = PuzzleHistory::load(archive).has_played(&session.game().fingerprint);
        PuzzleHistory::add(archive, session);
        let head_start = session.game().attempt.has_head_start().then_some("begun elsewhere");
        is_repeat.then_some("played before").or(head_start)
    }

    fn upgrade(_version: u32, json: &str) -> Result<SavedSession<Self>, SaveError> {
        let SoloSaveV1 { meta, elapsed, attempt: AttemptAidsV1 { aids } } = serde_json::from_str(json)?;
        Ok(SavedSession { meta, elapsed, aids, game: serde_json::from_str(json)?, view: None })
    }
}

/// The rules as a record states them.
#[derive(Serialize)]
struct RecordedSoloRules<'a> {
    rows: u8,
    columns: u8,
    words: usize,
    title: String,
    fingerprint: &'a str,
    /// For a generated puzzle, its pack or `mixed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<&'static str>,
}

impl<'a> RecordedSoloRules<'a> {
    fn of(session: &'a Session<SoloGame>) -> Self {
        let game = session.game();
        Self {
            rows: game.grid().size().rows,
            columns: game.grid().size().columns,
            words: game.attempt.words().count(),
            title: SoloGame::title(session),
            fingerprint: &game.fingerprint,
            pack: match game.source {
                PuzzleSource::Generated(spec) => Some(spec.pack.map_or("mixed", Choice::name)),
                PuzzleSource::File(_) => None,
            },
        }
    }
}

/// What a version 1 save holds among the fields of a [`SoloGame`].
#[derive(Deserialize)]
struct SoloSaveV1 {
    #[serde(rename = "ticket")]
    meta: GameMeta,
    elapsed: Duration,
    attempt: AttemptAidsV1,
}

#[derive(Deserialize)]
struct AttemptAidsV1 {
    aids: BTreeSet<Aid>,
}

#[cfg(test)]
mod tests;
