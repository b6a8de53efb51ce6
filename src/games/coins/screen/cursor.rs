//! The cursor, and the coordinates that are typed to move it.

use crate::games::coins::rules::Cell;

const LAST: usize = Cell::SIDE - 1;

/// How much of a coordinate has been typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typed {
    Nothing,
    Row,
    Comma,
    /// A row and the digit 1, which another digit would make a column that does not exist.
    RowAndOne,
    Wrong,
}

/// Why typing did not name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such cell: rows are A to J and columns 0 to 9")]
pub struct NoSuchCell;

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    cell: Cell,
    typed: Typed,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, typed: Typed::Nothing }
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Moves by rows and columns, and stops at the edges.
    pub fn step(&mut self, rows: isize, columns: isize) {
        let moved = |from: usize, by| from.saturating_add_signed(by).min(LAST);
        self.go(moved(self.cell.row(), rows), moved(self.cell.column(), columns));
        self.typed = Typed::Nothing;
    }

    /// A letter jumps to its row and a digit to its column. The rest of a wrong coordinate moves nothing.
    pub fn type_in(&mut self, character: char) -> Result<(), NoSuchCell> {
        let (row, column) = (self.cell.row(), self.cell.column());
        self.typed = match (character.to_ascii_uppercase(), self.typed) {
            (letter @ 'A'..='J', _) => {
                self.go(letter as usize - 'A' as usize, column);
                Typed::Row
            }
            ('0'..='9' | ',', Typed::Wrong) | ('0'..='9', Typed::RowAndOne) => Typed::Wrong,
            (digit @ '0'..='9', typed) => {
                self.go(row, digit as usize - '0' as usize);
                if digit == '1' && typed != Typed::Nothing { Typed::RowAndOne } else { Typed::Nothing }
            }
            (',', Typed::Row) => Typed::Comma,
            (',', typed) => typed,
            _ => Typed::Wrong,
        };
        if self.typed == Typed::Wrong { Err(NoSuchCell) } else { Ok(()) }
    }

    /// Whether a space would be part of a coordinate, as in `D, 3`.
    pub fn awaits_column(self) -> bool {
        self.typed == Typed::Comma
    }

    /// Ends the typing. After a wrong coordinate there is no cell, so that the slip turns no stone.
    pub fn choose(&mut self) -> Result<Cell, NoSuchCell> {
        match std::mem::replace(&mut self.typed, Typed::Nothing) {
            Typed::Wrong => Err(NoSuchCell),
            _ => Ok(self.cell),
        }
    }

    fn go(&mut self, row: usize, column: usize) {
        self.cell = Cell::new(row, column).unwrap_or(self.cell);
    }
}
