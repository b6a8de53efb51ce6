//! Solo play in a [`Session`]: its title, its save and its record.

mod team;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::history::PuzzleHistory;
use super::results::{SoloResult, SoloResults};
use super::rules::{Crossword, Event, Move, Refusal, SoloAttempt, SoloEnding, SoloOptions};
use super::source::PuzzleSource;
use super::spec::PuzzleSpec;
use crate::arcade::{
    Aid, Answers, Archive, Caption, Choice, Clock, Exclusion, GameMeta, GameResult, Outcome, Ranking, Rules,
    Save, SaveError, SaveKind, SavedSession, Scorecard, Session, Settings, TableKey, text,
};
use crate::disk;
use crate::games::crosswords::model::Grid;
use crate::games::crosswords::newspaper::NewspaperSpec;
use crate::games::crosswords::settings::{CHECK_AS_YOU_TYPE, DOWNS_ONLY, NEXT_CLUE, SKIP_FILLED};
use crate::games::crosswords::{GAME, seen};

pub(super) const MODE: &str = "solo";
pub const SAVE: SaveKind = SaveKind { game: GAME, name: MODE, version: 2 };

/// An attempt at a puzzle, and where the puzzle came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloGame {
    pub source: PuzzleSource,
    /// See [`Crossword::fingerprint`].
    pub fingerprint: String,
    /// The fingerprints that an earlier release, which read clues differently, may have given it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_fingerprints: Vec<String>,
    /// What was odd in the file.
    pub warnings: Vec<String>,
    /// It comes from a board file, whose answers are plain text, or from a file with a single word.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_home_made: bool,
    pub attempt: SoloAttempt,
}

impl SoloGame {
    pub fn new(
        crossword: Crossword,
        source: PuzzleSource,
        warnings: Vec<String>,
        literal_clues: Option<&[String]>,
    ) -> Self {
        let (fingerprint, former_fingerprints) =
            (crossword.fingerprint(), crossword.former_fingerprints(literal_clues));
        let attempt = SoloAttempt::new(crossword);
        Self { source, fingerprint, former_fingerprints, warnings, is_home_made: false, attempt }
    }

    /// The same puzzle, with nothing written.
    pub fn afresh(&self) -> Self {
        Self { attempt: SoloAttempt::new(self.attempt.crossword().clone()), ..self.clone() }
    }

    /// The same puzzle, as it ended.
    pub fn finished(&self, result: &SoloResult) -> Self {
        let mut game = self.afresh();
        game.attempt.restore(result.ending, &result.entries.clone().unwrap_or_default());
        game
    }

    /// All that its save and its result may be kept under.
    pub fn fingerprints(&self) -> Vec<String> {
        [&self.fingerprint].into_iter().chain(&self.former_fingerprints).cloned().collect()
    }

    /// From now on it is kept under the fingerprint of its puzzle as that is read today.
    pub fn rename_after(&mut self, read_today: &Self) {
        self.is_home_made |= read_today.is_home_made;
        if self.fingerprint != read_today.fingerprint {
            self.former_fingerprints = [self.fingerprints(), read_today.former_fingerprints.clone()].concat();
            self.fingerprint.clone_from(&read_today.fingerprint);
        }
    }

    pub fn grid(&self) -> &Grid {
        self.attempt.crossword().grid()
    }

    pub fn title(session: &Session<Self>) -> String {
        let day = session.meta().day().filter(|_| session.game().source.newspaper().is_none());
        day.map_or_else(|| session.game().name(), |day| format!("Daily {day}"))
    }

    /// Its title, unless it is a criss-cross that was a daily challenge.
    pub fn name(&self) -> String {
        let grid = self.grid();
        match &self.source {
            PuzzleSource::Generated(spec) => spec.name(),
            PuzzleSource::File(path) if grid.about.title.is_empty() => disk::file_name(Path::new(path)),
            PuzzleSource::File(_) => text::clean(&grid.about.title).into_owned(),
        }
    }

    /// Such as `30 of 32 words unaided`.
    pub fn score_text(&self, unaided: usize) -> String {
        format!("{unaided} of {} unaided", text::count(self.attempt.words().count(), "word"))
    }

