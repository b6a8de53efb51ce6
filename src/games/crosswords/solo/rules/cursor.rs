//! The cursor, and where it goes.

use serde::{Deserialize, Serialize};

use super::Crossword;
use crate::games::crosswords::model::{Direction, Position};

/// A word, a step along it and the cell there. On a clue without cells, the cell stays where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredCursor", into = "StoredCursor")]
pub(super) struct WordCursor {
    pub word: usize,
    pub step: usize,
    pub cell: Position,
}

type StoredCursor = (usize, usize, Position);

impl From<StoredCursor> for WordCursor {
    fn from((word, step, cell): StoredCursor) -> Self {
        Self { word, step, cell }
    }
}

impl From<WordCursor> for StoredCursor {
    fn from(WordCursor { word, step, cell }: WordCursor) -> Self {
        (word, step, cell)
    }
}

impl WordCursor {
    pub fn first(crossword: &Crossword) -> Self {
        let start = |word| Some(Self { word, step: 0, cell: *crossword.word(word).cells.first()? });
        (0..crossword.word_count()).find_map(start).expect("every open cell lies in a word")
    }

    pub fn fits(self, crossword: &Crossword) -> bool {
        let Self { word, step, cell } = self;
        word < crossword.word_count()
            && crossword.grid().square(cell).is_some()
            && match crossword.word(word).cells.as_slice() {
                [] => step == 0,
                cells => cells.get(step) == Some(&cell),
            }
    }

    /// The word that turning leads to.
    pub fn crossing(self, crossword: &Crossword) -> Option<usize> {
        let words = crossword.words_through(self.cell);
        match words.iter().position(|word| *word == self.word) {
            Some(place) => Some(words[(place + 1) % words.len()]).filter(|word| *word != self.word),
            None => {
                crossword.word_along(self.cell, self.direction(crossword).turned()).or(words.first().copied())
            }
        }
    }

    pub fn turn(&mut self, crossword: &Crossword) {
        if let Some(word) = self.crossing(crossword) {
            self.enter_word(crossword, word, self.cell);
        }
    }

    /// A click: it moves to a cell and keeps the direction if it can, or turns if the cursor is there.
    pub fn point(&mut self, crossword: &Crossword, cell: Position) {
        if cell == self.cell {
            self.turn(crossword);
        } else {
            self.move_to(crossword, cell, self.direction(crossword));
        }
    }

    /// An arrow key: across the current word it turns, and otherwise it moves to the next open cell.
    pub fn arrow(&mut self, crossword: &Crossword, direction: Direction, steps: isize) {
        let (from, grid) = (self.cell, crossword.grid());
        let turns = direction != self.direction(crossword);
        if let Some(word) = crossword.word_along(from, direction).filter(|_| turns) {
            return self.enter_word(crossword, word, from);
        }
        let line = std::iter::successors(Some(from), |cell| grid.size().step(*cell, direction, steps));
        if let Some(cell) = line.skip(1).find(|cell| grid.square(*cell).is_some()) {
            self.move_to(crossword, cell, direction);
        }
    }

    /// Goes to a step of a word, or to its last if it has fewer.
    pub fn go_to(&mut self, crossword: &Crossword, word: usize, step: usize) {
        let cells = &crossword.word(word).cells;
        let step = step.min(cells.len().saturating_sub(1));
        *self = Self { word, step, cell: cells.get(step).copied().unwrap_or(self.cell) };
    }

    /// Goes a step back, or from a word's start to the end of the last word before it that has cells.
    pub fn retreat(&mut self, crossword: &Crossword) {
        let has_cells = |word: &usize| !crossword.word(*word).cells.is_empty();
        match (self.step.checked_sub(1), (0..self.word).rfind(has_cells)) {
            (Some(step), _) => self.go_to(crossword, self.word, step),
            (None, Some(earlier)) => self.go_to(crossword, earlier, usize::MAX),
            (None, None) => {}
        }
    }

    fn direction(self, crossword: &Crossword) -> Direction {
        crossword.direction_at(self.word, self.cell)
    }

    fn enter_word(&mut self, crossword: &Crossword, word: usize, cell: Position) {
        if let Some(step) = crossword.word(word).cells.iter().position(|other| *other == cell) {
            *self = Self { word, step, cell };
        }
    }

    /// Moves to a cell, staying in the current word if that goes there too.
    fn move_to(&mut self, crossword: &Crossword, cell: Position, direction: Direction) {
        let stays = crossword.word(self.word).cells.contains(&cell);
        let word = stays.then_some(self.word).or_else(|| crossword.word_along(cell, direction));
        if let Some(word) = word.or(crossword.words_through(cell).first().copied()) {
            self.enter_word(crossword, word, cell);
        }
    }
}
