//! A grid of blocks and open cells, some of which have their letters.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Answer, AnswerError, Board, Direction, Letter, Placement, Position, Size, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternCell {
    Block,
    Empty,
    Letter(Letter),
}

impl PatternCell {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Block | Self::Empty => None,
        }
    }
}

/// Up to 26x26. Its text has a line for each row: `#` is a block, `.` an empty cell, and a letter is itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern {
    size: Size,
    cells: Vec<PatternCell>,
}

/// Why a text is no pattern. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("the pattern has no rows")]
    Empty,
    #[error("{cause}; a cell is # for a block, . if it is empty, or a letter")]
    NotACell { line: usize, cause: AnswerError },
    #[error("this row has {cells} cells, and the one on line {first_line} has {expected}")]
    Ragged { line: usize, cells: usize, first_line: usize, expected: usize },
    #[error("this row is longer than the limit of {} cells", Size::BOARD_SIDE)]
    TooWide { line: usize },
    #[error("the pattern has more than the limit of {} rows", Size::BOARD_SIDE)]
    TooTall { line: usize },
}

impl PatternError {
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Empty => None,
            Self::NotACell { line, .. }
            | Self::Ragged { line, .. }
            | Self::TooWide { line }
            | Self::TooTall { line } => Some(line),
        }
    }
}

impl Pattern {
    /// Empty cells only. The size must be a board's.
    pub fn new(size: Size) -> Self {
        assert!(size.is_within(Size::BOARD_SIDE), "a pattern has a board's size");
        Self { size, cells: vec![PatternCell::Empty; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// What lies off the grid counts as a block.
    pub fn cell(&self, position: Position) -> PatternCell {
        self.size.index(position).map_or(PatternCell::Block, |index| self.cells[index])
    }

    /// A position off the grid is ignored.
    pub fn set(&mut self, position: Position, cell: PatternCell) {
        if let Some(index) = self.size.index(position) {
            self.cells[index] = cell;
        }
    }

    pub fn is_open(&self, position: Position) -> bool {
        self.cell(position) != PatternCell::Block
    }

    /// The cells that are no blocks, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Position> + '_ {
        self.size.positions().filter(|position| self.is_open(*position))
    }

    pub fn block_count(&self) -> usize {
        self.cells.iter().filter(|cell| **cell == PatternCell::Block).count()
    }

    /// Whether every open cell has its letter.
    pub fn is_full(&self) -> bool {
        !self.cells.contains(&PatternCell::Empty)
    }

    /// Where a half turn of the grid takes one of its cells.
    pub fn opposite(&self, position: Position) -> Position {
        Position::new(self.size.rows - 1 - position.row, self.size.columns - 1 - position.column)
    }

    /// Every run of two open cells or more: those across and then those down, each by number.
    pub fn slots(&self) -> Vec<Slot> {
        let (mut slots, mut number) = (Vec::new(), 0);
        for start in self.open_cells() {
            let mut is_numbered = false;
            for direction in [Direction::Across, Direction::Down] {
                let is_open = |steps| start.step(direction, steps).is_some_and(|cell| self.is_open(cell));
                if !is_open(-1) && is_open(1) {
                    number += u16::from(!is_numbered);
                    is_numbered = true;
                    let length = (0..).take_while(|steps| is_open(*steps)).count();
                    slots.push(Slot { number, start, direction, length });
                }
            }
        }
        slots.sort_by_key(|slot| slot.direction);
        slots
    }

    /// The word in a slot, if it has all its letters.
    pub fn answer(&self, slot: Slot) -> Option<Answer> {
        Answer::new(slot.cells().map(|cell| self.cell(cell).letter()).collect::<Option<Vec<_>>>()?)
    }

    /// A slot's letters with `?` for the missing ones, such as `S?A??`.
    pub fn outline(&self, slot: Slot) -> String {
        text_of(slot.cells().map(|cell| self.cell(cell)), '?')
    }

    pub fn write(&mut self, slot: Slot, letters: &[Letter]) {
        for (cell, letter) in slot.cells().zip(letters) {
            self.set(cell, PatternCell::Letter(*letter));
        }
    }

    /// The slots that have all their letters, as a board without clues.
    pub fn board(&self) -> Board {
        let word = |slot: Slot| Some(Placement::new(slot.start, slot.direction, self.answer(slot)?));
        Board::with_words(self.size, self.slots().into_iter().filter_map(word))
            .expect("slots agree where they cross")
    }
}

/// A board's letters, with blocks in its empty cells.
impl From<&Board> for Pattern {
    fn from(board: &Board) -> Self {
        let cell = |position| board.letter(position).map_or(PatternCell::Block, PatternCell::Letter);
        Self { size: board.size(), cells: board.size().positions().map(cell).collect() }
    }
}

/// Reads any letter case, spaces between cells, blank lines, and `?` or `_` for an empty cell.
impl std::str::FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (mut cells, mut rows, mut first) = (Vec::new(), 0, None);
        for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| !row.trim().is_empty()) {
            let row = read_row(row).map_err(|cause| PatternError::NotACell { line, cause })?;
            let (first_line, expected) = *first.get_or_insert((line, row.len()));
            if row.len() > Size::BOARD_SIDE.into() {
                return Err(PatternError::TooWide { line });
            }
            if row.len() != expected {
                return Err(PatternError::Ragged { line, cells: row.len(), first_line, expected });
            }
            if rows == Size::BOARD_SIDE {
                return Err(PatternError::TooTall { line });
            }
            cells.extend(row);
            rows += 1;
        }
        let (_, columns) = first.ok_or(PatternError::Empty)?;
        Ok(Self { size: Size::new(rows, columns as u8), cells })
    }
}

