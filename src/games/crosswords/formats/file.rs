//! Opening and saving files.

use std::path::Path;

use super::{Format, Puzzle, write_board};
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::model::Board;

/// The largest file that is read. Only an `.ipuz` with pictures in it comes anywhere near.
const LIMIT_MIB: u64 = 8;

/// Opens a file of any format, recognised by its content first and its extension second.
pub fn open(path: &Path) -> Result<Puzzle, FileError> {
    super::read(&disk::read(path, LIMIT_MIB)?, Format::of(path)).map_err(|fault| fault.in_file(path))
}

/// Opens a board file, or a puzzle that can be a board. [`open`] and [`Puzzle::board`] give the warnings too.
pub fn open_board(path: &Path) -> Result<Board, FileError> {
    open(path)?.board().map_err(|error| Fault::new(error).in_file(path))
}

/// Saves in the format that the extension names, or else as a board file. Returns what it could not hold.
pub fn save_board(board: &Board, path: &Path) -> Result<Vec<String>, FileError> {
    let format = Format::of(path).unwrap_or(Format::Board);
    let written = write_board(board, format).map_err(|fault| fault.in_file(path))?;
    disk::replace(path, &written.bytes)?;
    Ok(written.losses)
}

/// Writes one file in the format that another's extension names, replacing it if it is there.
/// Returns the warnings of the reading, and then what the new format could not hold.
/// A file replaces itself only if there are none of either.
pub fn convert(from: &Path, to: &Path) -> Result<Vec<String>, FileError> {
    let unknown =
        || Fault::new("the name must end in .txt, .puz, .ipuz or .html to say which format to write");
    let format = Format::of(to).ok_or_else(|| unknown().in_file(to))?;
    let puzzle = open(from)?;
    let written = puzzle.write(format).map_err(|fault| fault.in_file(to))?;
    let is_in_place = from.canonicalize().is_ok_and(|from| to.canonicalize().is_ok_and(|to| to == from));
    let remarks = [puzzle.warnings, written.losses].concat();
    if let Some(remark) = remarks.first().filter(|_| is_in_place) {
        let cause =
            format!("converting this file onto itself could lose something ({remark}): choose another name");
        return Err(Fault::new(cause).in_file(to));
    }
    disk::replace(to, &written.bytes)?;
    Ok(remarks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::formats::samples::{ANIMALS, puzzle};

    #[test]
    fn files_are_converted_and_saved_by_their_extensions() {
        let folder = tempfile::tempdir().unwrap();
        let [text, puz, odd] = ["zoo", "ZOO.PUZ", "zoo.pdf"].map(|name| folder.path().join(name));
        let board = puzzle(ANIMALS).board().unwrap();
        assert_eq!(save_board(&board, &text), Ok(vec![]));
        assert_eq!(disk::read_text(&text, 1).unwrap(), ANIMALS);
        assert_eq!(convert(&text, &puz), Ok(vec![]));
        assert_eq!((open(&puz).unwrap().format, open_board(&puz)), (Format::Puz, Ok(board)));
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
