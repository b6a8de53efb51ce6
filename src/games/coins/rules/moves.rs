//! What a player can do, and what comes of it.

use super::{Square, SquareSet};
use crate::arcade::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turns a stone, picks a coin, or turns the stones around a number that has all its flags. While a
    /// board marks its start, a click on any stone turns that one.
    Click(Square),
    /// The second click of a double click. It picks the coin that lies face up there, and never turns a
    /// stone, whether of this board or of one that the first click brought.
    SecondClick(Square),
    /// Puts a flag on a stone, or takes it off.
    Flag(Square),
}

/// Something that happened. A move reports its events in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Safe stones were turned: the one at `from`, and any area that opened with it.
    Opened {
        from: Square,
        squares: SquareSet,
    },
    /// A pit was turned, at the cost of a life.
    Pit(Square),
    /// A coin was picked.
    Coin(Square),
    ExtraLife,
    Flagged(Square),
    Unflagged(Square),
    /// The board was cleared. The squares of earlier events belong to the board before.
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
    Flagged(Square),
    #[error("{0} is already turned")]
    Turned(Square),
    #[error("no coin lies at {0}")]
    NoCoin(Square),
    #[error("flags are for Prospector")]
    NoFlags,
    #[error("{square} shows {pits}, but the flags and open pits around it make {marked}")]
    Unsatisfied { square: Square, pits: usize, marked: usize },
}
