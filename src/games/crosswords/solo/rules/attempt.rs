//! An attempt at a crossword, and all that can be asked of it. `play` has all that changes it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cursor::WordCursor;
use super::typing::OpenLetter;
use super::unchecked::UncheckedAttempt;
use super::undo::UndoHistory;
use super::{CellEntry, CellScope, Crossword, EntryMark, Refusal, SoloOptions};
use crate::games::crosswords::model::{Direction, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SoloEnding {
    Solved,
    /// Filled and declared finished, with no solution to compare.
    Unchecked,
    /// The rest was revealed, or a locked grid was declared finished while wrong.
    GivenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridStatus {
    /// Some cell is empty.
    Incomplete,
    /// Full, with a mistake.
    Mistaken,
    /// Full, with cells that cannot be checked.
    Unverified,
    Over(SoloEnding),
}

/// A crossword with the entries, the cursor and the steps to undo of the person solving it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedAttempt")]
pub struct SoloAttempt {
    pub(super) crossword: Crossword,
    /// One for each cell, in reading order.
    pub(super) entries: Vec<CellEntry>,
    pub(super) cursor: WordCursor,
    pub(super) pencil: bool,
    pub(super) history: UndoHistory,
    /// The cells that were revealed, or found wrong by a check.
    pub(super) aided: BTreeSet<Position>,
    /// An ending that the player chose, which the entries alone do not show.
    #[serde(rename = "conceded")]
    pub(super) declared_ending: Option<SoloEnding>,
    #[serde(skip)]
    pub(super) options: SoloOptions,
    #[serde(skip)]
    pub(super) open_letter: Option<OpenLetter>,
    /// It has only been looked at. An attempt that was saved has begun.
    #[serde(skip)]
    pub(super) is_unbegun: bool,
}

impl SoloAttempt {
    /// Starts with the givens and the progress in the file, unless that would leave nothing to solve.
    pub fn new(crossword: Crossword) -> Self {
        let entries = |with_progress: bool| {
            let entry = |square: &Square| match (&square.given, &square.entry) {
                (Some(given), _) => CellEntry::new(given, EntryMark::Given),
                (None, Some(entry)) if with_progress => CellEntry::new(entry, EntryMark::Pen),
                _ => CellEntry::default(),
            };
            let grid = crossword.grid();
            grid.size().positions().map(|cell| grid.square(cell).map(entry).unwrap_or_default()).collect()
        };
        let (begun, blank) = (entries(true), entries(false));
        let mut attempt = Self {
            cursor: WordCursor::first(&crossword),
            crossword,
            entries: begun,
            pencil: false,
            history: UndoHistory::default(),
            aided: BTreeSet::new(),
            declared_ending: None,
            options: SoloOptions::default(),
            open_letter: None,
            is_unbegun: true,
        };
        if attempt.ending().is_some() {
            attempt.entries = blank;
        }
        attempt
    }

    pub fn crossword(&self) -> &Crossword {
        &self.crossword
    }

    pub fn entry(&self, cell: Position) -> &CellEntry {
        self.crossword.grid().size().index(cell).map_or(CellEntry::EMPTY, |index| &self.entries[index])
    }

    /// The cursor's cell.
    pub fn cell(&self) -> Position {
        self.cursor.cell
    }

    /// The current word.
    pub fn word(&self) -> usize {
        self.cursor.word
    }

    /// The word that `12`, `12d` or `12 down` names. A bare number prefers the current direction.
    pub fn word_named(&self, number: &str) -> Option<usize> {
        self.crossword.word_named(number, self.crossword.word(self.word()).direction)
    }

    /// The word that turning leads to.
    pub fn crossing(&self) -> Option<usize> {
        self.cursor.crossing(&self.crossword)
    }

    pub fn is_pencil(&self) -> bool {
        self.pencil
    }

    pub fn options(&self) -> SoloOptions {
        self.options
    }

    /// Whether anything has been written, checked or revealed.
    pub fn has_begun(&self) -> bool {
        !self.is_unbegun
    }

    /// Whether a word's clue is kept from the solver. At the end, none is.
    pub fn hides_clue(&self, word: usize) -> bool {
        self.options.downs_only
            && self.crossword.word(word).direction == Direction::Across
            && self.ending().is_none()
    }

    /// Whether the file came with some of the solving done.
    pub fn has_head_start(&self) -> bool {
        let mut squares = self.crossword.grid().squares().map(|(_, square)| square);
        squares.any(|square| square.entry.is_some() && square.given.is_none())
            || self.cells().all(|cell| self.entry(cell).mark() == EntryMark::Given)
    }

    /// Whether a word has cells, and all are filled.
    pub fn is_filled(&self, word: usize) -> bool {
        let cells = &self.crossword.word(word).cells;
        !cells.is_empty() && cells.iter().all(|cell| !self.entry(*cell).is_empty())
    }

    /// How much of what there is to write is written, from 0 to 100. Only a full grid has 100.
    pub fn percent(&self) -> usize {
        let own =
            || self.cells().map(|cell| self.entry(cell)).filter(|entry| entry.mark() != EntryMark::Given);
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
        let is_trusted = self.declared_ending != Some(SoloEnding::GivenUp);
        let is_own =
            |cell: &Position| !self.aided.contains(cell) && self.is_right(*cell).unwrap_or(is_trusted);
        self.words()
            .filter(|word| self.is_filled(*word) && self.crossword.word(*word).cells.iter().all(is_own))
            .count()
    }

    pub fn status(&self) -> GridStatus {
        if let Some(ending) = self.declared_ending {
            return GridStatus::Over(ending);
        }
        if self.cells().any(|cell| self.entry(cell).is_empty()) {
            return GridStatus::Incomplete;
        }
        let first_letter = |cell| self.entry(cell).text().chars().next();
        match self.crossword.lock() {
            _ if self.cells().any(|cell| self.is_right(cell) == Some(false)) => GridStatus::Mistaken,
            _ if self.crossword.has_whole_solution() => GridStatus::Over(SoloEnding::Solved),
            Some(lock) if lock.accepts(self.crossword.grid(), first_letter) => {
                GridStatus::Over(SoloEnding::Solved)
            }
            Some(_) => GridStatus::Mistaken,
            None => GridStatus::Unverified,
        }
    }

    pub fn ending(&self) -> Option<SoloEnding> {
        if let GridStatus::Over(ending) = self.status() { Some(ending) } else { None }
    }

    /// How [`SoloAttempt::finish`] would end the puzzle now, if it can.
    pub fn ending_if_finished(&self) -> Option<SoloEnding> {
        match self.status() {
            GridStatus::Unverified => Some(SoloEnding::Unchecked),
            GridStatus::Mistaken if self.crossword.lock().is_some() => Some(SoloEnding::GivenUp),
            _ => None,
        }
    }

    /// Refuses if nothing at all can be checked or revealed.
    pub fn require_solution(&self) -> Result<(), Refusal> {
        self.checkable_cells(CellScope::Puzzle).map(drop)
    }

    pub(super) fn cells_in(&self, scope: CellScope) -> Result<BTreeSet<Position>, Refusal> {
        if scope == CellScope::Puzzle { self.require_unfinished() } else { self.require_cells() }?;
        Ok(match scope {
            CellScope::Letter => [self.cell()].into(),
            CellScope::Word => self.crossword.word(self.word()).cells.iter().copied().collect(),
            CellScope::Puzzle => self.cells().collect(),
        })
    }

    /// The cells of a scope whose solution is known, if there are any.
    pub(super) fn checkable_cells(&self, scope: CellScope) -> Result<BTreeSet<Position>, Refusal> {
        let mut cells = self.cells_in(scope)?;
        cells.retain(|cell| self.crossword.solution(*cell).is_some());
        match self.crossword.lock() {
            _ if !cells.is_empty() => Ok(cells),
            Some(_) => Err(Refusal::Locked),
            None => Err(Refusal::NoSolution),
        }
    }

    /// The step of a word's first empty cell.
    pub(super) fn first_empty(&self, word: usize) -> Option<usize> {
        self.crossword.word(word).cells.iter().position(|cell| self.entry(*cell).is_empty())
    }

    /// `None` where the solution is hidden.
    pub(super) fn is_right(&self, cell: Position) -> Option<bool> {
        let entry = self.entry(cell);
        if entry.is_fixed() {
            Some(true)
        } else {
            Some(entry.matches_solution(self.crossword.solution(cell)?))
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Position> {
        self.crossword.grid().squares().map(|(cell, _)| cell)
    }

    pub(super) fn require_cells(&self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        if self.crossword.word(self.word()).cells.is_empty() { Err(Refusal::NoCells) } else { Ok(()) }
    }

    pub(super) fn require_unfinished(&self) -> Result<(), Refusal> {
        self.ending().map_or(Ok(()), |_| Err(Refusal::Over))
    }
}
