//! The place of one word in a pattern.

use std::fmt;

use super::{Direction, Position};
use crate::arcade::Choice;

/// A run of open cells from one block or edge to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The number in its first cell.
    pub number: u16,
    pub start: Position,
    pub direction: Direction,
    pub length: usize,
}

impl Slot {
    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.length as isize).map_while(move |steps| self.start.step(self.direction, steps))
    }

    pub fn contains(self, position: Position) -> bool {
        self.cells().any(|cell| cell == position)
    }
}

/// `17 across`.
impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.number, self.direction.name())
    }
}
