//! The moves of all three modes, and what comes of them.

use super::{Clue, ClueError, Code, CodeError, GuessTurn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The player guesses at the computer's code.
    Guess(Code),
    /// A guess that the solver found for the player.
    HintedGuess(Code),
    /// In a duel, begins the computer's round once the player's is over.
    ChangeSides,
    /// The computer guesses at the player's code.
    ComputerGuess(Code),
    /// The player answers the computer's newest guess.
    Clue(Clue),
    /// The player changes an earlier clue, which takes back the guesses after it.
    Correction { row: usize, clue: Clue },
    /// The player tells the code, so that the clues can be checked against it.
    GiveCode(Code),
    /// The computer's newest guess gets the clue that the given code earns.
    ClueFromCode,
}

/// What came of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Guessed(GuessTurn),
    Hinted(GuessTurn),
    SidesChanged,
    ComputerGuessed(Code),
    /// The player gave or corrected this row's clue.
    Answered(GuessTurn),
    AnsweredFromCode(GuessTurn),
    CodeGiven,
}

/// Why a move is refused. It costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Fill all {holes} holes first: {empty} to go.")]
    Unfilled { holes: usize, empty: usize },
    #[error("The row is full. Pick a hole to change it.")]
    Full,
    #[error("Put a peg in a hole first, and then hold it.")]
    NothingToHold,
    #[error("No: {0}.")]
    Code(#[from] CodeError),
    #[error("No: {0}.")]
    Clue(#[from] ClueError),
    #[error("That cannot be done now.")]
    OutOfTurn,
}
