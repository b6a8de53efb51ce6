//! Word lists in files.

use std::path::Path;

use super::{Import, ListLayout, read};
use crate::disk::{self, FileError};
use crate::games::crosswords::formats::{self, Format};

pub(super) const LIMIT_MIB: u64 = 64;

/// Reads a list from a file in any common encoding, or takes the words of a puzzle. See [`read()`].
pub fn open(path: &Path, layout: Option<ListLayout>) -> Result<Import, FileError> {
    if matches!(Format::of(path), Some(Format::Puz | Format::Ipuz)) {
        return Ok(Import::of_board(&formats::open_board(path)?));
    }
    read(&disk::read_text(path, LIMIT_MIB)?, layout).map_err(|fault| fault.in_file(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::model::Board;

    fn with_file<T>(bytes: &[u8], action: impl Fn(&Path) -> T) -> T {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.txt");
        disk::replace(&path, bytes).unwrap();
        action(&path)
    }

    #[test]
    fn a_file_is_decoded_and_a_fault_names_it() {
        let open = |bytes| with_file(bytes, |path| open(path, None));
        assert_eq!(open(b"ni\xf1o \x96 Boy\r\n").unwrap().list, read("niño: Boy", None).unwrap().list);
        let error = open(b"PK\x03\x04\0\0\x08").unwrap_err().to_string();
        assert!(error.ends_with("list.txt: this is a binary file, not text"), "{error}");
    }

    #[test]
    fn a_board_or_puzzle_gives_its_words_and_clues() {
        let folder = tempfile::tempdir().unwrap();
        let board = Board::of("5x7", &["Ab H TIGER: Striped cat", "Ad V GOAT: It butts"]);
        for path in ["zoo.txt", "zoo.puz", "zoo.ipuz"].map(|name| folder.path().join(name)) {
            formats::save_board(&board, &path).unwrap();
            let import = open(&path, None).unwrap();
            assert_eq!((import.warnings(), import.list), (vec![], (&board).into()), "{path:?}");
        }
    }
}
