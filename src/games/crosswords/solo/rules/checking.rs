//! Checking and revealing.

use std::collections::BTreeSet;

use super::{CellEntry, EntryMark, Refusal, SoloAttempt, SoloEnding};
use crate::games::crosswords::model::Position;

/// The cells that a move applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellScope {
    Letter,
    Word,
    Puzzle,
}

impl SoloAttempt {
    /// Marks the wrong letters and turns the right ones from pencil to pen. Returns how many are wrong.
    pub(super) fn check(&mut self, scope: CellScope) -> Result<usize, Refusal> {
        let mut cells = self.checkable_cells(scope)?;
        cells.retain(|cell| !self.entry(*cell).is_empty() && !self.entry(*cell).is_fixed());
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
    fn checkable_cells(&self, scope: CellScope) -> Result<BTreeSet<Position>, Refusal> {
        let mut cells = self.cells_in(scope)?;
        cells.retain(|cell| self.crossword.solution(*cell).is_some());
        match self.crossword.lock() {
            _ if !cells.is_empty() => Ok(cells),
            Some(_) => Err(Refusal::Locked),
            None => Err(Refusal::NoSolution),
        }
    }
}
