//! The edits that can be undone and redone.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::cursor::WordCursor;
use super::{CellEntry, Crossword};
use crate::games::crosswords::model::{Position, Size};

/// The most steps that can be undone.
pub(super) const MOST_STEPS: usize = 200;

/// One edit. Its entries are swapped with the grid's each time it is made, undone or redone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UndoStep {
    pub cells: Vec<(Position, CellEntry)>,
    pub before: WordCursor,
    pub after: WordCursor,
}

impl UndoStep {
    /// `entries` are those of a grid of this size, in reading order.
    pub fn swap_with(&mut self, entries: &mut [CellEntry], size: Size) {
        for (cell, entry) in &mut self.cells {
            if let Some(index) = size.index(*cell) {
                std::mem::swap(&mut entries[index], entry);
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UndoHistory {
    done: VecDeque<UndoStep>,
    undone: Vec<UndoStep>,
}

impl UndoHistory {
    pub fn is_empty(&self) -> bool {
        self.done.is_empty() && self.undone.is_empty()
    }

    pub fn fits(&self, crossword: &Crossword) -> bool {
        self.done.iter().chain(&self.undone).all(|step| {
            step.before.fits(crossword)
                && step.after.fits(crossword)
                && step.cells.iter().all(|(cell, _)| crossword.grid().square(*cell).is_some())
        })
    }

    /// What a cell held before each edit, and what was undone in it.
    pub fn former_entries(&self, cell: Position) -> impl Iterator<Item = &CellEntry> {
        let changes = self.done.iter().chain(&self.undone).flat_map(|step| &step.cells);
        changes.filter(move |(changed, _)| *changed == cell).map(|(_, entry)| entry)
    }

    /// Drops the steps that touch any of these cells.
    pub fn forget(&mut self, cells: &[Position]) {
        let is_elsewhere = |step: &UndoStep| step.cells.iter().all(|(cell, _)| !cells.contains(cell));
        self.done.retain(is_elsewhere);
        self.undone.retain(is_elsewhere);
    }

    pub fn last_done(&self) -> Option<&UndoStep> {
        self.done.back()
    }

    /// Notes an edit that was made. Nothing can be redone after it.
    pub fn push(&mut self, step: UndoStep) {
        if self.done.len() >= MOST_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(step);
        self.undone.clear();
    }

    /// Takes back the last edit, if there is one. Returns the cursor from before it.
    pub fn undo(&mut self, entries: &mut [CellEntry], size: Size) -> Option<WordCursor> {
        let mut step = self.done.pop_back()?;
        step.swap_with(entries, size);
        let cursor = step.before;
        self.undone.push(step);
        Some(cursor)
    }

    /// Makes the last undone edit again, if there is one. Returns the cursor from after it.
    pub fn redo(&mut self, entries: &mut [CellEntry], size: Size) -> Option<WordCursor> {
        let mut step = self.undone.pop()?;
        step.swap_with(entries, size);
        let cursor = step.after;
        self.done.push_back(step);
        Some(cursor)
    }
}