/// Each stretch of a text up to a mark, which may be empty, with what that mark stands for. The last may have none.
pub fn split_at_marks<Mark>(
    text: &str,
    mark: impl Fn(char) -> Option<Mark> + Copy,
) -> impl Iterator<Item = (&str, Option<Mark>)> {
    let is_mark = move |character| mark(character).is_some();
    text.split_inclusive(is_mark)
        .map(move |part| (part.trim_end_matches(is_mark), part.chars().next_back().and_then(mark)))
}

fn read_row(row: &str) -> Result<Vec<PatternCell>, AnswerError> {
    let marked = |character| match character {
        '#' | '■' | '█' => Some(&[PatternCell::Block][..]),
        '.' | '?' | '_' => Some(&[PatternCell::Empty][..]),
        // What a word processor makes of three full stops.
        '…' => Some(&[PatternCell::Empty; 3][..]),
        _ => None,
    };
    let mut cells = Vec::new();
    for (letters, mark) in split_at_marks(row, marked) {
        // An answer would drop a hyphen, which may be meant as a cell.
        if let Some(other) = letters.chars().find(char::is_ascii_punctuation) {
            return Err(AnswerError::NotALetter(other));
        }
        if !letters.trim().is_empty() {
            cells.extend(letters.parse::<Answer>()?.iter().copied().map(PatternCell::Letter));
        }
        cells.extend(mark.unwrap_or_default());
    }
    Ok(cells)
}

/// Letters side by side are written as an answer, which keeps those apart that would join.
fn text_of(cells: impl Iterator<Item = PatternCell>, empty: char) -> String {
    let cells: Vec<PatternCell> = cells.collect();
    let runs = cells.chunk_by(|one, next| one.letter().and(next.letter()).is_some());
    runs.map(|run| match Answer::new(run.iter().filter_map(|cell| cell.letter())) {
        Some(letters) => letters.to_string(),
        None => if run[0] == PatternCell::Block { '#' } else { empty }.to_string(),
    })
    .collect()
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.cells.chunks(self.size.columns.into());
        rows.try_for_each(|row| writeln!(formatter, "{}", text_of(row.iter().copied(), '.')))
    }
}

impl TryFrom<String> for Pattern {
    type Error = PatternError;

    fn try_from(text: String) -> Result<Self, PatternError> {
        text.parse()
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.to_string()
    }
}

#[cfg(test)]
impl Pattern {
    /// A pattern from rows with a space between each two.
    pub fn of(rows: &str) -> Self {
        rows.replace(' ', "\n").parse().unwrap()
    }
}

#[cfg(test)]
mod tests;
