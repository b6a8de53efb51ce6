//! The turn in progress, and the phases of a game.

use serde::{Deserialize, Serialize};

/// The plays that make a turn.
pub const PLAYS_PER_TURN: u8 = 2;

/// The turn in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableTurn {
    pub seat: usize,
    /// Which of its plays comes next, from 1.
    pub play: u8,
    /// Whether the player has put a tile to a cell, rightly or wrongly.
    pub tried: bool,
    /// Whether the player has swapped or passed while they could have inserted.
    #[serde(default)]
    pub(super) declined: bool,
}

impl TableTurn {
    pub(super) fn of(seat: usize) -> Self {
        Self { seat, play: 1, tried: false, declined: false }
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePhase {
    Playing,
    Over(EndReason),
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    /// Every word is complete.
    Complete,
    /// All but one player have quit.
    OnePlayerLeft,
    /// A person stopped the game as it stood, and nobody has won it.
    EndedEarly,
}
