//! What comes of a move.

use super::{Cell, Cells};
use crate::arcade::Outcome;

/// Something that happened. A move reports its events in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Safe stones were turned: the one at `from`, and any area that opened with it.
    Opened {
        from: Cell,
        cells: Cells,
    },
    /// A pit was turned, at the cost of a life.
    Pit(Cell),
    /// A coin was picked.
    Coin(Cell),
    ExtraLife,
    Flagged(Cell),
    Unflagged(Cell),
    /// The board was cleared. The cells of earlier events belong to the old one.
    NewBoard,
    /// `Won` at the clock's end, `Lost` with the last life.
    Over(Outcome),
}

/// Why a move did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("{0} is flagged: take the flag off to turn it")]
    Flagged(Cell),
    #[error("{0} is already turned")]
    Turned(Cell),
    #[error("no coin lies at {0}")]
    NoCoin(Cell),
    #[error("flags are for Prospector")]
    NoFlags,
    #[error("{cell} shows {pits}, but the flags and open pits around it make {marked}")]
    Unsatisfied { cell: Cell, pits: usize, marked: usize },
}
