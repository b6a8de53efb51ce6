//! Undo and redo.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use super::{Attempt, Entry, Refusal};
use crate::games::crosswords::model::Position;

/// The edits that can be taken back.
pub(super) const DEPTH: usize = 200;

/// One step: what its cells hold on the other side of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Edit {
    pub cells: Vec<(Position, Entry)>,
    pub before: Cursor,
    pub after: Cursor,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History {
    pub done: VecDeque<Edit>,
    pub undone: Vec<Edit>,
}

impl Attempt {
    /// Writes entries and moves the cursor, as one step to undo. Returns how many cells changed.
    pub(super) fn edit(
        &mut self,
        mut cells: Vec<(Position, Entry)>,
        advance: impl FnOnce(&mut Self),
    ) -> usize {
        cells.retain(|(cell, entry)| self.entry(*cell) != entry);
        let (before, changed) = (self.cursor, cells.len());
        self.exchange(&mut cells);
        advance(self);
        if changed > 0 {
            if self.history.done.len() >= DEPTH {
                self.history.done.pop_front();
            }
            self.history.done.push_back(Edit { cells, before, after: self.cursor });
            self.history.undone.clear();
        }
        changed
    }

    /// Takes back the last edit. Help that was had stays counted.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.require_open()?;
        let mut edit = self.history.done.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.exchange(&mut edit.cells);
        self.cursor = edit.before;
        self.history.undone.push(edit);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.require_open()?;
        let mut edit = self.history.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.exchange(&mut edit.cells);
        self.cursor = edit.after;
        self.history.done.push_back(edit);
        Ok(())
    }

    /// Whether nothing has ever been written.
    pub fn is_untouched(&self) -> bool {
        self.history == History::default()
    }

    fn exchange(&mut self, cells: &mut [(Position, Entry)]) {
        for (cell, entry) in cells {
            if let Some(index) = self.crossword.grid().size().index(*cell) {
                std::mem::swap(&mut self.entries[index], entry);
            }
        }
    }
}
