//! A pattern's file: its rows as plain text.

use std::path::Path;

use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::model::{Casing, Pattern, PatternError, Size};

/// The largest pattern of the longest letters is far smaller.
const LIMIT_MIB: u64 = 1;

pub fn pattern_text(path: &Path) -> Result<String, FileError> {
    disk::read_text(path, LIMIT_MIB)
}

pub fn read_pattern(text: &str, casing: Casing) -> Result<Pattern, Fault> {
    casing
        .prepare(text)
        .parse()
        .map_err(|error: PatternError| Fault { line: error.line(), ..Fault::new(error) })
}

/// A list of words of one length reads as a pattern too, but has no block or empty cell and is seldom square.
pub fn is_likely_pattern(pattern: &Pattern) -> bool {
    let Size { rows, columns } = pattern.size();
    rows > 1 && (!pattern.is_full() || pattern.block_count() > 0 || rows == columns)
}

/// What to say of a file that is no board or puzzle, if it is a pattern.
pub(super) fn fault_for_pattern(bytes: &[u8]) -> Option<Fault> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() as u64 <= LIMIT_MIB << 20)?;
    text.parse().ok().filter(is_likely_pattern).map(|_| {
        Fault::new("this is a pattern, with no clues; `crossword build` opens it, and `crossword fill --output NAME.puz` makes a puzzle of it")
    })
}

pub fn open_pattern(path: &Path) -> Result<Pattern, FileError> {
    read_pattern(&pattern_text(path)?, Casing::Usual).map_err(|fault| fault.in_file(path))
}
