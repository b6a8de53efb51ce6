//! A pattern's file: its rows as plain text.

use std::path::Path;

use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::model::{Casing, Pattern, PatternError};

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

pub fn open_pattern(path: &Path) -> Result<Pattern, FileError> {
    read_pattern(&pattern_text(path)?, Casing::Usual).map_err(|fault| fault.in_file(path))
}
