//! Undo and redo.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::cursor::WordCursor;
use super::{CellEntry, Refusal, SoloAttempt};
use crate::games::crosswords::model::Position;

/// The most steps that can be undone.
pub(super) const MOST_STEPS: usize = 200;

/// One edit. Its entries are swapped with the grid's each time it is undone or redone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UndoStep {
    pub cells: Vec<(Position, CellEntry)>,
    pub before: WordCursor,
    pub after: WordCursor,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UndoHistory {
    pub done: VecDeque<UndoStep>,
    pub undone: Vec<UndoStep>,
}

impl SoloAttempt {
    /// Writes entries and moves the cursor, as one step to undo. Returns how many cells changed.
    pub(super) fn edit(
        &mut self,
        mut cells: Vec<(Position, CellEntry)>,
        advance: impl FnOnce(&mut Self),
    ) -> usize {
        cells.retain(|(cell, entry)| self.entry(*cell) != entry);
        let (before, changed) = (self.cursor, cells.len());
        self.swap_entries(&mut cells);
        advance(self);
        if changed > 0 {
            if self.history.done.len() >= MOST_STEPS {
                self.history.done.pop_front();
            }
            self.history.done.push_back(UndoStep { cells, before, after: self.cursor });
            self.history.undone.clear();
        }
        changed
    }

    /// Takes back the last edit. Help that was used stays counted.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let mut step = self.history.done.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.swap_entries(&mut step.cells);
        self.cursor = step.before;
        self.history.undone.push(step);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let mut step = self.history.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.swap_entries(&mut step.cells);
        self.cursor = step.after;
        self.history.done.push_back(step);
        Ok(())
    }

    /// Whether nothing has ever been written.
    pub fn is_untouched(&self) -> bool {
        self.history == UndoHistory::default()
    }

    fn swap_entries(&mut self, cells: &mut [(Position, CellEntry)]) {
        for (cell, entry) in cells {
            if let Some(index) = self.crossword.grid().size().index(*cell) {
                std::mem::swap(&mut self.entries[index], entry);
            }
        }
    }
}
