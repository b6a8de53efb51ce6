//! A square of blocks as a row of bits for each line, which is quick to change and to measure.

use crate::games::crosswords::model::{Pattern, PatternCell, Position, Size};

const LONGEST_SIDE: usize = 15;

/// It always has half-turn symmetry.
#[derive(Clone, Copy)]
pub struct Blocks {
    pub side: usize,
    /// A bit for each open cell.
    rows: [u16; LONGEST_SIDE],
    columns: [u16; LONGEST_SIDE],
}

/// The open cells from one block or edge to the next.
#[derive(Clone, Copy)]
pub struct Run {
    /// Its row or its column.
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Blocks {
    pub fn none(side: usize) -> Self {
        let lines = std::array::from_fn(|line| if line < side { (1 << side) - 1 } else { 0 });
        Self { side, rows: lines, columns: lines }
    }

    pub fn is_open(&self, row: usize, column: usize) -> bool {
        self.rows[row] >> column & 1 == 1
    }

    /// Opens or blocks a cell and its partner.
    pub fn set(&mut self, row: usize, column: usize, is_open: bool) {
        for (row, column) in [(row, column), (self.side - 1 - row, self.side - 1 - column)] {
            self.rows[row] = self.rows[row] & !(1 << column) | u16::from(is_open) << column;
            self.columns[column] = self.columns[column] & !(1 << row) | u16::from(is_open) << row;
        }
    }

    pub fn count(&self) -> usize {
        self.side * self.side - self.rows.iter().map(|row| row.count_ones() as usize).sum::<usize>()
    }

    pub fn across(&self) -> impl Iterator<Item = Run> {
        runs(self.rows)
    }

    pub fn down(&self) -> impl Iterator<Item = Run> {
        runs(self.columns)
    }

    /// Whether the open cells are in one piece, and stay so with any one of them blocked.
    pub fn is_well_joined(&self) -> bool {
        let without = |cell: usize| {
            let mut rows = self.rows;
            rows[cell / self.side] &= !(1 << (cell % self.side));
            rows
        };
        (0..self.side * self.side).all(|cell| is_one_piece(&without(cell)))
    }

    pub fn pattern(&self) -> Pattern {
        let mut pattern = Pattern::new(Size::square(self.side as u8));
        let is_block = |cell: &Position| !self.is_open(cell.row.into(), cell.column.into());
        pattern.size().positions().filter(is_block).for_each(|cell| pattern.set(cell, PatternCell::Block));
        pattern
    }
}

fn runs(lines: [u16; LONGEST_SIDE]) -> impl Iterator<Item = Run> {
    lines.into_iter().enumerate().flat_map(|(line, mut open)| {
        std::iter::from_fn(move || {
            let start = (open != 0).then_some(open.trailing_zeros())?;
            let length = (open >> start).trailing_ones();
            open &= u16::MAX << (start + length);
            Some(Run { line, start: start as usize, length: length as usize })
        })
    })
}

fn is_one_piece(rows: &[u16; LONGEST_SIDE]) -> bool {
    let mut reached = [0; LONGEST_SIDE];
    if let Some(first) = rows.iter().position(|row| *row != 0) {
        reached[first] = 1 << rows[first].trailing_zeros();
    }
    loop {
        let before = reached;
        for row in 0..LONGEST_SIDE {
            let beside = reached[row] | reached[row] << 1 | reached[row] >> 1;
            let (above, below) = (reached[row.saturating_sub(1)], reached[(row + 1).min(LONGEST_SIDE - 1)]);
            reached[row] = (beside | above | below) & rows[row];
        }
        if reached == before {
            return reached == *rows;
        }
    }
}
