//! Opening and saving files.

use std::collections::HashSet;
use std::path::Path;

use super::board::{self, Comments};
use super::limits::LIMIT_MIB;
use super::output::{KNOWN_EXTENSIONS, is_same_file, output_format};
use super::write::write_grid_with;
use super::{Format, Puzzle, SheetOptions, SourceFormat, WrittenFile, write_board};
use crate::arcade::text;
use crate::disk::{self, DecodedText, EncodingHint, Fault, FileError};
use crate::games::crosswords::model::{Board, Grid};

/// Opens a file of any format, recognised by its content first and its extension second.
pub fn open(path: &Path) -> Result<Puzzle, FileError> {
    let bytes = disk::read(path, LIMIT_MIB)?;
    super::read(&bytes, SourceFormat::of(path))
        .map_err(|fault| super::pattern::fault_for_pattern(&bytes).unwrap_or(fault).in_file(path))
}

/// Whether a file is a puzzle from another program: by its extension, or by its content where that is `.txt`
/// or `.xml`. A board file is not. A pipe is not read, as that would wait or use it up.
pub fn holds_puzzle(path: &Path) -> bool {
    match SourceFormat::of(path) {
        _ if SourceFormat::names_puzzle(path) => true,
        None if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) => false,
        _ => path.is_file() && disk::read(path, LIMIT_MIB).is_ok_and(|bytes| super::is_puzzle(&bytes)),
    }
}

/// Opens a board file, or a puzzle that can be a board. [`open`] and [`Puzzle::board`] give the warnings too.
#[cfg(test)]
pub fn open_board(path: &Path) -> Result<Board, FileError> {
    open(path)?.board().map_err(|error| Fault::new(error).in_file(path))
}

/// Saves in the format that the extension names, or else as a board file, which keeps the comments of the one
/// that it replaces. Returns what the format could not hold.
pub fn save_board(board: &Board, path: &Path) -> Result<Vec<String>, FileError> {
    save_board_from(board, path, path)
}

/// [`save_board`], with the comments of the file that the board came from.
pub fn save_board_from(board: &Board, original: &Path, path: &Path) -> Result<Vec<String>, FileError> {
    let format = output_format(path)?.unwrap_or(Format::Board);
    let written = write_board(board, format).map_err(|fault| fault.in_file(path))?;
    let WrittenFile { bytes, losses } = with_comments(written, format, original, path);
    disk::replace(path, &bytes)?;
    Ok(losses)
}

/// Saves a page to print. Returns what it could not hold.
pub fn save_sheet(grid: &Grid, options: &SheetOptions, path: &Path) -> Result<Vec<String>, FileError> {
    let written = write_grid_with(grid, Format::Html, options).map_err(|fault| fault.in_file(path))?;
    disk::replace(path, &written.bytes)?;
    Ok(written.losses)
}

/// Writes one file in the format that another's extension names, replacing it if it is there.
/// Returns the puzzle, with the warnings of the reading and then what the new format could not hold.
/// A file replaces itself only if there are none of either, and never as a page.
pub fn convert(from: &Path, to: &Path, sheet: &SheetOptions) -> Result<(Puzzle, Vec<String>), FileError> {
    let unknown =
        || Fault::new(format!("the name must end in {KNOWN_EXTENSIONS} to say which format to write"));
    let format = output_format(to)?.ok_or_else(|| unknown().in_file(to))?;
    let puzzle = open(from)?;
    let written = puzzle.write_with(format, sheet).map_err(|fault| fault.in_file(to))?;
    let written = with_comments(written, format, from, to);
    let remarks = [puzzle.warnings.clone(), written.losses].concat();
    let loss = remarks
        .first()
        .map(String::as_str)
        .or((format == Format::Html).then_some("a page cannot be opened again"));
    if let Some(remark) = loss.filter(|_| is_same_file(from, to)) {
        let cause =
            format!("converting this file onto itself could lose something ({remark}): choose another name");
        return Err(Fault::new(cause).in_file(to));
    }
    disk::replace(to, &written.bytes)?;
    Ok((puzzle, remarks))
}

/// Puts the original's comments into a board file, and reports those that either file loses.
fn with_comments(mut written: WrittenFile, format: Format, original: &Path, replaced: &Path) -> WrittenFile {
    let mut kept = comments_in(original);
    let count = |comments: usize| text::count(comments, "comment");
    if format == Format::Board {
        written.bytes = kept.put_into(&String::from_utf8_lossy(&written.bytes)).into_bytes();
    } else if kept.texts().len() > 0 {
        if original != replaced {
            written.losses.push(format!(
                "{} cannot hold {}: left out",
                format.noun(),
                count(kept.texts().len())
            ));
        }
        kept = Comments::default();
    }
    let kept: HashSet<&str> = kept.texts().collect();
    let lost = comments_in(replaced).texts().filter(|comment| !kept.contains(comment)).count();
    if lost > 0 {
        written.losses.push(format!("the file that is replaced loses {}", count(lost)));
    }
    written
}

/// None unless the path leads to a board file. A pipe is not read, as that would wait or use it up.
fn comments_in(path: &Path) -> Comments {
    let file = path.is_file().then(|| disk::read(path, LIMIT_MIB).ok()).flatten();
    let text = file.and_then(|bytes| DecodedText::new(&bytes, EncodingHint::WesternEuropean).ok());
    text.filter(|file| board::has_size(&file.text)).map(|file| Comments::of(&file.text)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::formats::samples::{ANIMALS, puzzle};

    fn convert(from: &Path, to: &Path) -> Result<Vec<String>, FileError> {
        super::convert(from, to, &SheetOptions::default()).map(|(_, remarks)| remarks)
    }

    #[test]
    fn files_are_converted_and_saved_by_their_extensions() {
        let folder = tempfile::tempdir().unwrap();
        let [text, puz, odd] = ["zoo", "ZOO.PUZ", "zoo.pdf"].map(|name| folder.path().join(name));
        let board = puzzle(ANIMALS).board().unwrap();
        assert_eq!(save_board(&board, &text), Ok(vec![]));
        assert_eq!(disk::read_text(&text, 1).unwrap(), ANIMALS);
        assert_eq!(convert(&text, &puz), Ok(vec![]));
        assert_eq!((open(&puz).unwrap().format, open_board(&puz)), (SourceFormat::Puz, Ok(board)));
        assert_eq!(convert(&text, &odd).unwrap_err().path, odd);
        assert!(!odd.exists());
    }

    #[test]
    fn a_file_is_converted_onto_itself_only_if_nothing_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("zoo.txt");
        let stray = format!("{ANIMALS}[clues 1]\nLION: King\n");
        disk::replace(&path, stray.as_bytes()).unwrap();
        let refusal = convert(&path, &folder.path().join("./zoo.txt")).unwrap_err().to_string();
        assert!(refusal.contains("onto itself") && refusal.contains("King"), "{refusal}");
        assert_eq!(disk::read_text(&path, 1).unwrap(), stray);
        disk::replace(&path, b"5x7\nab h tiger\nad v goat").unwrap();
        assert_eq!(convert(&path, &path), Ok(vec![]));
        assert_eq!(disk::read_text(&path, 1).unwrap(), ANIMALS);
    }
}
