//! The grid of a finished puzzle, in the little that it takes to show it again.

use serde::{Deserialize, Serialize};

use super::{CellEntry, EntryMark, SoloAttempt, SoloEnding};
use crate::games::crosswords::model::Position;

/// The entries that the puzzle alone does not give: revealed ones, and those with no solution or another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinalEntries(Vec<(Position, CellEntry)>);

impl SoloAttempt {
    pub fn final_entries(&self) -> FinalEntries {
        let differs = |cell: &Position| *self.entry(*cell) != self.solved_entry(*cell);
        FinalEntries(self.cells().filter(differs).map(|cell| (cell, self.entry(cell).clone())).collect())
    }

    /// Makes this the attempt that ended so.
    pub fn restore(&mut self, ending: SoloEnding, FinalEntries(kept): &FinalEntries) {
        let size = self.crossword.grid().size();
        self.entries = size.positions().map(|cell| self.solved_entry(cell)).collect();
        for (cell, entry) in kept {
            if let Some(index) = size.index(*cell) {
                self.entries[index] = entry.clone();
            }
        }
        self.declared_ending = Some(ending);
    }

    fn solved_entry(&self, cell: Position) -> CellEntry {
        match self.crossword.grid().square(cell).and_then(|square| square.given.as_deref()) {
            Some(given) => CellEntry::new(given, EntryMark::Given),
            None => CellEntry::new(self.crossword.solution(cell).unwrap_or_default(), EntryMark::Pen),
        }
    }
}
