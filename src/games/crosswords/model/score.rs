//! How good a word is to have in a grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The `50` of `WORD;50`. Higher is better, and most lists go up to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub u32);

/// The score of a word that is given none.
impl Default for Score {
    fn default() -> Self {
        Self(50)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Score {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self).map_err(|_| "a score is a whole number, such as 50")
    }
}
