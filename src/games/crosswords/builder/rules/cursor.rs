//! Where the next word goes.

use crate::games::crosswords::model::{Board, Direction, Placement, Position, Size, Slot};

/// A cell of the board, and the direction in which a word would run through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuilderCursor {
    pub position: Position,
    pub direction: Direction,
}

/// At its start.
impl From<Slot> for BuilderCursor {
    fn from(slot: Slot) -> Self {
        Self { position: slot.start, direction: slot.direction }
    }
}

impl BuilderCursor {
    pub const TOP_LEFT: Self = Self { position: Position::new(0, 0), direction: Direction::Across };

    pub fn at_start_of(word: &Placement) -> Self {
        Self { position: word.start, direction: word.direction }
    }

    pub fn moved_to(self, position: Position) -> Self {
        Self { position, ..self }
    }

    pub fn turned(self) -> Self {
        Self { direction: self.direction.turned(), ..self }
    }

    /// Moved onto the nearest cell of a board of this size.
    pub fn clamped(self, size: Size) -> Self {
        let Position { row, column } = self.position;
        self.moved_to(Position::new(row.min(size.rows - 1), column.min(size.columns - 1)))
    }

    /// Turned if it lies along a word, since only a crossing word can be placed there.
    pub fn for_new_word(self, board: &Board) -> Self {
        let is_taken = |cursor: Self| board.word_at(cursor.position, cursor.direction).is_some();
        if is_taken(self) && !is_taken(self.turned()) { self.turned() } else { self }
    }
}
