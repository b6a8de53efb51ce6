//! What the player enters on the board, and what can be clicked there.

use crate::games::mastermind::rules::{DraftRow, Peg};
use crate::games::mastermind::widgets::KeyPegs;

/// What can be clicked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardTarget {
    /// A hole of the row that is being filled.
    Hole(usize),
    /// One of the player's guesses, with its peg under the pointer.
    EarlierGuess { row: usize, peg: Option<Peg> },
    /// One of the computer's guesses.
    ComputerGuess(usize),
    /// The row of the player's code.
    Code,
}

/// The row that is being filled, as it is shown.
#[derive(Clone, Copy, Debug)]
pub struct DraftView<'a> {
    pub draft: &'a DraftRow,
    /// The hole whose peg the mouse is dragging, which is shown empty.
    pub lifted: Option<usize>,
    /// The hole that is pointed at.
    pub cursor: Option<usize>,
}

/// What the player is entering on the board.
#[derive(Clone, Copy, Debug)]
pub enum BoardInput<'a> {
    None,
    /// A guess, in the first free row.
    Guess(DraftView<'a>),
    /// The player's own code, in the code's row.
    Code(DraftView<'a>),
    Clue {
        row: usize,
        keys: KeyPegs,
    },
}
