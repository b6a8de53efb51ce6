//! Word lists in files.

use std::path::Path;

use super::{Import, ListLayout, read};
use crate::disk::{self, DecodedText, EncodingDoubt, Fault, FileError, TextEncoding};
use crate::games::crosswords::formats::{self, Format};

pub(super) const LIMIT_MIB: u64 = 64;

/// How to read a list. What is not given is judged from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub layout: Option<ListLayout>,
    pub encoding: Option<TextEncoding>,
}

/// Reads a list from a text file, or takes the words of a puzzle. See [`read()`].
pub fn open(path: &Path, options: ReadOptions) -> Result<Import, FileError> {
    if matches!(Format::of(path), Some(Format::Puz | Format::Ipuz)) {
        return Ok(Import::of_board(&formats::open_board(path)?));
    }
    read_bytes(&disk::read(path, LIMIT_MIB)?, options).map_err(|fault| fault.in_file(path))
}

fn read_bytes(bytes: &[u8], options: ReadOptions) -> Result<Import, Fault> {
    let DecodedText { text, doubt } = DecodedText::new(bytes, options.encoding).map_err(|error| {
        Fault::new(format!("{error}; --encoding utf-16le or --encoding utf-16be reads such text"))
    })?;
    match (read(&text, options.layout), doubt) {
        (Ok(import), _) => Ok(Import { encoding_doubt: doubt, ..import }),
        (Err(fault), None) => Err(fault),
        (Err(fault), Some(doubt)) => {
            Err(Fault { cause: format!("{} ({})", fault.cause, encoding_warning(doubt)), ..fault })
        }
    }
}

/// The encoding that a list was read in, and how to choose another.
pub fn encoding_warning(doubt: EncodingDoubt) -> String {
    format!("{doubt}; --encoding NAME reads it as another")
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
        let open = |bytes| with_file(bytes, |path| open(path, ReadOptions::default()));
        assert_eq!(open(b"ni\xf1o \x96 Boy\r\n").unwrap().list, read("niño: Boy", None).unwrap().list);
        let error = open(b"PK\x03\x04\0\0\x08").unwrap_err().to_string();
        assert!(error.contains("list.txt: this is a binary file"), "{error}");
    }

    #[test]
    fn a_board_or_puzzle_gives_its_words_and_clues() {
        let folder = tempfile::tempdir().unwrap();
        let board = Board::of("5x7", &["Ab H TIGER: Striped cat", "Ad V GOAT: It butts"]);
        for path in ["zoo.txt", "zoo.puz", "zoo.ipuz"].map(|name| folder.path().join(name)) {
            formats::save_board(&board, &path).unwrap();
            let import = open(&path, ReadOptions::default()).unwrap();
            assert_eq!((import.warnings(), import.list), (vec![], (&board).into()), "{path:?}");
        }
    }
}
