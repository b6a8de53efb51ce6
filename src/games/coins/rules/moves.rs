//! What a player can do, and what comes of it.

use super::{Find, Square, SquareSet};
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
    /// Picks the face-up coins on the way from one square to another, and turns nothing.
    Drag { from: Square, to: Square },
    /// Takes one of the finds on offer.
    Take(Find),
    /// Plays on without the clock, for good.
    DropClock,
    /// Ends a game that has no clock, as the clock would.
    End,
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
    /// A pit was turned, and the helmet saved the life.
    Spared(Square),
    /// A coin was picked.
    Coin(Square),
    ExtraLife,
    Flagged(Square),
    Unflagged(Square),
    /// Every stone of a Classic board is turned, and coins still lie face up.
    LastCall,
    /// The last call ran out with so many coins unpicked.
    CoinsLost(u32),
    /// The board is finished. Its face-up coins and what finds pay for it are `banked`, and `seconds` added.
    Cleared {
        banked: u32,
        seconds: u32,
    },
    /// Three finds wait for a choice.
    FindsOffered,
    Taken(Find),
    /// The squares of earlier events belong to the board before.
    NewBoard,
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
    #[error("the new board takes no click yet")]
    TooSoon,
    #[error("choose a find first")]
    Choosing,
    #[error("that find is not on offer")]
    NotOffered,
    #[error("an Expedition always has a clock")]
    NeedsClock,
    #[error("this game ends with its clock")]
    HasClock,
    #[error("no stone has been turned yet")]
    NotBegun,
    #[error("flags are for Prospector")]
    NoFlags,
    #[error("{square} shows {pits}, but the flags and open pits around it make {marked}")]
    Unsatisfied { square: Square, pits: usize, marked: usize },
}
