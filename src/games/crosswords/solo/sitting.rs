//! An attempt with its ticket and its clock: what is saved, and what becomes a record.

use std::path::{self, Path};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::recipe::{Recipe, TooSmall};
use super::rules::{Attempt, Crossword, Ending};
use crate::arcade::{Caption, Choice, GameMeta, Outcome, Ranking, Record, Save, SaveKind, TableKey, text};
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::GAME;
use crate::games::crosswords::formats::{self, Format};

const NO_CLUES: &str = "this board has no clues to solve; write some in the builder (crossword build FILE), \
                        or play it at the table (crossword FILE)";
const MODE: &str = "solo";
pub const SAVE: SaveKind = SaveKind { game: GAME, name: MODE, version: 1 };

/// Where a puzzle came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// Its absolute path, as far as that is text.
    File(String),
    /// Made from the ticket's seed.
    Made(Recipe),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub ticket: GameMeta,
    pub source: Source,
    pub fingerprint: String,
    /// What was odd in the file.
    pub warnings: Vec<String>,
    pub elapsed: Duration,
    pub attempt: Attempt,
}

/// The rules in a record.
#[derive(Serialize)]
struct Rules<'a> {
    rows: u8,
    columns: u8,
    words: usize,
    title: String,
    fingerprint: &'a str,
    /// For a generated puzzle, its pack or `mixed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<&'static str>,
}

impl Sitting {
    pub fn made(recipe: Recipe, ticket: GameMeta) -> Result<Self, TooSmall> {
        Ok(Self::new(recipe.make(ticket.seed)?, Source::Made(recipe), ticket))
    }

    pub fn of_file(path: &Path, ticket: GameMeta) -> Result<Self, FileError> {
        let puzzle = formats::open(path)?;
        // A published puzzle's clues may be on paper, but a board without any was made for the table.
        let is_published = puzzle.format != Format::Board;
        let crossword = Crossword::new(puzzle.grid, puzzle.lock)
            .ok()
            .filter(|crossword| is_published || crossword.has_clues());
        let crossword = crossword.ok_or_else(|| Fault::new(NO_CLUES).in_file(path))?;
        let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let source = Source::File(absolute.to_string_lossy().into_owned());
        Ok(Self { warnings: puzzle.warnings, ..Self::new(crossword, source, ticket) })
    }

    fn new(crossword: Crossword, source: Source, ticket: GameMeta) -> Self {
        let fingerprint = crossword.fingerprint();
        let attempt = Attempt::new(crossword);
        Self { ticket, source, fingerprint, warnings: Vec::new(), elapsed: Duration::ZERO, attempt }
    }

    pub fn title(&self) -> String {
        let grid = self.attempt.crossword().grid();
        match (&self.source, self.ticket.day()) {
            (_, Some(day)) => format!("Daily {day}"),
            (Source::Made(recipe), _) => format!("{} {}", recipe.theme(), grid.size()),
            (Source::File(path), _) if grid.about.title.is_empty() => disk::file_name(Path::new(path)),
            (Source::File(_), _) => text::clean(&grid.about.title).into_owned(),
        }
    }

    /// What finds its save again.
    pub fn tag(&self) -> String {
        self.ticket.tag().unwrap_or_else(|| self.fingerprint.clone())
    }

    pub fn save(&self) -> Save {
        let progress = format!("{}% in {}", self.attempt.percent(), text::clock(self.elapsed));
        Save::new(
            SAVE,
            self.ticket.id,
            Caption { title: self.title(), progress, tag: Some(self.tag()) },
            self,
        )
    }

    /// Why its time is no best time, apart from the reasons that every game has.
    pub fn unranked_because(&self, ending: Ending, is_repeat: bool) -> Option<&'static str> {
        match ending {
            Ending::Unchecked => Some("no solution"),
            Ending::GivenUp => Some("given up"),
            Ending::Solved if is_repeat => Some("played before"),
            Ending::Solved => self.attempt.has_head_start().then_some("begun elsewhere"),
        }
    }

    pub fn record(&self, ending: Ending, is_repeat: bool) -> Record {
        let size = self.attempt.crossword().grid().size();
        let rules = Rules {
            rows: size.rows,
            columns: size.columns,
            words: self.attempt.words().count(),
            title: self.title(),
            fingerprint: &self.fingerprint,
            pack: match self.source {
                Source::Made(recipe) => Some(recipe.pack.map_or("mixed", Choice::name)),
                Source::File(_) => None,
            },
        };
        let outcome = match ending {
            Ending::Solved => Outcome::Won,
            Ending::Unchecked => Outcome::Drawn,
            Ending::GivenUp => Outcome::Lost,
        };
        let (key, score) = (TableKey::new(GAME, MODE, size.to_string()), self.attempt.unaided() as u32);
        Record {
            ranking: self
                .unranked_because(ending, is_repeat)
                .map_or(Ranking::ShortestTime, |_| Ranking::Unranked),
            help: self.attempt.aids().map(|aid| aid.name().to_owned()).collect(),
            ..Record::new(&self.ticket, key, &rules, outcome, score, self.elapsed)
        }
    }
}
