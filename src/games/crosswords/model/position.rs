//! Places, directions and sizes on a grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// `H` or `V`, as in a board file.
    pub fn letter(self) -> char {
        match self {
            Self::Across => 'H',
            Self::Down => 'V',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        [Self::Across, Self::Down]
            .into_iter()
            .find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A cell's row and column, from 0. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Position {
    pub row: u8,
    pub column: u8,
}

impl Position {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The position `steps` further along, or back if negative. It may lie past a grid's far edge.
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        let moved = |from: u8| u8::try_from(isize::from(from) + steps).ok();
        Some(match direction {
            Direction::Across => Self { column: moved(self.column)?, ..self },
            Direction::Down => Self { row: moved(self.row)?, ..self },
        })
    }

    /// `row 3, column 1`, for a grid that has no labels.
    pub fn in_words(self) -> String {
        format!("row {}, column {}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }

    /// `A` to `Z`, for the rows that a board can have.
    pub fn row_label(row: u8) -> char {
        char::from(b'A' + row % Size::BOARD_SIDE)
    }

    /// `a` to `z`, for the columns that a board can have.
    pub fn column_label(column: u8) -> char {
        Self::row_label(column).to_ascii_lowercase()
    }
}

impl From<(u8, u8)> for Position {
    fn from((row, column): (u8, u8)) -> Self {
        Self { row, column }
    }
}

impl From<Position> for (u8, u8) {
    fn from(position: Position) -> Self {
        (position.row, position.column)
    }
}

/// `Ca` for row 3, column 1; in words where the alphabet has run out.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.row.max(self.column) < Size::BOARD_SIDE {
            write!(formatter, "{}{}", Self::row_label(self.row), Self::column_label(self.column))
        } else {
            formatter.write_str(&self.in_words())
        }
    }
}

/// Reads any letter case, and either Turkish letter for `i`.
impl FromStr for Position {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().replace(['ı', 'İ'], "i").to_ascii_lowercase().as_bytes() {
            &[row @ b'a'..=b'z', column @ b'a'..=b'z'] => Ok(Self::new(row - b'a', column - b'a')),
            _ => Err("a position is a row letter and a column letter, such as Ca"),
        }
    }
}

/// A grid's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: u8,
    pub columns: u8,
}

impl Size {
    /// The longest side of a board, which has a letter for each row and column.
    pub const BOARD_SIDE: u8 = 26;
    /// The longest side of any puzzle.
    pub const GRID_SIDE: u8 = 100;

    pub const fn new(rows: u8, columns: u8) -> Self {
        Self { rows, columns }
    }

    pub const fn square(side: u8) -> Self {
        Self::new(side, side)
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// Whether both sides are from 1 to `side`.
    pub fn is_within(self, side: u8) -> bool {
        self.area() > 0 && self.rows.max(self.columns) <= side
    }

    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    /// A position's place in reading order, if it is on the grid.
    pub fn index(self, position: Position) -> Option<usize> {
        let index = usize::from(position.row) * usize::from(self.columns) + usize::from(position.column);
        self.contains(position).then_some(index)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Position::new(row, column)))
    }

    /// [`Position::step`], if that stays on the grid.
    pub fn step(self, from: Position, direction: Direction, steps: isize) -> Option<Position> {
        from.step(direction, steps).filter(|to| self.contains(*to))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.columns)
    }
}

/// Reads a board's size: `15x15`, `15 X 15` or `15×15`.
impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |side: &str| side.trim().parse::<u64>().ok();
        let sides =
            text.split_once(['x', 'X', '×', '*']).and_then(|(rows, columns)| side(rows).zip(side(columns)));
        let (rows, columns) = sides.ok_or("a size is rows x columns, such as 15x15")?;
        let size = Self::new(rows.min(255) as u8, columns.min(255) as u8);
        size.is_within(Self::BOARD_SIDE).then_some(size).ok_or("a board has from 1 to 26 rows and columns")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ca_is_row_three_column_one_in_any_case() {
        for text in ["Ca", "ca", "CA", " cA "] {
            assert_eq!(text.parse(), Ok(Position::new(2, 0)));
        }
        assert_eq!(Position::new(2, 0).to_string(), "Ca");
        assert_eq!(Position::new(26, 0).to_string(), "row 27, column 1");
        assert!("C1".parse::<Position>().is_err());
    }

    #[test]
    fn sizes_read_as_people_type_them() {
        for text in ["5x7", "5 X 7", " 5 × 7 "] {
            assert_eq!(text.parse(), Ok(Size::new(5, 7)));
        }
        for text in ["27x5", "0x5", "5x261"] {
            assert_eq!(text.parse::<Size>(), Err("a board has from 1 to 26 rows and columns"));
        }
    }
}
