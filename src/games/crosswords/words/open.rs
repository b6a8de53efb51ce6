//! Telling what kind of list a file or a text is.

use std::path::Path;

use super::anki::AnkiExport;
use super::workbook::WorkbookKind;
use super::{Import, ReadOptions, WordList, plain};
use crate::arcade::text;
use crate::disk::{self, DecodedText, EncodingHint, Fault, FileError};
use crate::games::crosswords::formats::{self, Puzzle, SourceFormat};
use crate::games::crosswords::model::Wording;

pub(super) const LIMIT_MIB: u64 = 64;
const MOST_LINES: usize = 5_000_000;
/// How documents start that decode as text but are not plain text.
const DOCUMENTS: [(&str, &str); 4] =
    [("%PDF-", "a PDF"), ("{\\rtf", "a rich text"), ("<!DOCTYPE", "an HTML or XML"), ("<?xml", "an XML")];

/// Reads a list from a text file or a workbook, or takes the words of a puzzle.
pub fn open(path: &Path, options: &ReadOptions) -> Result<Import, FileError> {
    if SourceFormat::names_puzzle(path) {
        return of_puzzle(&formats::open(path)?).map_err(|fault| fault.in_file(path));
    }
    read_bytes(&disk::read(path, LIMIT_MIB)?, options).map_err(|fault| fault.in_file(path))
}

pub(super) fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Import, Fault> {
    if let Some(import) = plain::read(bytes, MOST_LINES, options) {
        return Ok(import);
    }
    if formats::is_puzzle(bytes) {
        return of_puzzle(&formats::read(bytes, None)?);
    }
    if let Some(workbook) = WorkbookKind::of(bytes)? {
        return workbook.read(bytes, options);
    }
    if options.sheet.is_some() {
        return Err(Fault::new("this is no workbook, so it has no sheets"));
    }
    let hint = options.encoding.map_or(EncodingHint::Unknown, EncodingHint::Given);
    let DecodedText { text, doubt } = DecodedText::new(bytes, hint).map_err(|error| {
        Fault::new(format!("{error}; save it as UTF-8, or use --encoding utf-16le or utf-16be"))
    })?;
    let Some(doubt) = doubt else { return read(&text, options) };
    let warning = format!("{doubt}; if that is wrong, save it as UTF-8 or use --encoding");
    let mut import = read(&text, options)
        .map_err(|fault| Fault { cause: format!("{} ({warning})", fault.cause), ..fault })?;
    import.report.notes.insert(0, warning);
    Ok(import)
}

/// A puzzle that can be no board, such as one with a rebus, still gives those answers that are words.
fn of_puzzle(puzzle: &Puzzle) -> Result<Import, Fault> {
    if let Ok(board) = puzzle.board() {
        return Ok(WordList::from(&board).into());
    }
    let entry = |word| {
        let answer = puzzle.grid.answer(word)?.parse().ok()?;
        Some((answer, Wording { clue: word.clue.clone(), spelling: word.spelling.clone() }))
    };
    let mut import = Import::from(puzzle.grid.words().iter().filter_map(entry).collect::<WordList>());
    match puzzle.grid.words().len() - import.list.len() {
        _ if import.list.is_empty() => return Err(Fault::new("the puzzle shows no answer that is a word")),
        0 => {}
        others => import
            .report
            .notes
            .push(format!("left out {}: hidden, repeated or no word", text::count(others, "answer"))),
    }
    Ok(import)
}

/// Reads a text. An entry that cannot be used is only skipped, but a list without any word is a fault.
pub fn read(text: &str, options: &ReadOptions) -> Result<Import, Fault> {
    // Pasted text has not been through a file's decoding.
    let text = disk::with_unix_line_ends(text);
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.bytes().filter(|byte| *byte == b'\n').count() + usize::from(!text.ends_with('\n'));
    if lines > MOST_LINES {
        let limit = text::grouped(MOST_LINES as u64);
        return Err(Fault::new(format!("the list is longer than the limit of {limit} lines")));
    }
    if let Some((_, kind)) = DOCUMENTS.iter().find(|(start, _)| text.starts_with(start)) {
        return Err(Fault::new(format!(
            "this is {kind} document; save it as plain text, or paste its words"
        )));
    }
    if let Some(board) = formats::board_in(text) {
        return Ok(WordList::from(&board?).into());
    }
    match AnkiExport::of(text) {
        Some(export) => export.read(lines, options),
        None => super::read::text(text, lines, options),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::model::Board;

    fn open_bytes(bytes: &[u8], encoding: Option<&str>) -> Result<Import, FileError> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.txt");
        disk::replace(&path, bytes).unwrap();
        open(
            &path,
            &ReadOptions { encoding: encoding.map(|label| label.parse().unwrap()), ..ReadOptions::default() },
        )
    }

    #[test]
    fn a_detected_encoding_is_named_and_a_given_one_is_not() {
        let file = b"ni\xf1o \x96 A small boy\r\n";
        let detected = open_bytes(file, None).unwrap();
        assert_eq!(detected.list, WordList::of("niño: A small boy"));
        assert_eq!(
            detected.warnings(),
            [
                "the text is not Unicode and was read as windows-1252; if that is wrong, save it as UTF-8 or use --encoding"
            ]
        );
        let given = open_bytes(file, Some("windows-1250")).unwrap();
        assert_eq!((given.warnings(), given.list), (vec![], WordList::of("nińo: A small boy")));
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
        assert_eq!(open_bytes(&file, Some("utf-16le")).unwrap().list, WordList::of("cat\nёж"));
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
    fn a_puzzle_that_can_be_no_board_gives_those_answers_that_are_words() {
        let puzzle = r##"{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
            "dimensions": {"width": 2, "height": 2}, "puzzle": [[1, 2], [0, "#"]], "solution": [["CA", "T"], ["4", "#"]],
            "clues": {"Across": [[1, "Pet"]], "Down": [[1, "Code"]]}}"##;
        let import = open_bytes(puzzle.as_bytes(), None).unwrap();
        assert_eq!(import.list.listing(), "CAT=Pet");
        assert_eq!(import.warnings(), ["left out 1 answer: hidden, repeated or no word"]);
    }

    #[test]
    fn a_board_or_puzzle_gives_its_words_and_clues() {
        let folder = tempfile::tempdir().unwrap();
        let board = Board::of("5x7", &["Ab H TIGER: Striped cat", "Ad V GOAT: It butts"]);
        for path in ["zoo.txt", "zoo.puz", "zoo.ipuz"].map(|name| folder.path().join(name)) {
            formats::save_board(&board, &path).unwrap();
            let import = open(&path, &ReadOptions::default()).unwrap();
            assert_eq!((import.warnings(), import.list), (vec![], (&board).into()), "{path:?}");
            let unnamed = open_bytes(&disk::read(&path, 1).unwrap(), None).unwrap();
            assert_eq!(unnamed.list, (&board).into(), "{path:?}");
        }
    }
}
