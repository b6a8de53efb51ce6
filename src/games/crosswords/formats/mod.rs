//! Board and puzzle files.
//!
//! Each format is read, or written, by a pure function between bytes and the model.
//! Only `file` and `output` touch the disk.

mod across_text;
mod archive;
mod board;
mod content;
mod decoration;
mod feature;
mod file;
mod format;
mod html;
mod ipuz;
mod jpz;
mod lengths;
mod letter_grid;
mod limits;
pub mod markup;
mod mirror;
mod normalize;
mod output;
mod pattern;
mod puz;
mod puzzle;
mod remarks;
pub mod report;
mod solution;
mod source_format;
mod words;
mod write;
mod xd;

pub use content::is_puzzle;
#[cfg(test)]
pub use file::open_board;
pub use file::{convert, holds_puzzle, open, save_board, save_board_from, save_sheet};
pub use format::Format;
pub use html::{Pages, SheetOptions};
pub use output::{
    check_replaceable, check_replaceable_by_fill, check_writable, is_same_file, output_format,
    replacement_warning,
};
pub use pattern::{is_likely_pattern, open_pattern, pattern_text, read_pattern};
pub use puz::SolutionChecksum;
pub use puzzle::{Puzzle, board_in, read};
pub use source_format::SourceFormat;
#[cfg(test)]
pub use write::write_grid;
pub use write::{WrittenFile, write_board};

#[cfg(test)]
mod tests;

#[cfg(test)]
pub mod fuzz;
#[cfg(test)]
mod samples;
