use serde_json::json;

use super::report::PuzzleReport;
use super::samples::{
    ANIMALS, FANCY, RING, RING_JPZ, RING_TEXT, RING_XD, awkward_text, bytes, edited, listed, puzzle,
    random_board, styled, unread, zipped,
};
use super::*;
use crate::arcade::{Choice, Dice, Seed};
use crate::games::crosswords::model::{Board, Grid, Position, Spelling, Wording};

#[test]
fn content_tells_the_format_whatever_the_name_says() {
    let files = [
        (bytes(ANIMALS, Format::Board), SourceFormat::Board),
        (bytes(ANIMALS, Format::Puz), SourceFormat::Puz),
        (bytes(ANIMALS, Format::Ipuz), SourceFormat::Ipuz),
        (RING_JPZ.into(), SourceFormat::Jpz),
        (zipped(&[("ring", RING_JPZ.as_bytes())]), SourceFormat::Jpz),
        (RING_XD.into(), SourceFormat::Xd),
        (RING_TEXT.into(), SourceFormat::AcrossText),
    ];
    for (file, format) in files {
        for named in SourceFormat::ALL.iter().copied().map(Some).chain([None]) {
            assert_eq!(read(&file, named).unwrap().format, format);
        }
        assert_eq!(is_puzzle(&file), format != SourceFormat::Board);
    }
    for list in ["cat\ndog", "## Grid\ncell: A box", "{cat} pet", "<b>cat</b>\tPet", "A1. cat ~pet"] {
        assert!(!is_puzzle(list.as_bytes()), "{list}");
    }
}

#[test]
fn one_puzzle_reads_alike_from_every_format() {
    let ring = puzzle(edited(RING, &[(r##"[["C", 0, 0], [0, "#", "OO"], [0, 0, 0]]"##, "null")]));
    for file in [RING_JPZ, RING_XD, RING_TEXT] {
        for file in [file.to_owned(), format!("\u{feff}\n{}", file.replace('\n', "\r\n"))] {
            let read = puzzle(&file);
            assert_eq!((&read.grid, &read.warnings, unread(&read)), (&ring.grid, &vec![], vec![]), "{file}");
        }
    }
}

#[test]
fn a_puzzle_is_found_by_its_content_where_its_extension_is_shared() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("a.txt", RING_TEXT), ("b.xml", RING_JPZ), ("c.XD", ""), ("d.txt", ANIMALS), ("e.md", RING_XD)];
    let held = files.map(|(name, file)| {
        std::fs::write(folder.path().join(name), file).unwrap();
        holds_puzzle(&folder.path().join(name))
    });
    assert_eq!(held, [true, true, true, false, false]);
    let refusal = check_replaceable(&folder.path().join("a.txt")).unwrap_err().fault.cause;
    assert_eq!(refusal, "this is an Across Lite text file, which cannot be written again");
}

#[test]
fn a_format_that_is_only_read_is_not_written() {
    let refusal = output_format("ring.XD".as_ref()).unwrap_err().fault.cause;
    assert_eq!(
        refusal,
        "an .xd file can be read but not written: end the name in .txt, .puz, .ipuz or .html"
    );
    assert!(output_format("ring.jpz".as_ref()).is_err());
}

#[test]
fn html_in_a_puz_clue_is_formatting_that_every_format_keeps() {
    let read = puzzle(include_bytes!("../../../../tests/cases/html-clues.puz"));
    let report = serde_json::to_value(PuzzleReport::new(&read)).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|word| &report["words"][word]["clue"]),
        ["Garfield, for one", "Soaked in H₂O", "Gives 10⁴ litres & more", "Child, or x < y > z"]
    );
    assert_eq!(styled(&read.grid)[0], "<i>Garfield</i>, for one");
    for format in [Format::Board, Format::Puz, Format::Ipuz] {
        let written = read.write(format).unwrap();
        assert_eq!(puzzle(written.bytes).grid, read.grid);
        assert_eq!(written.losses.len(), usize::from(format == Format::Puz));
    }
}

#[test]
fn a_written_character_with_its_marks_is_no_rebus() {
    let read = puzzle(include_bytes!("../../../../tests/cases/hindi-cells.ipuz"));
    assert!(!PuzzleReport::new(&read).to_string().contains("rebus"));
    for format in [Format::Board, Format::Puz, Format::Ipuz] {
        let written = read.write(format).unwrap();
        assert_eq!((puzzle(written.bytes).grid, written.losses), (read.grid.clone(), vec![]));
    }
}

#[test]
fn small_turkish_letters_keep_their_dots() {
    let answer = |file: &str| listed(&puzzle(file).grid).remove(0);
    assert_eq!(answer("ılik\n\nA1. Warm ~ ılik"), "1H ILİK Warm");
    assert_eq!(answer("kedi\n\nA1. Evcil hayvanı ~ kedi"), "1H KEDİ Evcil hayvanı");
    let one_name = edited(RING_XD, &[("WIN\n", "WiN\n"), ("Come first", "Do as Erdoğan did")]);
    assert_eq!(listed(&puzzle(one_name).grid)[1], "3H WIN Do as Erdoğan did");
}

