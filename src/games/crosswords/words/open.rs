//! Word lists in files.

use std::path::Path;

use super::{Import, ListLayout, read};
use crate::disk::{self, DecodedText, EncodingDoubt, EncodingHint, Fault, FileError, TextEncoding};
use crate::games::crosswords::formats;

pub(super) const LIMIT_MIB: u64 = 64;

/// How to read a list. What is not given is judged from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub layout: Option<ListLayout>,
    pub encoding: Option<TextEncoding>,
}

/// Reads a list from a text file, or takes the words of a puzzle. See [`read()`].
pub fn open(path: &Path, options: ReadOptions) -> Result<Import, FileError> {
    if formats::holds_puzzle(path) {
        return Ok(Import::of_board(&formats::open_board(path)?));
    }
    read_bytes(&disk::read(path, LIMIT_MIB)?, options).map_err(|fault| fault.in_file(path))
}

fn read_bytes(bytes: &[u8], options: ReadOptions) -> Result<Import, Fault> {
    let hint = options.encoding.map_or(EncodingHint::Unknown, EncodingHint::Given);
    let DecodedText { text, doubt } = DecodedText::new(bytes, hint).map_err(|error| {
        Fault::new(format!("{error}; save it as UTF-8, or use --encoding utf-16le or utf-16be"))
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
    format!("{doubt}; if that is wrong, save it as UTF-8 or use --encoding")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::model::Board;

    fn open_bytes(bytes: &[u8], encoding: Option<&str>) -> Result<Import, FileError> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.txt");
        disk::replace(&path, bytes).unwrap();
        open(&path, ReadOptions { layout: None, encoding: encoding.map(|label| label.parse().unwrap()) })
    }

    #[test]
    fn a_detected_encoding_is_named_and_a_given_one_is_not() {
        let file = b"ni\xf1o \x96 A small boy\r\n";
        let detected = open_bytes(file, None).unwrap();
        assert_eq!(detected.list, read("niño: A small boy", None).unwrap().list);
        assert_eq!(
            detected.warnings(),
            [
                "the text is not Unicode and was read as windows-1252; if that is wrong, save it as UTF-8 or use --encoding"
            ]
        );
        let given = open_bytes(file, Some("windows-1250")).unwrap();
        assert_eq!((given.warnings(), given.list), (vec![], read("nińo: A small boy", None).unwrap().list));
    }

    #[test]
    fn utf16_without_a_byte_order_mark_needs_its_encoding_given() {
        let file: Vec<u8> = "cat\nёж\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let error = open_bytes(&file, None).unwrap_err().to_string();
        assert!(
            error.contains("list.txt: this is a binary file, or UTF-16")
                && error.contains("--encoding utf-16le"),
            "{error}"
        );
        assert_eq!(open_bytes(&file, Some("utf-16le")).unwrap().list, read("cat\nёж", None).unwrap().list);
    }

    #[test]
    fn a_list_that_its_encoding_leaves_without_words_names_the_flag() {
        let error = open_bytes(b"ni\xf1o", Some("utf-8")).unwrap_err().to_string();
        assert!(
            error.contains("no usable word") && error.contains("not valid UTF-8; if that is wrong"),
            "{error}"
        );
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
