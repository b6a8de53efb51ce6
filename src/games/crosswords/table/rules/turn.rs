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
    pub(super) tried: bool,
    pub(super) inserted: bool,
}

impl TableTurn {
    pub(super) fn of(seat: usize) -> Self {
        Self { seat, play: 1, tried: false, inserted: false }
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePhase {
    Playing,
    /// Two whole rounds have gone by with no insert: the players must say whether to end the game.
    Stalled,
    Over(EndReason),
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    /// Every word is complete.
    Complete,
    /// All but one player have quit.
    OnePlayerLeft,
    /// The players ended a stalled game as it stood.
    Agreed,
}
