//! Where a puzzle comes from: the generator or a file.

use std::path::{self, Path};

use serde::{Deserialize, Serialize};

use super::rules::Crossword;
use super::session::SoloGame;
use super::spec::PuzzleSpec;
use crate::arcade::{GameMeta, Session};
use crate::disk::{Fault, FileError};
use crate::games::crosswords::boards::NoWordFits;
use crate::games::crosswords::formats::{self, SourceFormat};
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};

const NO_CLUES: &str = "this board has no clues to solve; write some in the builder (crossword build FILE), \
                        or play it at the table (crossword FILE)";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleSource {
    /// Its absolute path, as far as that is text.
    File(String),
    #[serde(rename = "made")]
    Generated(PuzzleSpec),
}

impl PuzzleSource {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(Path::new(path)),
            Self::Generated(_) => None,
        }
    }

    pub fn newspaper(&self) -> Option<NewspaperSpec> {
        match self {
            Self::Generated(PuzzleSpec::Newspaper(newspaper)) => Some(*newspaper),
            Self::Generated(PuzzleSpec::CrissCross { .. }) | Self::File(_) => None,
        }
    }

    /// The size that follows this one among a day's puzzles, if it is one of them.
    pub fn next_daily(&self) -> Option<Style> {
        self.newspaper().filter(|newspaper| newspaper.day.is_some())?.style.next()
    }

    /// Whether the game's seed deals the puzzle again. A daily follows from its date.
    pub fn is_seeded(&self) -> bool {
        self.file().is_none() && self.newspaper().is_none_or(|newspaper| newspaper.day.is_none())
    }
}

/// Starts a new puzzle, generated from `meta`'s seed.
pub fn generate(spec: PuzzleSpec, meta: GameMeta) -> Result<Session<SoloGame>, NoWordFits> {
    let crossword = spec.generate(meta.seed)?;
    Ok(Session::new(meta, SoloGame::new(crossword, PuzzleSource::Generated(spec), Vec::new(), None)))
}

/// A new attempt at the puzzle in a file.
pub fn open_file(path: &Path) -> Result<SoloGame, FileError> {
    let puzzle = formats::open(path)?;
    // A published puzzle's clues may be on paper, but a board without any was made for the table.
    let is_published = puzzle.format != SourceFormat::Board;
    let crossword = Crossword::new(puzzle.grid, puzzle.lock)
        .ok()
        .filter(|crossword| is_published || crossword.has_clues())
        .ok_or_else(|| Fault::new(NO_CLUES).in_file(path))?;
    let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let source = PuzzleSource::File(absolute.to_string_lossy().into_owned());
    let game = SoloGame::new(crossword, source, puzzle.warnings, puzzle.literal_clues.as_deref());
    Ok(SoloGame { is_home_made: !is_published || game.attempt.words().count() < 2, ..game })
}
