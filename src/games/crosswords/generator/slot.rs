//! Runs of cells in a row or column, as bit masks.

use crate::games::crosswords::model::{Direction, Placement, Position};

/// CellMask of one row or column, a bit for each. CellMask and lines count from 1, which leaves an empty
/// margin all round the board, so that looking at a neighbour needs no test for the edge.
pub type CellMask = u32;

/// Room for the longest side and its margins.
pub const LINES: usize = CellMask::BITS as usize;

pub const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

/// The cells from `first` on, `length` of them.
pub fn run(first: usize, length: usize) -> CellMask {
    ((1 << length) - 1) << first
}

/// The places of the bits that are set, lowest first.
pub fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A row or a column.
#[derive(Clone, Copy, PartialEq)]
pub struct GridLine {
    pub direction: Direction,
    number: u8,
}

impl GridLine {
    pub fn new(direction: Direction, number: usize) -> Self {
        Self { direction, number: number as u8 }
    }

    pub fn number(self) -> usize {
        usize::from(self.number)
    }

    /// The line that crosses this one at a cell.
    pub fn crossing(self, cell: usize) -> Self {
        Self::new(self.direction.turned(), cell)
    }

    /// The lines on either side.
    pub fn sides(self) -> [Self; 2] {
        [self.number - 1, self.number + 1].map(|number| Self { number, ..self })
    }
}

/// A value for every row and every column.
#[derive(Clone, Copy, Default)]
pub struct PerLine<T>([[T; LINES]; 2]);

impl<T> std::ops::Index<GridLine> for PerLine<T> {
    type Output = T;

    fn index(&self, line: GridLine) -> &T {
        &self.0[line.direction as usize][line.number() % LINES]
    }
}

impl<T> std::ops::IndexMut<GridLine> for PerLine<T> {
    fn index_mut(&mut self, line: GridLine) -> &mut T {
        &mut self.0[line.direction as usize][line.number() % LINES]
    }
}

/// Where a word lies.
#[derive(Clone, Copy, PartialEq)]
pub struct WordSlot {
    pub line: GridLine,
    pub cells: CellMask,
}

impl WordSlot {
    pub fn new(line: GridLine, first: usize, length: usize) -> Self {
        Self { line, cells: run(first, length) }
    }

    pub fn first(self) -> usize {
        self.cells.trailing_zeros() as usize
    }

    /// Its cells, and one more at either end.
    pub fn with_ends(self) -> CellMask {
        self.cells << 1 | self.cells | self.cells >> 1
    }

    pub fn start(self) -> Position {
        let (line, cell) = (self.line.number - 1, self.first() as u8 - 1);
        match self.line.direction {
            Direction::Across => Position::new(line, cell),
            Direction::Down => Position::new(cell, line),
        }
    }
}

impl From<&Placement> for WordSlot {
    fn from(word: &Placement) -> Self {
        let (row, column) = (usize::from(word.start.row) + 1, usize::from(word.start.column) + 1);
        let (line, first) = match word.direction {
            Direction::Across => (row, column),
            Direction::Down => (column, row),
        };
        Self::new(GridLine::new(word.direction, line), first, word.answer.len())
    }
}
