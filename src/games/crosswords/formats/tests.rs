use serde_json::json;

use super::report::PuzzleReport;
use super::samples::{ANIMALS, FANCY, RING, awkward_text, bytes, puzzle, random_board};
use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::model::{Board, Grid};

#[test]
fn content_tells_the_format_whatever_the_name_says() {
    for format in [Format::Board, Format::Puz, Format::Ipuz] {
        for named in [None, Some(Format::Board), Some(Format::Puz), Some(Format::Ipuz), Some(Format::Html)] {
            assert_eq!(read(&bytes(ANIMALS, format), named).unwrap().format, format);
        }
    }
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let cases: [(&[u8], _, _); 9] = [
        (b"\n<!DOCTYPE html><p>Not found", Format::Puz, "this is a web page, not a .puz file"),
        (b"<?xml version=\"1.0\"?><puzzle/>", Format::Ipuz, "this is an XML document, not an .ipuz file"),
        (b"From: <Saved by Blink>\r\n", Format::Ipuz, "this is a web page, not an .ipuz file"),
        (b"{\\rtf1\\ansi 5 x 7}", Format::Board, "this is a rich text document, not a board file"),
        (
            b"version https://git-lfs.github.com/spec/v1",
            Format::Puz,
            "this is a Git LFS pointer, not a .puz file",
        ),
        (b"PK\x03\x04\0", Format::Puz, "this is a zip archive, not a .puz file"),
        (
            b"\x01\x02ACROSS&",
            Format::Puz,
            "this is not a .puz file, or it is cut short: it has no ACROSS&DOWN header",
        ),
        (
            b"\x7fELF\x02\x01\x01\0\0\x03",
            Format::Board,
            "this is a binary file, or UTF-16 text without a byte order mark; save it as UTF-8 text",
        ),
        (b" \n", Format::Puz, "the file is empty"),
    ];
    for (file, named, expected) in cases {
        assert_eq!(read(file, Some(named)).unwrap_err().cause, expected);
    }
}

#[test]
fn a_board_that_is_not_unicode_opens_with_a_warning_that_names_its_encoding() {
    let puzzle = puzzle(b"5x7\nAb H NI\xd1O\n[clues 1]\nNI\xd1O: Peque\xf1o");
    assert_eq!(puzzle.board(), Ok(Board::of("5x7", &["Ab H NIÑO: Pequeño"])));
    assert_eq!(
        puzzle.warnings,
        ["the text is not Unicode and was read as windows-1252; if letters look wrong, save it as UTF-8"]
    );
}

#[test]
fn the_report_has_the_promised_keys_and_reads_well() {
    let report = PuzzleReport::new(&puzzle("5x7\nAd V GOAT\nAb H TIGER\n[clues 1]\nGOAT: It butts"));
    let expected = json!({
        "rows": 5, "columns": 7, "letters": 8,
        "words": [
            {"row": 0, "column": 3, "direction": "down", "answer": "GOAT", "clue": "It butts",
             "label": "2", "length": 4},
            {"row": 0, "column": 1, "direction": "across", "answer": "TIGER", "clue": null,
             "label": "1", "length": 5},
        ],
        "format": "board", "title": "", "author": "", "copyright": "", "notes": "", "warnings": [],
    });
    assert_eq!(serde_json::to_value(&report).unwrap(), expected);
    let text = "Format      board\nSize        5 x 7, 8 letters\nWords       1 across and 1 down, with 1 clue\n\
                Table game  yes\n\nAcross\n   1  TIGER\n\nDown\n   2  GOAT   It butts\n";
    assert_eq!(report.to_string(), text);
}

#[test]
fn a_grid_becomes_a_board_file_with_its_losses_or_not_at_all() {
    let losses = puzzle(FANCY).write(Format::Board).unwrap().losses;
    let lost = ["1 omitted cell", "1 given letter", "1 linked answer", "1 clue heading"];
    assert!(
        losses.len() == lost.len() && losses.iter().zip(lost).all(|(loss, what)| loss.contains(what)),
        "{losses:?}"
    );
    let refusal = puzzle(RING).write(Format::Board).unwrap_err().cause;
    assert_eq!(refusal, "this cannot be a board file: the cell at Bc does not hold one plain letter");
    assert_eq!(
        puzzle("3x3").write(Format::Puz).unwrap_err().cause,
        "this cannot be a .puz file: the board has no words"
    );
}

#[test]
fn a_board_comes_back_the_same_from_a_puzzle_format_unless_a_loss_was_reported() {
    let dice = &mut Dice::new(Seed::of("conversions"));
    let mut whole = [0, 0];
    for _ in 0..300 {
        let mut board = random_board(dice);
        for word in 0..board.words().len() {
            board.set_clue(word, Some(format!("A{}Z", awkward_text(dice)).into()));
        }
        for (format, whole) in [Format::Puz, Format::Ipuz].into_iter().zip(&mut whole) {
            if let Ok(WrittenFile { bytes, losses }) = write_board(&board, format) {
                assert_eq!(
                    puzzle(bytes).grid == Grid::from(&board),
                    losses.is_empty(),
                    "{format:?} {board:?}"
                );
                *whole += usize::from(losses.is_empty());
            }
        }
    }
    assert!(whole[0] > 5 && whole[1] > 250, "{whole:?}");
}
