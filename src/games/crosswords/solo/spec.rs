//! The choices for a new puzzle.

use serde::{Deserialize, Serialize};

use super::rules::Crossword;
use crate::arcade::{Choice, Progress, Seed};
use crate::games::crosswords::boards::NoWordFits;
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::model::{Grid, Size};
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::words::Pack;

/// What a puzzle is generated from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum PuzzleSpec {
    CrissCross {
        /// `None` draws on every pack.
        pack: Option<Pack>,
        size: Size,
    },
    Newspaper(NewspaperSpec),
}

impl Default for PuzzleSpec {
    fn default() -> Self {
        Self::Newspaper(NewspaperSpec::new(Style::default(), ClueLevel::default()))
    }
}

impl PuzzleSpec {
    /// The theme of a puzzle that draws on every pack.
    pub const ALL_PACKS: &str = "Mixed";
    /// Of a criss-cross for which none is chosen.
    pub const USUAL_SIZE: Size = Size::square(11);

    /// `Animals 9x9`, or `Midi, hard clues`.
    pub fn name(self) -> String {
        match self {
            Self::CrissCross { pack, size } => format!("{} {size}", theme(pack)),
            Self::Newspaper(newspaper) => newspaper.title(),
        }
    }

    /// For another puzzle of the kind, which is no daily.
    pub fn another(self) -> Self {
        match self {
            Self::Newspaper(NewspaperSpec { style, clues, .. }) => {
                Self::Newspaper(NewspaperSpec::new(style, clues.unwrap_or_default()))
            }
            Self::CrissCross { .. } => self,
        }
    }

    pub fn generate(self, seed: Seed) -> Result<Crossword, NoWordFits> {
        let board = match self {
            Self::Newspaper(newspaper) => newspaper.generate(seed),
            Self::CrissCross { pack, size } => {
                let list = pack.map_or_else(Pack::everything, Pack::list);
                let mut board = list.generate(Some(size), Effort::Quick, seed, &Progress::default()).board;
                board.about.title = theme(pack);
                board
            }
        };
        Crossword::new(Grid::from(&board), None).map_err(|_| NoWordFits(board.size()))
    }
}

fn theme(pack: Option<Pack>) -> String {
    pack.map_or_else(|| PuzzleSpec::ALL_PACKS.to_owned(), Pack::label)
}
