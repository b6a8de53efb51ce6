//! The cells of the board, singly and in sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

use serde::{Deserialize, Serialize};

/// A place on the board, written as its row's letter and its column's digit: `D3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    /// The number of rows, and of columns.
    pub const SIDE: usize = 10;
    pub const COUNT: usize = Self::SIDE * Self::SIDE;

    /// The cell at a row and a column, both counted from 0, if that is on the board.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < Self::SIDE && column < Self::SIDE).then(|| Self::wrapping(row * Self::SIDE + column))
    }

    /// The cell at a place in reading order, going round at the end.
    pub(super) fn wrapping(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// The place in reading order.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    pub fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// The cells that touch this one at a side or a corner.
    pub fn neighbours(self) -> Cells {
        Cells::from(self).grown() - self.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'A' + self.row() as u8), self.column())
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (usize::from(index) < Self::COUNT).then_some(Self(index)).ok_or("a cell is off the board")
    }
}

/// A set of cells, one bit for each. Stored as hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);
    const FIRST_COLUMN: u128 = Self::ALL.0 / ((1 << Cell::SIDE) - 1);
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (Cell::SIDE - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    /// Whether the two sets have a cell in common.
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// These cells with all their neighbours.
    pub(super) fn grown(self) -> Self {
        let wide = self.0 | (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1;
        Self(wide | wide << Cell::SIDE | wide >> Cell::SIDE) & Self::ALL
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | cell.into())
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl From<Cells> for String {
    fn from(cells: Cells) -> Self {
        format!("{:x}", cells.0)
    }
}

impl TryFrom<String> for Cells {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bits = u128::from_str_radix(&text, 16).ok().filter(|bits| *bits <= Self::ALL.0);
        bits.map(Self).ok_or("a set of cells is at most 25 hex digits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_one_step_away_and_never_round_an_edge() {
        for cell in Cells::ALL.iter() {
            let steps =
                |other: &Cell| cell.row().abs_diff(other.row()).max(cell.column().abs_diff(other.column()));
            assert_eq!(cell.neighbours(), Cells::ALL.iter().filter(|other| steps(other) == 1).collect());
        }
    }

    #[test]
    fn rows_are_a_to_j_and_columns_0_to_9() {
        let name = |row, column| Cell::new(row, column).map(|cell| cell.to_string());
        assert_eq!([name(0, 0), name(3, 7), name(9, 9)].map(Option::unwrap), ["A0", "D7", "J9"]);
        assert_eq!([name(10, 0), name(0, 10), name(usize::MAX, 0)], [None, None, None]);
    }
}
