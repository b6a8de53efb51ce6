//! Whether a file may be written: by its name, and by what it would replace.

use std::path::Path;

use super::limits::LIMIT_MIB;
use super::{Format, Puzzle, SourceFormat, html, puz};
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::model::Pattern;

/// Other programs would take a board file with one of these extensions for a broken file of their own.
const FOREIGN_EXTENSIONS: [&str; 22] = [
    "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "xls", "xlsx", "ods", "csv", "json", "xml", "zip",
    "png", "jpg", "jpeg", "gif", "webp", "svg", "ps", "epub",
];
/// A page with the largest grid and the longest clues is smaller.
const PAGE_LIMIT_MIB: u64 = 64;
pub(super) const KNOWN_EXTENSIONS: &str = ".txt, .puz, .ipuz or .html";

/// The format that the name of a file to write asks for. `None` if its extension means nothing.
pub fn output_format(path: &Path) -> Result<Option<Format>, FileError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let cause = match (SourceFormat::of(path).filter(|format| format.is_only_read()), extension.as_str()) {
        (Some(format), _) => {
            format!("{} can be read but not written: end the name in {KNOWN_EXTENSIONS}", format.noun())
        }
        (None, "pdf") => {
            "for a PDF, write an .html page, open it in a browser, and print it to a PDF file".to_owned()
        }
        (None, foreign) if FOREIGN_EXTENSIONS.contains(&foreign) => {
            format!("a .{foreign} file cannot be written: end the name in {KNOWN_EXTENSIONS}")
        }
        (None, _) => return Ok(Format::of(path)),
    };
    Err(Fault::new(cause).in_file(path))
}

/// For a screen, which unlike a command must not wait for a pipe's reader.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    disk::refuse_special(path).map_err(|error| Fault::from(error).in_file(path))?;
    refuse_read_only(path)
}

/// Replacing a file by a rename would not respect that it is read-only.
fn refuse_read_only(path: &Path) -> Result<(), FileError> {
    if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(Fault::new("this file is read-only").in_file(path));
    }
    Ok(())
}

/// Running a command again replaces its output, but a mistyped name must not replace a word list or a letter.
pub fn check_replaceable(path: &Path) -> Result<(), FileError> {
    refuse_read_only(path)?;
    if !has_content(path) {
        return Ok(());
    }
    let is_page = || disk::read_text(path, PAGE_LIMIT_MIB).is_ok_and(|file| html::is_page(&file));
    let wraps_puz = || {
        disk::read(path, LIMIT_MIB)
            .is_ok_and(|file| puz::find(&file).is_some_and(|puz| puz.len() < file.len()))
    };
    let cause = match super::open(path) {
        Ok(_) if wraps_puz() => "this file has more in it than a puzzle".to_owned(),
        Ok(Puzzle { format: SourceFormat::Board, warnings, .. }) if !warnings.is_empty() => {
            format!("this board has more in it than could be read ({})", warnings[0])
        }
        Ok(Puzzle { format, .. }) if format.is_only_read() => {
            format!("this is {}, which cannot be written again", format.noun())
        }
        Ok(_) => return Ok(()),
        Err(_) if is_page() => return Ok(()),
        Err(_) => "this file exists and is not a board, a puzzle or a page of tui-games".to_owned(),
    };
    Err(Fault::new(cause).in_file(path))
}

/// Only an earlier fill of the same blocks may be replaced. The pattern's own file would lose its empty cells.
pub fn check_replaceable_by_fill(path: &Path, pattern: &Pattern) -> Result<(), FileError> {
    refuse_read_only(path)?;
    let is_fill = |earlier: Pattern| earlier.is_full() && earlier.open_cells().eq(pattern.open_cells());
    if has_content(path) && !super::open_pattern(path).is_ok_and(is_fill) {
        return Err(Fault::new("this file exists and is no earlier fill of the pattern").in_file(path));
    }
    Ok(())
}

fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

/// What to tell somebody who is about to replace a file.
pub fn replacement_warning(path: &Path) -> String {
    let exists = format!("{} already exists.", disk::shown(path));
    match check_replaceable(path) {
        Ok(()) => exists,
        Err(_) => {
            format!("{exists} It is not a plain board, puzzle or page, and all that it holds would be lost.")
        }
    }
}

/// Whether two names lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| other == one))
}
