//! Damaged lines. The log is never rewritten, so they are set aside by copying, and one that has been
//! copied has been reported.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;

use crate::arcade::text;
use crate::disk::{Fault, FileError};
use crate::store::Paths;
use crate::store::files::{self, about};

const LIMIT_MIB: u64 = 1024;

#[derive(Clone, Debug)]
pub struct DamagedLine {
    /// Counted from 1.
    pub line: usize,
    pub text: Vec<u8>,
}

/// Those of `damaged` that have not been set aside yet.
pub fn unreported<'a>(paths: &Paths, damaged: &'a [DamagedLine]) -> Vec<&'a DamagedLine> {
    if damaged.is_empty() {
        return Vec::new();
    }
    let kept = files::read(&paths.damaged_results(), LIMIT_MIB).ok().flatten().unwrap_or_default();
    let kept: HashSet<&[u8]> = kept.split(|byte| *byte == b'\n').collect();
    damaged.iter().filter(|damage| !kept.contains(damage.text.as_slice())).collect()
}

/// One warning for any number of lines.
pub fn warning(paths: &Paths, damaged: &[&DamagedLine]) -> Option<FileError> {
    let cause = match damaged.len().checked_sub(1)? {
        0 => "this line is damaged and is".to_owned(),
        more => format!("this line and {} are damaged and are", text::count(more, "later one")),
    };
    let fault = Fault::at(damaged[0].line, format!("{cause} set aside; the other results still count"));
    Some(fault.in_file(&paths.results()))
}

/// Copies lines to the file of damaged results, for the holder of the log's lock.
pub fn set_aside(paths: &Paths, damaged: &[&DamagedLine]) -> Result<(), FileError> {
    if damaged.is_empty() {
        return Ok(());
    }
    let path = paths.damaged_results();
    let bytes: Vec<u8> = damaged.iter().flat_map(|damage| damage.text.iter().chain(b"\n")).copied().collect();
    let file = files::open(&path, File::options().create(true).append(true));
    file.and_then(|mut file| file.write_all(&bytes)).map_err(about(&path))
}
