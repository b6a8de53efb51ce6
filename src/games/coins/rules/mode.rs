//! The two choices that a player makes: the mode and the level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::Square;
use crate::arcade::{Choice, Difficulty};

/// How a board is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CoinMode {
    /// A race: every stone must be turned, pits too.
    Classic,
    /// Turned squares count the pits around them, and no board needs a guess.
    Prospector,
    /// A run of ever harder Prospector boards, with more time and a find after each.
    Expedition,
}

/// A preset difficulty, or numbers of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CoinLevel {
    Easy,
    Normal,
    Hard,
    Custom,
}

impl CoinMode {
    /// How many pits a board may have. Denser Prospector boards are seldom free of guesses.
    pub const fn pits(self) -> RangeInclusive<u32> {
        match self {
            Self::Classic => 0..=Square::COUNT as u32 - 1,
            Self::Prospector | Self::Expedition => 1..=25,
        }
    }

    /// Whether its boards are Prospector boards, with numbers and flags.
    pub fn has_numbers(self) -> bool {
        self != Self::Classic
    }
}

impl CoinLevel {
    /// The preset that this level is, unless it is `Custom`.
    pub fn difficulty(self) -> Option<Difficulty> {
        Difficulty::ALL.iter().copied().find(|difficulty| Self::from(*difficulty) == self)
    }
}

impl From<Difficulty> for CoinLevel {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Normal => Self::Normal,
            Difficulty::Hard => Self::Hard,
        }
    }
}
