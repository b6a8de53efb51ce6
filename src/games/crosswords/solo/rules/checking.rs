//! The help that a solver can have: checking, when asked or while typing, and revealing.

use std::collections::BTreeSet;

use super::{CellEntry, CellScope, EntryMark, Refusal, SoloAttempt, SoloEnding, matching};
use crate::games::crosswords::model::Position;

impl SoloAttempt {
    /// Whether letters are being checked as they are typed, and there is one to check.
    pub fn is_being_checked(&self) -> bool {
        let is_checkable = |cell| self.is_own(cell) && self.crossword.solution(cell).is_some();
        self.options.check_as_you_type && self.has_begun() && self.cells().any(is_checkable)
    }

    /// Marks every wrong letter, except one that the next keys can still make right.
    pub(super) fn mark_mistakes(&mut self) {
        let unfinished = self.open_letter.as_ref().map(|letter| letter.at.cell).filter(|cell| {
            let solution = self.crossword.solution(*cell).unwrap_or_default();
            matching::is_start_of(self.entry(*cell).text(), solution)
        });
        let is_mistake = |cell: &Position| {
            self.is_own(*cell) && self.is_right(*cell) == Some(false) && Some(*cell) != unfinished
        };
        for cell in self.cells().filter(is_mistake).collect::<Vec<_>>() {
            let index = self.crossword.grid().size().index(cell).expect("an open cell is on the grid");
            self.entries[index] = CellEntry::new(self.entry(cell).text(), EntryMark::Wrong);
            self.aided.insert(cell);
        }
    }

    /// Whether a cell holds a letter that the solver wrote.
    fn is_own(&self, cell: Position) -> bool {
        !self.entry(cell).is_empty() && !self.entry(cell).is_fixed()
    }

    /// Marks the wrong letters and turns the right ones from pencil to pen. Returns how many are wrong.
    pub(super) fn check(&mut self, scope: CellScope) -> Result<usize, Refusal> {
        let mut cells = self.checkable_cells(scope)?;
        cells.retain(|cell| self.is_own(*cell));
        if cells.is_empty() {
            return Err(Refusal::NothingToCheck);
        }
        let wrong: BTreeSet<Position> =
            cells.iter().copied().filter(|cell| self.is_right(*cell) == Some(false)).collect();
        let marked = |cell| {
            let mark = if wrong.contains(&cell) { EntryMark::Wrong } else { EntryMark::Pen };
            (cell, CellEntry::new(self.entry(cell).text(), mark))
        };
        self.edit(cells.into_iter().map(marked).collect(), |_| {});
        self.aided.extend(&wrong);
        Ok(wrong.len())
    }

    /// Writes the solution into the cells that are empty or wrong. Returns how many cells that was.
    pub(super) fn reveal(&mut self, scope: CellScope) -> Result<usize, Refusal> {
        let mut cells = self.checkable_cells(scope)?;
        cells.retain(|cell| self.is_right(*cell) == Some(false));
        self.aided.extend(&cells);
        let solved = |cell| Some((cell, CellEntry::new(self.crossword.solution(cell)?, EntryMark::Revealed)));
        let revealed = self.edit(cells.into_iter().filter_map(solved).collect(), |_| {});
        if scope == CellScope::Puzzle && self.ending().is_some() {
            self.declared_ending = Some(SoloEnding::GivenUp);
        }
        Ok(revealed)
    }
}
