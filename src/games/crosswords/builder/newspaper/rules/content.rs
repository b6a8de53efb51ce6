//! All of a newspaper grid that an undo brings back.

use serde::{Deserialize, Serialize};

use crate::games::crosswords::model::{
    About, Answer, Board, Pattern, PatternCell, Placement, Position, Size, Slot,
};

/// What is said of a puzzle besides its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Title,
    Author,
    Notes,
}

impl Detail {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Title => Some(Self::Author),
            Self::Author => Some(Self::Notes),
            Self::Notes => None,
        }
    }

    pub fn of(self, about: &mut About) -> &mut String {
        match self {
            Self::Title => &mut about.title,
            Self::Author => &mut about.author,
            Self::Notes => &mut about.notes,
        }
    }
}

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("{0} is locked")]
    Locked(Answer),
    #[error("that cell is a block")]
    Block,
    #[error("{0} has an empty cell, and only a whole word can be locked")]
    NotWhole(Slot),
    #[error("{answer} has {} letters, and {slot} has {}", .answer.len(), .slot.length)]
    WrongLength { answer: Answer, slot: Slot },
    #[error("a {size} grid would cut off the letter at {}", .at.in_words())]
    CutsOff { size: Size, at: Position },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridContent {
    pub pattern: Pattern,
    pub about: About,
    /// Whole words that no edit may change.
    pub locked: Vec<Placement>,
    /// The words that were given a clue or a spelling. They keep it when they leave the grid and come back.
    pub worded: Vec<Placement>,
    pub banned: Vec<Answer>,
}

impl GridContent {
    pub fn new(pattern: Pattern) -> Self {
        let (about, locked, worded, banned) = Default::default();
        Self { pattern, about, locked, worded, banned }
    }

    /// Its whole words, each with the clue that it had in that place, or else in any.
    pub fn board(&self) -> Board {
        let worded = |word: &Placement| {
            let same = || self.worded.iter().rev().filter(|worded| worded.answer == word.answer);
            let known = same().find(|worded| is_same_place(worded, word)).or_else(|| same().next());
            Placement { start: word.start, direction: word.direction, ..known.unwrap_or(word).clone() }
        };
        let mut board =
            Board::with_words(self.pattern.size(), self.pattern.board().words().iter().map(worded))
                .expect("the words of a board can lie on another");
        board.about = self.about.clone();
        board
    }

    /// The first locked word that the pattern does not have as it was.
    pub fn broken_lock(&self) -> Option<&Placement> {
        let board = self.pattern.board();
        self.locked.iter().find(|word| !board.words().contains(word))
    }

    pub fn is_locked(&self, cell: Position) -> bool {
        self.locked.iter().flat_map(Placement::cells).any(|locked| locked == cell)
    }

    /// Empties those of some cells that have a letter and are not locked.
    pub fn erase(&mut self, cells: impl IntoIterator<Item = Position>) {
        for cell in cells {
            if self.pattern.is_open(cell) && !self.is_locked(cell) {
                self.pattern.set(cell, PatternCell::Empty);
            }
        }
    }

    /// The cells of a slot that are in no other whole word.
    pub fn own_cells(&self, slot: Slot) -> Vec<Position> {
        let board = self.pattern.board();
        slot.cells().filter(|cell| board.word_at(*cell, slot.direction.turned()).is_none()).collect()
    }
}

pub fn is_same_place(one: &Placement, other: &Placement) -> bool {
    (one.start, one.direction) == (other.start, other.direction)
}
