//! Everything that a player can do to an attempt, and what comes of it.

use crate::arcade::text;
use crate::games::crosswords::model::{Direction, Position};

/// The cells that a move applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellScope {
    Letter,
    Word,
    Puzzle,
}

/// The player's settings for how a puzzle is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoloOptions {
    /// Typing and changing clue pass over cells that are filled.
    pub skip_filled: bool,
    /// Filling a word moves on to the next unfinished one.
    pub next_clue: bool,
    /// A wrong letter is marked as soon as it is written.
    pub check_as_you_type: bool,
    /// The across clues are hidden, and changing clue passes over them.
    pub downs_only: bool,
}

/// The cursor can still be moved once the puzzle is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Goes to a cell, or turns if the cursor is there.
    Point(Position),
    /// Goes to a word, by its index.
    Select(usize),
    /// Goes to the clue that `12`, `12d` or `12 down` names.
    GoTo(String),
    /// Goes to the next open cell forwards (1) or backwards (-1), or turns to that direction.
    Arrow(Direction, isize),
    /// Goes to a cell of the current word, counted from 0.
    Step(usize),
    WordEnd,
    /// Changes to the crossing word.
    Turn,
    /// Goes this many clues on in the lists.
    ChangeClue(isize),
    NextUnfinished,
    SetOptions(SoloOptions),
    SwitchPencil,
    /// A key: a new letter, or a mark or joined consonant of the letter just typed.
    Type(char),
    /// Types text into the current word, and no further.
    Paste(String),
    /// Writes a letter, or several as a rebus.
    Write(String),
    /// Writes the cells of the current word as one step to undo. An empty text leaves its cell as it is.
    WriteWord(Vec<String>),
    Backspace,
    Erase(CellScope),
    Check(CellScope),
    Reveal(CellScope),
    Undo,
    Redo,
    /// Ends a full grid that cannot be checked.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    CursorMoved,
    OptionsSet,
    Edited,
    /// A letter filled the last empty cell of this word.
    WordFilled(usize),
    Checked {
        wrong: usize,
    },
    Revealed {
        letters: usize,
    },
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The puzzle is finished.")]
    Over,
    #[error("This clue has no cells of its own.")]
    NoCells,
    #[error("That mark needs a letter before it.")]
    LoneMark,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is nothing to check yet.")]
    NothingToCheck,
    #[error("The solution is locked: only a full grid can be judged.")]
    Locked,
    #[error("The file has no solution for this.")]
    NoSolution,
    #[error("No clue has the number {}.", text::excerpt(.0))]
    NoSuchClue(String),
    #[error("Only a full grid that cannot be checked is finished by hand.")]
    CannotFinish,
}
