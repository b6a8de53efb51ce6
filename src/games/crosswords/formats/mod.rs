//! Board and puzzle files.
//!
//! Each format is a pair of pure functions between bytes and the model. Only `file` and `output` touch the disk.

mod board;
mod feature;
mod file;
mod format;
mod html;
mod ipuz;
pub mod markup;
mod normalize;
mod output;
mod puz;
mod puzzle;
mod remarks;
pub mod report;
mod write;

pub use file::{convert, open, open_board, save_board, save_board_from, save_sheet};
pub use format::Format;
pub use html::{Pages, SheetOptions};
pub use output::{check_replaceable, check_writable, is_same_file, output_format};
pub use puz::SolutionChecksum;
pub use puzzle::{Puzzle, board_in, read};
pub use write::{WrittenFile, write_board, write_grid};

#[cfg(test)]
mod tests;

#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod samples;
