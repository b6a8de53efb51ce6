//! The cursor, and the coordinates that are typed to move it.

use crate::games::coins::rules::{NoSuchSquare, Square};
use crate::ui::Key;

const LAST: usize = Square::SIDE - 1;

/// How much of a coordinate has been typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TypedSoFar {
    Nothing,
    Row,
    Comma,
    /// A row and the digit 1, which another digit would make a column that does not exist.
    RowAndOne,
    Wrong,
}

#[derive(Clone, Copy, Debug)]
pub struct BoardCursor {
    square: Square,
    typed: TypedSoFar,
}

impl BoardCursor {
    pub fn at(square: Square) -> Self {
        Self { square, typed: TypedSoFar::Nothing }
    }

    pub fn square(self) -> Square {
        self.square
    }

    /// Follows an arrow, a key that goes to an edge, or a character of a coordinate.
    pub fn key(&mut self, key: Key) -> Result<(), NoSuchSquare> {
        const TO_EDGE: isize = LAST as isize;
        let step = match key {
            Key::Char(character) => return self.type_in(character),
            Key::Home => Some((0, -TO_EDGE)),
            Key::End => Some((0, TO_EDGE)),
            Key::PageUp => Some((-TO_EDGE, 0)),
            Key::PageDown => Some((TO_EDGE, 0)),
            _ => key.arrow(),
        };
        if let Some((rows, columns)) = step {
            self.step(rows, columns);
        }
        Ok(())
    }

    /// Moves by rows and columns, and stops at the edges.
    fn step(&mut self, rows: isize, columns: isize) {
        let moved = |from: usize, by| from.saturating_add_signed(by).min(LAST);
        self.move_to(moved(self.square.row(), rows), moved(self.square.column(), columns));
        self.typed = TypedSoFar::Nothing;
    }

    /// A letter jumps to its row and a digit to its column. The rest of a wrong coordinate moves nothing.
    fn type_in(&mut self, character: char) -> Result<(), NoSuchSquare> {
        let (row, column) = (self.square.row(), self.square.column());
        self.typed = match (character.to_ascii_uppercase(), self.typed) {
            (letter @ 'A'..='J', _) => {
                self.move_to(letter as usize - 'A' as usize, column);
                TypedSoFar::Row
            }
            ('0'..='9' | ',', TypedSoFar::Wrong) | ('0'..='9', TypedSoFar::RowAndOne) => TypedSoFar::Wrong,
            (digit @ '0'..='9', typed) => {
                self.move_to(row, digit as usize - '0' as usize);
                if digit == '1' && typed != TypedSoFar::Nothing {
                    TypedSoFar::RowAndOne
                } else {
                    TypedSoFar::Nothing
                }
            }
            (',', TypedSoFar::Row) => TypedSoFar::Comma,
            (',', typed) => typed,
            _ => TypedSoFar::Wrong,
        };
        if self.typed == TypedSoFar::Wrong { Err(NoSuchSquare) } else { Ok(()) }
    }

    /// Whether a space would be part of a coordinate, as in `D, 3`.
    pub fn awaits_column(self) -> bool {
        self.typed == TypedSoFar::Comma
    }

    /// Ends the typing. After a wrong coordinate there is no square, so that the mistake turns no stone.
    pub fn choose(&mut self) -> Result<Square, NoSuchSquare> {
        match std::mem::replace(&mut self.typed, TypedSoFar::Nothing) {
            TypedSoFar::Wrong => Err(NoSuchSquare),
            _ => Ok(self.square),
        }
    }

    fn move_to(&mut self, row: usize, column: usize) {
        self.square = Square::new(row, column).unwrap_or(self.square);
    }
}
