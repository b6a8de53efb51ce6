//! The grid of a finished puzzle, in the little that it takes to show it again, and as squares to share.

use serde::{Deserialize, Serialize};

use super::{CellEntry, EntryMark, SoloAttempt, SoloEnding};
use crate::arcade::{Mark, Scorecard};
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

    /// A square for each cell: green if it was right at once, yellow if it was put right, and red if it was
    /// revealed or is not solved. A grid that is too large for a scorecard has none.
    pub fn marks(&self) -> Vec<Vec<Mark>> {
        let size = self.crossword.grid().size();
        let marks: Vec<Mark> = size.positions().map(|cell| self.mark(cell)).collect();
        let fits = usize::from(size.rows.max(size.columns)) <= Scorecard::LARGEST;
        marks.chunks(size.columns.into()).filter(|_| fits).map(<[Mark]>::to_vec).collect()
    }

    fn mark(&self, cell: Position) -> Mark {
        let Some(solution) = self.crossword.solution(cell) else { return Mark::Black };
        let was_wrong = |entry: &CellEntry| !entry.is_empty() && !entry.matches_solution(solution);
        if self.entry(cell).mark() == EntryMark::Revealed || self.is_right(cell) != Some(true) {
            Mark::Red
        } else if self.aided.contains(&cell) || self.history.former_entries(cell).any(was_wrong) {
            Mark::Yellow
        } else {
            Mark::Green
        }
    }

    fn solved_entry(&self, cell: Position) -> CellEntry {
        match self.crossword.grid().square(cell).and_then(|square| square.given.as_deref()) {
            Some(given) => CellEntry::new(given, EntryMark::Given),
            None => CellEntry::new(self.crossword.solution(cell).unwrap_or_default(), EntryMark::Pen),
        }
    }
}
