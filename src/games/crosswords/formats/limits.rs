//! How much a puzzle file may hold, or expand to.

use std::fmt::Display;

use crate::arcade::text;
use crate::disk::Fault;

/// The largest file that is read. Only one with pictures in it comes anywhere near.
pub const LIMIT_MIB: u64 = 8;
pub const LIMIT_BYTES: usize = (LIMIT_MIB as usize) << 20;
/// Twice as many as the largest grid has words.
const MOST_CLUES: usize = 20_000;
/// Ten times as many as the words of the largest grid have cells.
const MOST_CELLS: usize = 200_000;

/// The refusal of a file that is small only until it is unpacked.
pub fn expands_too_far(what: impl Display) -> Fault {
    Fault::new(format!("{what} to more than the limit of {LIMIT_MIB} MiB"))
}

pub fn check_clues(clues: usize) -> Result<(), Fault> {
    if clues > MOST_CLUES {
        return Err(Fault::new(format!("the file is past the limit of {}", text::count(MOST_CLUES, "clue"))));
    }
    Ok(())
}

/// The cells of a file's answers so far.
#[derive(Default)]
pub struct CellCount(usize);

impl CellCount {
    pub fn add(&mut self, cells: usize) -> Result<(), Fault> {
        self.0 += cells;
        if self.0 > MOST_CELLS {
            let limit = text::count(MOST_CELLS, "cell");
            return Err(Fault::new(format!("the answers together are past the limit of {limit}")));
        }
        Ok(())
    }
}
