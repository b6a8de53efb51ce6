//! Checking a finished grid against a solution that cannot be read.

use serde::{Deserialize, Serialize};

use super::checksum::checksum;
use crate::games::crosswords::model::{Grid, Position};

/// The checksum that a locked file keeps of its true solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolutionChecksum(pub(super) u16);

impl SolutionChecksum {
    /// Whether the grid is full and right, given the first letter that the solver has in each cell.
    /// The sum has 16 bits, so a wrong grid passes now and then.
    pub fn accepts(self, grid: &Grid, entry: impl Fn(Position) -> Option<char>) -> bool {
        let mut cells: Vec<Position> = grid.squares().map(|(position, _)| position).collect();
        cells.sort_by_key(|position| (position.column, position.row));
        let byte = |position| u8::try_from(entry(position)?.to_ascii_uppercase()).ok();
        let letters: Option<Vec<u8>> = cells.into_iter().map(byte).collect();
        letters.is_some_and(|letters| checksum(0, &letters) == self.0)
    }
}
