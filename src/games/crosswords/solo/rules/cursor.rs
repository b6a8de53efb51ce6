//! Where the solver is, and the ways of getting about.

use serde::{Deserialize, Serialize};

use super::{Attempt, Crossword, Refusal};
use crate::arcade::Choice;
use crate::games::crosswords::model::{Direction, Position};

/// What solvers disagree on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// Typing and changing clue pass over cells that are filled.
    pub skip_filled: bool,
    /// Filling a word moves on to the next unfinished one.
    pub next_clue: bool,
}

/// A word, a place in it and that place's cell. On a clue without cells, the cell stays where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Cursor(pub usize, pub usize, pub Position);

impl Cursor {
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

impl Attempt {
    pub fn cell(&self) -> Position {
        self.cursor.2
    }

    /// The current word.
    pub fn word(&self) -> usize {
        self.cursor.0
    }

    /// The word that turning leads to.
    pub fn crossing(&self) -> Option<usize> {
        let words = self.crossword.through(self.cell());
        match words.iter().position(|word| *word == self.word()) {
            Some(place) => Some(words[(place + 1) % words.len()]).filter(|word| *word != self.word()),
            None => self.word_along(self.cell(), self.way().turned()).or(words.first().copied()),
        }
    }

    pub fn turn(&mut self) {
        if let Some(word) = self.crossing() {
            self.enter(word, self.cell());
        }
    }

    /// A click: it moves to a cell and keeps the direction if it can, or turns if the cursor is there.
    pub fn point(&mut self, cell: Position) {
        if cell == self.cell() { self.turn() } else { self.land(cell, self.way()) }
    }

    /// An arrow key: across the current word it turns, and otherwise it moves to the next open cell.
    pub fn arrow(&mut self, way: Direction, steps: isize) {
        let (from, grid) = (self.cell(), self.crossword.grid());
        if let Some(word) = self.word_along(from, way).filter(|_| way != self.way()) {
            return self.enter(word, from);
        }
        let line = std::iter::successors(Some(from), |cell| grid.size().step(*cell, way, steps));
        if let Some(cell) = line.skip(1).find(|cell| grid.square(*cell).is_some()) {
            self.land(cell, way);
        }
    }

    /// Goes to a place in the current word, or to its last if it has fewer.
    pub fn go_to_step(&mut self, step: usize) {
        self.place(self.word(), step);
    }

    /// Goes to a word's start, or by habit to its first empty cell.
    pub fn select(&mut self, word: usize, habits: Habits) {
        self.place(word, self.first_empty(word).filter(|_| habits.skip_filled).unwrap_or(0));
    }

    /// Goes `steps` clues on in the lists, and round at their ends.
    pub fn change_clue(&mut self, steps: isize, habits: Habits) {
        let count = self.crossword.word_count() as isize;
        self.select((self.word() as isize + steps).rem_euclid(count) as usize, habits);
    }

    /// Goes to the next word with an empty cell, or in a full grid simply to the next.
    pub fn next_unfinished(&mut self, habits: Habits) {
        let count = self.crossword.word_count();
        let steps = (1..=count).find(|steps| self.first_empty((self.word() + steps) % count).is_some());
        self.change_clue(steps.unwrap_or(1) as isize, habits);
    }

    /// The word that `12`, `12d` or `12 down` names. A bare number prefers the current direction.
    pub fn find(&self, typed: &str) -> Result<usize, Refusal> {
        let wanted = typed.trim().to_ascii_lowercase();
        let number = wanted.trim_end_matches(char::is_alphabetic);
        let way = Direction::ALL.iter().copied().find(|way| way.name().starts_with(&wanted[number.len()..]));
        let labelled = |number, way| self.crossword.labelled(number, way);
        let directed = way.filter(|_| number.len() < wanted.len());
        labelled(&wanted, Some(self.crossword.word(self.word()).direction))
            .or_else(|| labelled(&wanted, None))
            .or_else(|| labelled(number.trim_end_matches([' ', '-']), Some(directed?)))
            .ok_or_else(|| Refusal::NoSuchClue(typed.to_owned()))
    }

    pub(super) fn first_empty(&self, word: usize) -> Option<usize> {
        self.crossword.word(word).cells.iter().position(|cell| self.entry(*cell).is_empty())
    }

    pub(super) fn place(&mut self, word: usize, step: usize) {
        let cells = &self.crossword.word(word).cells;
        let step = step.min(cells.len().saturating_sub(1));
        self.cursor = Cursor(word, step, cells.get(step).copied().unwrap_or(self.cell()));
    }

    fn way(&self) -> Direction {
        self.crossword.way(self.word(), self.cell())
    }

    fn word_along(&self, cell: Position, way: Direction) -> Option<usize> {
        self.crossword.through(cell).iter().copied().find(|word| self.crossword.way(*word, cell) == way)
    }

    fn enter(&mut self, word: usize, cell: Position) {
        if let Some(step) = self.crossword.word(word).cells.iter().position(|other| *other == cell) {
            self.cursor = Cursor(word, step, cell);
        }
    }

    /// Moves to a cell, staying in the current word if that goes there too.
    fn land(&mut self, cell: Position, way: Direction) {
        let stays = self.crossword.word(self.word()).cells.contains(&cell);
        let word = stays.then_some(self.word()).or_else(|| self.word_along(cell, way));
        if let Some(word) = word.or(self.crossword.through(cell).first().copied()) {
            self.enter(word, cell);
        }
    }
}
