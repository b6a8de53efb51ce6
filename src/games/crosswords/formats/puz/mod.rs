//! Across Lite's `.puz`: a header, two grids of bytes, strings that end in a zero, and named sections.

mod checksum;
mod lock;
mod raw;
mod read;
mod strings;
mod write;

pub use lock::SolutionChecksum;
pub use raw::find;
pub use read::{literal_clues, read};
pub use write::write;

/// A block, in both grids.
const BLOCK: u8 = b'.';
/// A block in a diagramless puzzle.
const HIDDEN_BLOCK: u8 = b':';
/// A cell in which the solver has written nothing.
const BLANK: u8 = b'-';

/// The header's state flag for a solution that is scrambled with a key.
const LOCKED: u16 = 4;
/// The header's state flag for a grid of placeholders.
const NO_SOLUTION: u16 = 2;

/// A byte for each cell: 0, or one more than its key in [`REBUS_TABLE`].
const REBUS_CELLS: [u8; 4] = *b"GRBS";
/// ` 0:HEART; 1:CLUB;`.
const REBUS_TABLE: [u8; 4] = *b"RTBL";
/// A string for each cell: the rebus that the solver wrote in it.
const REBUS_ENTRIES: [u8; 4] = *b"RUSR";
/// A byte of flags for each cell.
const MARKS: [u8; 4] = *b"GEXT";
/// The seconds spent and whether the clock is stopped: `245,1`.
const TIMER: [u8; 4] = *b"LTIM";
const SECTIONS: [[u8; 4]; 5] = [REBUS_CELLS, REBUS_TABLE, REBUS_ENTRIES, MARKS, TIMER];

const CIRCLED: u8 = 0x80;
const REVEALED: u8 = 0x40;

#[cfg(test)]
mod tests;