#[test]
fn a_grid_that_is_stored_as_it_looks_from_the_right_is_mirrored() {
    let ipuz = |numbers: &str, solution: &str| {
        format!(
            r#"{{"puzzle": {numbers}, "solution": {solution}, "clues": {{"Across": [[1, "א"]], "Down": [[2, "ב"]]}}}}"#
        )
    };
    let jpz = |range: &str| {
        format!(
            r#"<rectangular-puzzle><crossword><grid width="3" height="2">
            <cell x="3" y="1" solution="ש" number="1"/><cell x="2" y="1" solution="מ"/>
            <cell x="1" y="1" solution="ן" number="2"/><cell x="1" y="2" solution="ר"/>
            <cell x="2-3" y="2" type="block"/></grid><word id="1" x="{range}" y="1"/><word id="2" x="1" y="1-2"/>
            <clues><title>Across</title><clue word="1" number="1">א</clue></clues>
            <clues><title>Down</title><clue word="2">ב</clue></clues></crossword></rectangular-puzzle>"#
        )
    };
    let logical = puzzle(ipuz(r##"[[1, 0, 2], ["#", "#", 0]]"##, r##"[["ש", "מ", "ן"], ["#", "#", "ר"]]"##));
    assert_eq!(listed(&logical.grid), ["1H שמן א", "2V ןר ב"]);
    let visual = ipuz(r##"[[2, 0, 1], [0, "#", "#"]]"##, r##"[["ן", "מ", "ש"], ["ר", "#", "#"]]"##);
    let xd = "ןמש\nר##\n\nA1. א ~ שמן\nD2. ב ~ ןר".to_owned();
    let with_cells = edited(
        &visual,
        &[(r#"[1, "א"]"#, r#"{"number": 1, "clue": "א", "cells": [[3, 1], [2, 1], [1, 1]]}"#)],
    );
    for file in [visual, with_cells, jpz("3-1"), jpz("1-3"), xd] {
        assert_eq!(puzzle(&file).grid, logical.grid, "{file}");
    }
    for format in [Format::Puz, Format::Ipuz] {
        let written = logical.write(format).unwrap();
        assert_eq!(puzzle(written.bytes).grid, logical.grid);
        assert!(written.losses.len() == 1 && written.losses[0].contains("right-to-left"));
    }
}

#[test]
fn a_mirrored_bar_stays_between_the_same_letters() {
    let mirrored = mirror::mirrored(&puzzle(FANCY).grid);
    let barred = mirrored.squares().filter(|(_, square)| square.bar_right);
    assert!(
        barred.map(|(at, square)| (at, square.solution.as_deref())).eq([(Position::new(0, 1), Some("U"))])
    );
}

#[test]
fn a_spelling_is_kept_by_an_ipuz_file_and_reported_by_a_puz_file_if_no_clue_tells_it() {
    let mut board = Board::of("9x9", &["Aa H CELLWALL", "Ca H ICEAGE: Cold spell", "Ea H OTTER"]);
    for (word, written) in ["cell wall", "ice age", "otter"].into_iter().enumerate() {
        let spelling = Spelling::new(written, &board.words()[word].answer);
        board.set_wording(word, Wording { spelling, ..board.words()[word].wording() });
    }
    let ipuz = write_board(&board, Format::Ipuz).unwrap();
    assert_eq!((puzzle(ipuz.bytes).board(), ipuz.losses), (Ok(board.clone()), vec![]));
    assert_eq!(
        write_board(&board, Format::Puz).unwrap().losses,
        ["a .puz file cannot hold the spaces and punctuation of 1 answer: left out"]
    );
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let cases: [(&[u8], _, _); 9] = [
        (b"\n<!DOCTYPE html><p>Not found", SourceFormat::Puz, "this is a web page, not a .puz file"),
        (
            b"<?xml version=\"1.0\"?><puzzle/>",
            SourceFormat::Ipuz,
            "this is an XML document, not an .ipuz file",
        ),
        (b"From: <Saved by Blink>\r\n", SourceFormat::Ipuz, "this is a web page, not an .ipuz file"),
        (b"{\\rtf1\\ansi 5 x 7}", SourceFormat::Board, "this is a rich text document, not a board file"),
        (
            b"version https://git-lfs.github.com/spec/v1",
            SourceFormat::Puz,
            "this is a Git LFS pointer, not a .puz file",
        ),
        (b"PK\x03\x04\0", SourceFormat::Puz, "the zip archive is cut short or damaged: download it again"),
        (
            b"\x01\x02ACROSS&",
            SourceFormat::Puz,
            "this is not a .puz file, or it is cut short: it has no ACROSS&DOWN header",
        ),
        (
            b"\x7fELF\x02\x01\x01\0\0\x03",
            SourceFormat::Board,
            "this is a binary file, or UTF-16 text without a byte order mark; save it as UTF-8 text",
        ),
        (b" \n", SourceFormat::Puz, "the file is empty"),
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
    let lost = ["1 omitted cell", "1 given letter", "1 linked answer", "1 clue heading", "crypticcrossword"];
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
            if let Ok(WrittenFile { bytes, mut losses }) = write_board(&board, format) {
                losses.retain(|loss| !loss.contains("only as HTML"));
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
