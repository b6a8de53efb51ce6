//! What a printed sheet has besides its grid and clues.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Pages {
    #[default]
    Both,
    Puzzle,
    Key,
}

impl Pages {
    pub fn has_puzzle(self) -> bool {
        self != Self::Key
    }

    pub fn has_key(self) -> bool {
        self != Self::Puzzle
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetOptions {
    /// In place of the puzzle's own.
    #[serde(skip)]
    pub title: Option<String>,
    /// Printed above the grid, before the puzzle's notes.
    pub instructions: String,
    /// Lines for a name and a date.
    pub name_line: bool,
    /// The answers in alphabetical order, to choose from.
    pub word_bank: bool,
    #[serde(skip)]
    pub pages: Pages,
}
