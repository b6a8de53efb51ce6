//! The cursor, and how it moves.

use serde::{Deserialize, Serialize};

use super::{Crossword, Refusal, SoloAttempt};
use crate::arcade::Choice;
use crate::games::crosswords::model::{Direction, Position};

/// The player's settings for where the cursor goes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypingOptions {
    /// Typing and changing clue pass over cells that are filled.
    pub skip_filled: bool,
    /// Filling a word moves on to the next unfinished one.
    pub next_clue: bool,
}

/// A word, a step along it and the cell there. On a clue without cells, the cell stays where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WordCursor(pub usize, pub usize, pub Position);

impl WordCursor {
    pub fn first(crossword: &Crossword) -> Self {
        let start = |word| Some(Self(word, 0, *crossword.word(word).cells.first()?));
        (0..crossword.word_count()).find_map(start).expect("every open cell lies in a word")
    }

    pub fn fits(self, crossword: &Crossword) -> bool {
        let Self(word, step, cell) = self;
        word < crossword.word_count()
            && crossword.grid().square(cell).is_some()
            && match crossword.word(word).cells.as_slice() {
                [] => step == 0,
                cells => cells.get(step) == Some(&cell),
            }
    }
}

impl SoloAttempt {
    pub fn cell(&self) -> Position {
        self.cursor.2
    }

    /// The current word.
    pub fn word(&self) -> usize {
        self.cursor.0
    }

    /// The word that turning leads to.
    pub fn crossing(&self) -> Option<usize> {
        let words = self.crossword.words_through(self.cell());
        match words.iter().position(|word| *word == self.word()) {
            Some(place) => Some(words[(place + 1) % words.len()]).filter(|word| *word != self.word()),
            None => self.word_along(self.cell(), self.direction().turned()).or(words.first().copied()),
        }
    }

    pub(super) fn turn(&mut self) {
        if let Some(word) = self.crossing() {
            self.enter_word(word, self.cell());
        }
    }

    /// A click: it moves to a cell and keeps the direction if it can, or turns if the cursor is there.
    pub(super) fn point(&mut self, cell: Position) {
        if cell == self.cell() { self.turn() } else { self.move_to(cell, self.direction()) }
    }

    /// An arrow key: across the current word it turns, and otherwise it moves to the next open cell.
    pub(super) fn arrow(&mut self, direction: Direction, steps: isize) {
        let (from, grid) = (self.cell(), self.crossword.grid());
        if let Some(word) = self.word_along(from, direction).filter(|_| direction != self.direction()) {
            return self.enter_word(word, from);
        }
        let line = std::iter::successors(Some(from), |cell| grid.size().step(*cell, direction, steps));
        if let Some(cell) = line.skip(1).find(|cell| grid.square(*cell).is_some()) {
            self.move_to(cell, direction);
        }
    }

    /// Goes to a step of the current word, or to its last if it has fewer.
    pub(super) fn go_to_step(&mut self, step: usize) {
        self.set_cursor(self.word(), step);
    }

    /// Goes to a word's start, or to its first empty cell if filled cells are skipped.
    pub(super) fn select(&mut self, word: usize) {
        self.set_cursor(word, self.first_empty(word).filter(|_| self.typing.skip_filled).unwrap_or(0));
    }

    /// Goes `steps` clues on in the lists, and round at their ends.
    pub(super) fn change_clue(&mut self, steps: isize) {
        let count = self.crossword.word_count() as isize;
        self.select((self.word() as isize + steps).rem_euclid(count) as usize);
    }

    /// Goes to the next word with an empty cell, or in a full grid simply to the next.
    pub(super) fn next_unfinished(&mut self) {
        let count = self.crossword.word_count();
        let steps = (1..=count).find(|steps| self.first_empty((self.word() + steps) % count).is_some());
        self.change_clue(steps.unwrap_or(1) as isize);
    }

    /// The word that `12`, `12d` or `12 down` names. A bare number prefers the current direction.
    pub(super) fn find(&self, typed: &str) -> Result<usize, Refusal> {
        let wanted = typed.trim().to_ascii_lowercase();
        let number = wanted.trim_end_matches(char::is_alphabetic);
        let direction = Direction::ALL
            .iter()
            .copied()
            .find(|direction| direction.name().starts_with(&wanted[number.len()..]));
        let word_numbered = |number, direction| self.crossword.word_numbered(number, direction);
        let directed = direction.filter(|_| number.len() < wanted.len());
        word_numbered(&wanted, Some(self.crossword.word(self.word()).direction))
            .or_else(|| word_numbered(&wanted, None))
            .or_else(|| word_numbered(number.trim_end_matches([' ', '-']), Some(directed?)))
            .ok_or_else(|| Refusal::NoSuchClue(typed.to_owned()))
    }

    pub(super) fn first_empty(&self, word: usize) -> Option<usize> {
        self.crossword.word(word).cells.iter().position(|cell| self.entry(*cell).is_empty())
    }

    pub(super) fn set_cursor(&mut self, word: usize, step: usize) {
        let cells = &self.crossword.word(word).cells;
        let step = step.min(cells.len().saturating_sub(1));
        self.cursor = WordCursor(word, step, cells.get(step).copied().unwrap_or(self.cell()));
    }

    fn direction(&self) -> Direction {
        self.crossword.direction_at(self.word(), self.cell())
    }

    fn word_along(&self, cell: Position, direction: Direction) -> Option<usize> {
        self.crossword
            .words_through(cell)
            .iter()
            .copied()
            .find(|word| self.crossword.direction_at(*word, cell) == direction)
    }

    fn enter_word(&mut self, word: usize, cell: Position) {
        if let Some(step) = self.crossword.word(word).cells.iter().position(|other| *other == cell) {
            self.cursor = WordCursor(word, step, cell);
        }
    }

    /// Moves to a cell, staying in the current word if that goes there too.
    fn move_to(&mut self, cell: Position, direction: Direction) {
        let stays = self.crossword.word(self.word()).cells.contains(&cell);
        let word = stays.then_some(self.word()).or_else(|| self.word_along(cell, direction));
        if let Some(word) = word.or(self.crossword.words_through(cell).first().copied()) {
            self.enter_word(word, cell);
        }
    }
}