    /// Why no solve of it can set a best time.
    pub fn exclusion(&self) -> Option<Exclusion> {
        let begun = self.attempt.has_head_start().then_some(Exclusion::BegunElsewhere);
        begun.or(self.is_home_made.then_some(Exclusion::HomeMade))
    }

    /// A puzzle that is not over counts as given up.
    pub fn ending(&self) -> SoloEnding {
        self.attempt.ending().unwrap_or(SoloEnding::GivenUp)
    }
}

/// Solves on as the settings say.
pub fn follow_settings(session: &mut Session<SoloGame>, settings: &Settings) {
    let options = SoloOptions {
        skip_filled: settings.get(&SKIP_FILLED),
        next_clue: settings.get(&NEXT_CLUE),
        check_as_you_type: settings.get(&CHECK_AS_YOU_TYPE),
        downs_only: settings.get(&DOWNS_ONLY),
    };
    if options != session.game().attempt.options() && !session.game().is_over() {
        session.play(Move::SetOptions(options)).expect("options are never refused");
    }
}

/// Menus show a save's caption, so a hidden clock is left out of it.
pub fn to_save(session: &Session<SoloGame>, hides_clock: bool) -> Option<Save> {
    let mut save = session.to_save(&())?;
    if hides_clock {
        save.info.caption.progress = format!("{}%", session.game().attempt.percent());
    }
    Some(save)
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

    fn has_begun(&self) -> bool {
        self.attempt.has_begun()
    }

    fn standing_aid(&self) -> Option<Aid> {
        self.attempt.is_being_checked().then_some(Aid::Check)
    }

    fn clock(&self) -> Clock {
        Clock::Stopwatch
    }

    fn aid_in(event: &Event) -> Option<Aid> {
        match event {
            Event::Checked { .. } => Some(Aid::Check),
            Event::Revealed { .. } => Some(Aid::Reveal),
            Event::CursorMoved | Event::OptionsSet | Event::Edited | Event::WordFilled(_) => None,
        }
    }

    /// The tag is the fingerprint, so that progress follows a puzzle whose file is moved.
    fn caption(session: &Session<Self>) -> Caption {
        let game = session.game();
        let progress = format!("{}% in {}", game.attempt.percent(), text::clock(session.elapsed()));
        Caption { title: Self::title(session), progress, tag: Some(game.fingerprint.clone()) }
    }

    fn result(session: &Session<Self>) -> GameResult {
        let game = session.game();
        let style = game.source.newspaper().map(|newspaper| newspaper.style.name());
        let kind = style.map_or_else(|| game.grid().size().to_string(), str::to_owned);
        let (outcome, excluded) = match game.ending() {
            SoloEnding::Solved => (Outcome::Won, game.exclusion()),
            SoloEnding::Unchecked => (Outcome::Drawn, Some(Exclusion::NoSolution)),
            SoloEnding::GivenUp => (Outcome::Lost, Some(Exclusion::GivenUp)),
        };
        let (table, score) = (TableKey::new(GAME, MODE, kind), game.attempt.unaided() as u32);
        GameResult {
            ranking: Ranking::ShortestTime,
            excluded,
            scorecard: Scorecard::new(SoloResult::of(session).brief(), game.attempt.marks()),
            is_seeded: game.source.is_seeded(),
            ..GameResult::new(table, &RecordedSoloRules::of(session), outcome, score)
        }
    }

    fn answers(&self) -> Option<Answers> {
        seen::secret_of_grid(self.grid()).map(Answers::Hidden)
    }

    fn is_in_history(&self, archive: &dyn Archive) -> bool {
        PuzzleHistory::load(archive).has_played(self) || SoloResults::has(archive, self)
    }

    fn add_to_history(session: &Session<Self>, archive: &mut dyn Archive) {
        SoloResults::add(archive, session);
        PuzzleHistory::add(archive, session);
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
    /// For a generated criss-cross, its pack or `mixed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<&'static str>,
    /// For a newspaper puzzle, its style, clues and day.
    #[serde(flatten)]
    newspaper: Option<NewspaperSpec>,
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
                PuzzleSource::Generated(PuzzleSpec::CrissCross { pack, .. }) => {
                    Some(pack.map_or("mixed", Choice::name))
                }
                PuzzleSource::Generated(PuzzleSpec::Newspaper(_)) | PuzzleSource::File(_) => None,
            },
            newspaper: game.source.newspaper(),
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
