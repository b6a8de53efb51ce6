//! The squares of the board, singly and in sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

use serde::{Deserialize, Serialize};

/// A place on the board, written as its row's letter and its column's digit: `D3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Square(u8);

impl Square {
    /// The number of rows, and of columns.
    pub const SIDE: usize = 10;
    pub const COUNT: usize = Self::SIDE * Self::SIDE;
    pub const TOP_LEFT: Self = Self(0);

    /// The square at a row and a column, both counted from 0, if that is on the board.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < Self::SIDE && column < Self::SIDE).then(|| Self::wrapping(row * Self::SIDE + column))
    }

    /// The square at a place in reading order, going round at the end.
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

    pub fn row_letter(self) -> char {
        char::from(b'A' + self.row() as u8)
    }

    pub fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// How many steps away another square is, where a step may be diagonal.
    pub fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }

    /// The squares on the straight way to another one, which is among them while this one is not.
    pub fn way_to(self, other: Self) -> SquareSet {
        let steps = self.distance(other);
        let square_after = |step: usize| {
            let between = |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            Self::new(between(self.row(), other.row()), between(self.column(), other.column()))
        };
        (1..=steps).filter_map(square_after).collect()
    }

    /// The squares that touch this one at a side or a corner.
    pub fn neighbours(self) -> SquareSet {
        SquareSet::from(self).with_neighbours() - self.into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.row_letter(), self.column())
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.0
    }
}

impl TryFrom<u8> for Square {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (usize::from(index) < Self::COUNT).then_some(Self(index)).ok_or("a cell is off the board")
    }
}

/// Why typing did not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such cell: rows are A to J and columns 0 to 9")]
pub struct NoSuchSquare;

/// A set of squares, one bit for each. Stored as hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SquareSet(u128);

impl SquareSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Square::COUNT) - 1);
    const FIRST_COLUMN: u128 = Self::ALL.0 / ((1 << Square::SIDE) - 1);
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (Square::SIDE - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, square: Square) -> bool {
        self.intersects(square.into())
    }

    /// Whether the two sets have a square in common.
    pub(super) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first square in reading order.
    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))
    }

    /// The squares in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// As many as `count` of the squares, which are those nearest to a square.
    pub(super) fn nearest(self, to: Square, count: usize) -> Self {
        let mut squares: Vec<Square> = self.iter().collect();
        squares.sort_by_key(|square| square.distance(to));
        squares.into_iter().take(count).collect()
    }

    /// These squares with all their neighbours.
    pub fn with_neighbours(self) -> Self {
        let wide = self.0 | (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1;
        Self(wide | wide << Square::SIDE | wide >> Square::SIDE) & Self::ALL
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |set, square| set | square.into())
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SquareSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl From<SquareSet> for String {
    fn from(squares: SquareSet) -> Self {
        format!("{:x}", squares.0)
    }
}

impl TryFrom<String> for SquareSet {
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
        for square in SquareSet::ALL.iter() {
            assert_eq!(
                square.neighbours(),
                SquareSet::ALL.iter().filter(|other| square.distance(*other) == 1).collect()
            );
        }
    }

    #[test]
    fn the_way_between_two_squares_has_no_gap_and_no_detour() {
        for (from, to) in
            SquareSet::ALL.iter().flat_map(|from| SquareSet::ALL.iter().map(move |to| (from, to)))
        {
            let mut way: Vec<Square> = from.way_to(to).iter().chain([from]).collect();
            way.sort_by_key(|square| square.distance(from));
            assert_eq!((way.len(), way.last()), (from.distance(to) + 1, Some(&to)));
            assert!(way.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{from} to {to}");
        }
    }

    #[test]
    fn rows_are_a_to_j_and_columns_0_to_9() {
        let name = |row, column| Square::new(row, column).map(|square| square.to_string());
        assert_eq!([name(0, 0), name(3, 7), name(9, 9)].map(Option::unwrap), ["A0", "D7", "J9"]);
        assert_eq!([name(10, 0), name(0, 10), name(usize::MAX, 0)], [None, None, None]);
    }
}
