//! One go at a crossword, and how it stands.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use super::history::History;
use super::stored::Stored;
use super::{Aid, Crossword, Entry, Mark};
use crate::arcade::text;
use crate::games::crosswords::model::{Position, Square};

/// Why something cannot be done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The puzzle is finished.")]
    Over,
    #[error("This clue has no cells of its own.")]
    NoCells,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is nothing to check yet.")]
    NothingToCheck,
    #[error("The solution is locked: only a full grid can be judged.")]
    Locked,
    #[error("The file has no solution for this.")]
    NoSolution,
    #[error("No clue has the number {}.", text::excerpt(.0))]
    NoSuchClue(String),
    #[error("Only a full grid that cannot be checked is finished by hand.")]
    CannotFinish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Solved,
    /// Filled and handed in, with no solution to compare.
    Unchecked,
    /// The rest was revealed, or a locked grid was handed in wrong.
    GivenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Some cell is empty.
    Open,
    /// Full, with a mistake.
    Mistaken,
    /// Full, with cells that cannot be checked.
    Unverified,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Attempt {
    pub(super) crossword: Crossword,
    /// One for each cell, in reading order.
    pub(super) entries: Vec<Entry>,
    pub(super) cursor: Cursor,
    pub(super) pencil: bool,
    pub(super) history: History,
    pub(super) aids: BTreeSet<Aid>,
    /// The cells that were revealed, or found wrong by a check.
    pub(super) aided: BTreeSet<Position>,
    pub(super) conceded: Option<Ending>,
}

impl Attempt {
    /// Starts with the givens and the progress in the file, unless that would leave nothing to solve.
    pub fn new(crossword: Crossword) -> Self {
        let entries = |with_progress: bool| {
            let entry = |square: &Square| match (&square.given, &square.entry) {
                (Some(given), _) => Entry::new(given, Mark::Given),
                (None, Some(entry)) if with_progress => Entry::new(entry, Mark::Pen),
                _ => Entry::default(),
            };
            let grid = crossword.grid();
            grid.size().positions().map(|cell| grid.square(cell).map(entry).unwrap_or_default()).collect()
        };
        let (begun, blank) = (entries(true), entries(false));
        let mut attempt = Self {
            cursor: Cursor::first(&crossword),
            crossword,
            entries: begun,
            pencil: false,
            history: History::default(),
            aids: BTreeSet::new(),
            aided: BTreeSet::new(),
            conceded: None,
        };
        if attempt.ending().is_some() {
            attempt.entries = blank;
        }
        attempt
    }

    pub fn crossword(&self) -> &Crossword {
        &self.crossword
    }

    pub fn entry(&self, cell: Position) -> &Entry {
        self.crossword.grid().size().index(cell).map_or(Entry::EMPTY, |index| &self.entries[index])
    }

    /// Whether the file came with some of the solving done.
    pub fn has_head_start(&self) -> bool {
        let mut squares = self.crossword.grid().squares().map(|(_, square)| square);
        squares.any(|square| square.entry.is_some() && square.given.is_none())
            || self.cells().all(|cell| self.entry(cell).mark() == Mark::Given)
    }

    /// Whether a word has cells, and all are filled.
    pub fn is_filled(&self, word: usize) -> bool {
        let cells = &self.crossword.word(word).cells;
        !cells.is_empty() && cells.iter().all(|cell| !self.entry(*cell).is_empty())
    }

    /// How much of what there is to write is written, from 0 to 100. Only a full grid has 100.
    pub fn percent(&self) -> usize {
        let own = || self.cells().map(|cell| self.entry(cell)).filter(|entry| entry.mark() != Mark::Given);
        (100 * own().filter(|entry| !entry.is_empty()).count()).checked_div(own().count()).unwrap_or(100)
    }

    /// The clued words that have cells to fill.
    pub fn words(&self) -> impl Iterator<Item = usize> {
        let words = self.crossword.grid().words().iter().enumerate();
        words.filter(|(_, word)| !word.cells.is_empty()).map(|(index, _)| index)
    }

    /// The words that are filled, with no letter that is wrong, was revealed or was found wrong by a check.
    pub fn unaided(&self) -> usize {
        // A letter that cannot be checked is trusted, unless the lock has refused the grid.
        let is_trusted = self.conceded != Some(Ending::GivenUp);
        let is_own =
            |cell: &Position| !self.aided.contains(cell) && self.is_right(*cell).unwrap_or(is_trusted);
        self.words()
            .filter(|word| self.is_filled(*word) && self.crossword.word(*word).cells.iter().all(is_own))
            .count()
    }

    pub fn standing(&self) -> Standing {
        if let Some(ending) = self.conceded {
            return Standing::Over(ending);
        }
        if self.cells().any(|cell| self.entry(cell).is_empty()) {
            return Standing::Open;
        }
        let first_letter = |cell| self.entry(cell).text().chars().next();
        match self.crossword.lock() {
            _ if self.cells().any(|cell| self.is_right(cell) == Some(false)) => Standing::Mistaken,
            _ if self.crossword.is_known() => Standing::Over(Ending::Solved),
            Some(lock) if lock.accepts(self.crossword.grid(), first_letter) => Standing::Over(Ending::Solved),
            Some(_) => Standing::Mistaken,
            None => Standing::Unverified,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Standing::Over(ending) = self.standing() { Some(ending) } else { None }
    }

    /// How [`Attempt::hand_in`] would end the puzzle now, if it can.
    pub fn ending_by_hand(&self) -> Option<Ending> {
        match self.standing() {
            Standing::Unverified => Some(Ending::Unchecked),
            Standing::Mistaken if self.crossword.lock().is_some() => Some(Ending::GivenUp),
            _ => None,
        }
    }

    /// Ends a full grid that has no solution to show.
    pub fn hand_in(&mut self) -> Result<(), Refusal> {
        self.conceded = Some(self.ending_by_hand().ok_or(Refusal::CannotFinish)?);
        Ok(())
    }

    /// `None` where the solution is hidden.
    pub(super) fn is_right(&self, cell: Position) -> Option<bool> {
        let entry = self.entry(cell);
        if entry.is_fixed() { Some(true) } else { Some(entry.answers(self.crossword.solution(cell)?)) }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Position> {
        self.crossword.grid().squares().map(|(cell, _)| cell)
    }

    pub(super) fn require_open(&self) -> Result<(), Refusal> {
        self.ending().map_or(Ok(()), |_| Err(Refusal::Over))
    }
}
