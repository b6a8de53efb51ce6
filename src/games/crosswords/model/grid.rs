//! Any crossword that a puzzle file can hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Casing, Clue, Direction, Enumeration, Position, ReadingOrder, Size, Spelling};

/// A puzzle's title, credits and notes. Each is empty if the file has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub title: String,
    pub author: String,
    pub copyright: String,
    /// May have several lines.
    pub notes: String,
}

/// A cell that takes an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    /// In capitals; several letters in a rebus; `None` where the file hides it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The number in its corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What the setter shows from the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    /// What a solver had written when the file was saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub circled: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bar_right: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bar_below: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cell {
    Block,
    /// Outside the shape of the puzzle.
    Omitted,
    Open(Square),
}

/// One clue and the cells of its answer, which need not lie in a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    /// Its number, such as `12` or `3/7`.
    pub label: String,
    pub direction: Direction,
    /// Open cells of the grid. Empty for a clue that the file ties to none.
    pub cells: Vec<Position>,
    pub clue: Option<Clue>,
    /// The answer as its word list writes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
    /// The name of its list of clues, where that is not `Across` or `Down`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
}

/// The cells and words of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedGrid")]
pub struct Grid {
    pub about: About,
    size: Size,
    cells: Vec<Cell>,
    words: Vec<Word>,
}

/// A stored grid, before it is checked.
#[derive(Deserialize)]
struct UncheckedGrid {
    about: About,
    size: Size,
    cells: Vec<Cell>,
    words: Vec<Word>,
}

impl TryFrom<UncheckedGrid> for Grid {
    type Error = String;

    fn try_from(stored: UncheckedGrid) -> Result<Self, String> {
        Self::new(stored.about, stored.size, stored.cells)?.with_words(stored.words)
    }
}

impl Grid {
    /// A grid without words, from its cells in reading order.
    pub fn new(about: About, size: Size, cells: Vec<Cell>) -> Result<Self, String> {
        if !size.is_within(Size::GRID_SIDE) {
            return Err(format!("the grid is {size}; a side can have from 1 to {} cells", Size::GRID_SIDE));
        }
        if cells.len() != size.area() {
            return Err(format!("a {size} grid has {} cells, not {}", size.area(), cells.len()));
        }
        Ok(Self { about, size, cells, words: Vec::new() })
    }

    /// The same cells with these words, in the order in which their clues are listed.
    pub fn with_words(self, words: Vec<Word>) -> Result<Self, String> {
        for word in &words {
            if let Some(position) = word.cells.iter().find(|position| self.square(**position).is_none()) {
                return Err(format!(
                    "clue {} runs through {position}, which is not an open cell",
                    word.label
                ));
            }
        }
        Ok(Self { words, ..self })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// What lies off the grid counts as omitted.
    pub fn cell(&self, position: Position) -> &Cell {
        self.size.index(position).map_or(&Cell::Omitted, |index| &self.cells[index])
    }

    pub fn square(&self, position: Position) -> Option<&Square> {
        match self.cell(position) {
            Cell::Open(square) => Some(square),
            Cell::Block | Cell::Omitted => None,
        }
    }

    pub fn square_mut(&mut self, position: Position) -> Option<&mut Square> {
        match &mut self.cells[self.size.index(position)?] {
            Cell::Open(square) => Some(square),
            Cell::Block | Cell::Omitted => None,
        }
    }

    /// The open cells, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Position, &Square)> {
        self.size.positions().filter_map(|position| Some((position, self.square(position)?)))
    }

    /// A word's answer, if every cell of it is known.
    pub fn answer(&self, word: &Word) -> Option<String> {
        self.solution_of(&word.cells).filter(|answer| !answer.is_empty())
    }

    /// What some cells hold, end to end, if every one of them is known.
    pub fn solution_of(&self, cells: &[Position]) -> Option<String> {
        cells.iter().map(|cell| self.square(*cell)?.solution.as_deref()).collect()
    }

    /// By the script of its solution, or of its clues if it has none.
    pub fn reading_order(&self) -> ReadingOrder {
        if self.solution_characters().next().is_some() {
            return ReadingOrder::of(self.solution_characters());
        }
        ReadingOrder::of(self.words.iter().filter_map(|word| word.clue.as_deref()).flat_map(str::chars))
    }

    pub fn casing(&self) -> Casing {
        Casing::of_capitals(self.solution_characters())
    }

    fn solution_characters(&self) -> impl Iterator<Item = char> {
        self.squares().filter_map(|(_, square)| square.solution.as_deref()).flat_map(str::chars)
    }

    /// The open cell that follows one, unless a bar stands between them.
    pub fn next(&self, from: Position, direction: Direction) -> Option<Position> {
        let square = self.square(from)?;
        let barred = if direction == Direction::Across { square.bar_right } else { square.bar_below };
        from.step(direction, 1).filter(|to| !barred && self.square(*to).is_some())
    }

    /// The cells from `start` up to the next block, bar or edge.
    pub fn run(&self, start: Position, direction: Direction) -> Vec<Position> {
        std::iter::successors(self.square(start).map(|_| start), |from| self.next(*from, direction)).collect()
    }

    /// Every whole run of two cells or more, by its first cell and then across before down.
    pub fn runs(&self) -> Vec<(Direction, Vec<Position>)> {
        let starts = self
            .squares()
            .flat_map(|(start, _)| [Direction::Across, Direction::Down].map(|direction| (start, direction)));
        starts
            .filter(|&(start, direction)| {
                start.step(direction, -1).and_then(|before| self.next(before, direction)).is_none()
            })
            .map(|(start, direction)| (direction, self.run(start, direction)))
            .filter(|(_, cells)| cells.len() > 1)
            .collect()
    }

    /// The same cells with these words numbered in reading order, and listed across and then down.
    pub fn with_numbered_words(mut self, mut words: Vec<Word>) -> Result<Self, String> {
        let mut numbers: BTreeMap<Position, String> =
            words.iter().filter_map(|word| Some((*word.cells.first()?, String::new()))).collect();
        for ((start, label), number) in numbers.iter_mut().zip(1u32..) {
            *label = number.to_string();
            if let Some(square) = self.square_mut(*start) {
                square.label = Some(label.clone());
            }
        }
        for word in &mut words {
            word.label = word.cells.first().map(|start| numbers[start].clone()).unwrap_or_default();
        }
        words.sort_by_key(|word| (word.direction, word.cells.first().copied()));
        self.with_words(words)
    }
}

impl Word {
    /// A word that has yet to be numbered.
    pub fn new(direction: Direction, cells: Vec<Position>, clue: Option<Clue>) -> Self {
        Self { label: String::new(), direction, cells, clue, spelling: None, heading: None }
    }

    /// Where its answer breaks into words: by the lengths that end its clue, or else by its spelling.
    pub fn enumeration(&self) -> Option<Enumeration> {
        let fits = |lengths: &Enumeration| lengths.letters() == self.cells.len();
        let in_clue = self.clue.as_deref().and_then(Enumeration::ending).filter(fits);
        in_clue.or_else(|| self.spelling.as_ref()?.enumeration().filter(fits))
    }
}

#[cfg(test)]
mod tests;
