//! The choices for a new puzzle from the word packs.

use serde::{Deserialize, Serialize};

use super::rules::Crossword;
use crate::arcade::{Choice, Progress, Seed};
use crate::games::crosswords::boards::NoWordFits;
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::model::{Grid, Size};
use crate::games::crosswords::words::Pack;

/// What a puzzle is generated from. The default is the daily challenge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSpec {
    /// `None` draws on every pack.
    pub pack: Option<Pack>,
    pub size: Size,
}

impl Default for PuzzleSpec {
    fn default() -> Self {
        Self { pack: None, size: Size::square(11) }
    }
}

impl PuzzleSpec {
    /// The theme of a puzzle that draws on every pack.
    pub const ALL_PACKS: &str = "Mixed";

    /// The name of its pack.
    pub fn theme(self) -> String {
        self.pack.map_or_else(|| Self::ALL_PACKS.to_owned(), Pack::label)
    }

    pub fn generate(self, seed: Seed) -> Result<Crossword, NoWordFits> {
        let list = self.pack.map_or_else(Pack::everything, Pack::list);
        let mut board = list.generate(Some(self.size), Effort::Quick, seed, &Progress::default()).board;
        board.about.title = self.theme();
        Crossword::new(Grid::from(&board), None).map_err(|_| NoWordFits(self.size))
    }
}
