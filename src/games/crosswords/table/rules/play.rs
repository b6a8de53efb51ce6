//! Moves, what comes of them, and why they are refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Duty;
use crate::games::crosswords::model::{Letter, Position};

/// What a seat asks the game to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play {
        seat: usize,
        play: Play,
    },
    /// Quits, on anyone's turn.
    Leave {
        seat: usize,
    },
    /// Stops the game, with no winner. Any person still playing may, on anyone's turn.
    EndAsItStands {
        seat: usize,
    },
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Played(LoggedPlay),
    EndedEarly,
}

/// What the player whose turn it is can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Covers a cell. The tile need only be named when the letters are hidden.
    Insert {
        at: Position,
        tile: Option<Letter>,
    },
    Swap(Letter),
    Pass,
    Quit,
}

/// A play as it turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayResult {
    Inserted {
        at: Position,
        tile: Letter,
        drew: Option<Letter>,
    },
    /// The wrong tile for a hidden letter, which stays in the hand.
    Missed {
        at: Position,
        tile: Letter,
    },
    Swapped {
        gave: Letter,
        drew: Letter,
    },
    Passed,
    Quit,
}

/// What follows the player's name in the log, such as `inserted T at Ab`.
impl fmt::Display for PlayResult {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inserted { at, tile, .. } => write!(formatter, "inserted {tile} at {at}"),
            Self::Missed { at, tile } => write!(formatter, "missed with {tile} at {at}"),
            Self::Swapped { gave, drew } => write!(formatter, "swapped {gave} for {drew}"),
            Self::Passed => formatter.write_str("passed"),
            Self::Quit => formatter.write_str("quit"),
        }
    }
}

/// One entry of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedPlay {
    pub seat: usize,
    #[serde(rename = "deed")]
    pub result: PlayResult,
    /// The words that it completed, for a point each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub completed: Vec<usize>,
    /// Whether it was the last play of its turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ended_turn: bool,
}

/// Why a move is not allowed. It costs nothing, and tells nothing of a hidden letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("It is not your turn")]
    OutOfTurn,
    #[error("{0} is off the board")]
    OffBoard(Position),
    #[error("{0} is empty: no word runs through it")]
    Empty(Position),
    #[error("{0} is already covered")]
    Covered(Position),
    #[error("Words fill in order: {first} comes before {at}")]
    OutOfOrder { at: Position, first: Position },
    #[error("{0} is not in your hand")]
    NotInHand(Letter),
    #[error("{at} needs {needs}, not {tile}")]
    WrongTile { at: Position, tile: Letter, needs: Letter },
    #[error("Pick the tile to try at {0}")]
    NoTile(Position),
    #[error("{tile} has already been tried at {at}")]
    AlreadyTried { at: Position, tile: Letter },
    #[error("The bag is empty, so there is nothing to swap with")]
    EmptyBag,
    #[error("{0}")]
    Duty(Duty),
    #[error("Computers never quit")]
    ComputerQuit,
    #[error("Only a person who is still playing can end the game")]
    NotPlaying,
    #[error("The game is over")]
    Over,
}
