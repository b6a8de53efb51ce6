use super::checksum::checksum;
use super::raw::RawPuz;
use super::*;
use crate::games::crosswords::formats::samples::{FANCY, RING, bytes, listed, puzzle, refusal};
use crate::games::crosswords::formats::{Format, write_grid};
use crate::games::crosswords::model::{Position, Size};

fn square() -> RawPuz<'static> {
    RawPuz {
        version: *b"1.3",
        lock: 0,
        size: Size::square(2),
        kind: 1,
        state: 0,
        solution: b"ATN.",
        entries: b"A--.",
        credits: [b"Caf\xe9 \x93Two\x94", b"", b""],
        clues: vec![b"Near", b"One"],
        notes: b"Hi",
        sections: Vec::new(),
    }
}

#[test]
fn the_checksums_are_the_ones_that_puzpy_computes() {
    let file = square().bytes();
    assert_eq!(
        [&file[..2], &file[0x0e..0x18]].concat(),
        [208, 214, 0, 60, 73, 49, 31, 254, 125, 116, 165, 186]
    );
}

#[test]
fn junk_around_the_file_and_either_encoding_make_no_difference() {
    let plain = puzzle(square().bytes());
    assert_eq!((plain.grid.about.title.as_str(), plain.warnings.len()), ("Café “Two”", 0));
    assert_eq!(listed(&plain.grid), ["1H AT Near", "1V AN One"]);
    assert_eq!(puzzle([b"<!-- ACROSS&DOWN -->", &square().bytes()[..], b"\r\n"].concat()), plain);
    for version in [*b"1.2", *b"2.0"] {
        assert_eq!(
            puzzle(RawPuz { version, credits: ["Café “Two”".as_bytes(), b"", b""], ..square() }.bytes()),
            plain
        );
    }
}

#[test]
fn rebuses_circles_progress_and_any_alphabet_survive_writing() {
    for (file, version) in
        [(RING.to_owned(), b"1.3"), (RING.replace("\"A\"", "\"Ж\"").replace("moos", "♪"), b"2.0")]
    {
        let grid = puzzle(file).grid;
        let written = write_grid(&grid, Format::Puz).unwrap();
        let back = puzzle(&written.bytes);
        assert_eq!((back.grid, back.warnings, written.losses), (grid, vec![], vec![]));
        assert_eq!(&written.bytes[0x18..0x1b], version);
    }
}

#[test]
fn a_wrong_checksum_is_only_a_warning() {
    let mut file = bytes(RING, Format::Puz);
    let end = file.len() - 2;
    (file[0x34], file[end]) = (b'B', b'Q');
    let damaged = puzzle(file);
    assert_eq!(listed(&damaged.grid)[0], "1H BAT Pet & hunter");
    assert_eq!(
        damaged.warnings,
        ["the checksum is wrong, so the file may be damaged", "the checksum of the RUSR section is wrong"]
    );
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    let file = square().bytes();
    for length in 0x0e..file.len() {
        assert!(refusal(&file[..length]).starts_with("the file is cut short in its "), "{length}");
    }
    let file = bytes(RING, Format::Puz);
    assert_eq!(
        refusal(&file[..file.len() - 3]),
        "the file is cut short in its last section: download it again"
    );
}

#[test]
fn a_locked_solution_is_hidden_but_its_checksum_accepts_the_right_grid() {
    let locked =
        puzzle(RawPuz { state: LOCKED, lock: checksum(0, b"ANT"), solution: b"QZK.", ..square() }.bytes());
    assert_eq!(listed(&locked.grid), ["1H  Near", "1V  One"]);
    let accepts = |letters: &str| {
        let entry = |at: Position| letters.chars().nth(usize::from(at.row * 2 + at.column));
        locked.lock.unwrap().accepts(&locked.grid, entry)
    };
    assert_eq!(["ATN", "ANT", "AT"].map(accepts), [true, false, false]);
    assert_eq!(locked.write(Format::Puz).unwrap().losses, ["the locked solution is left out"]);
}

#[test]
fn a_grid_of_placeholders_is_no_solution() {
    let contest = RawPuz { solution: b"XXXX", entries: b"----", clues: vec![b"?"; 4], ..square() };
    assert_eq!(puzzle(contest.bytes()).warnings, ["the file has no solution, so nothing can be checked"]);
}

#[test]
fn a_diagramless_puzzle_shows_its_blocks() {
    let hidden = RawPuz { kind: 0x0401, solution: b"ATN:", entries: b"A---", ..square() };
    assert_eq!(puzzle(hidden.bytes()).grid, puzzle(square().bytes()).grid);
}

#[test]
fn a_spare_clue_is_kept_and_reported() {
    let odd = puzzle(RawPuz { clues: vec![b"Near", b"One", b"Spare"], ..square() }.bytes());
    assert_eq!(listed(&odd.grid)[2], "V  Spare");
    assert_eq!(odd.warnings, ["the file has 3 clues for 2 words, so clues may be out of place"]);
}

#[test]
fn a_grid_past_the_limit_is_refused_by_its_header() {
    let mut file = square().bytes();
    file[0x2c] = 101;
    assert_eq!(refusal(file), "the grid is 2x101, and the limit is from 1x1 to 100x100");
}

#[test]
fn what_the_format_cannot_hold_is_reported() {
    let written = puzzle(FANCY.replace("/crypticcrossword", "")).write(Format::Puz).unwrap();
    assert_eq!(listed(&puzzle(written.bytes).grid), ["1H OXUP Beast / Aloft", "1V ON", "2V PI Particle"]);
    let lost =
        ["1 bar", "1 omitted cell", "1 given letter", "1 linked answer", "1 clue heading", "this numbering"];
    assert_eq!(written.losses.len(), lost.len());
    for (loss, what) in written.losses.iter().zip(lost) {
        assert!(loss.starts_with(&format!("a .puz file cannot hold {what}: ")), "{loss}");
    }
}

#[test]
fn a_conversion_names_the_timer_the_marks_and_the_sections_that_were_not_read() {
    let losses = |sections| {
        let puzzle = puzzle(RawPuz { sections, ..square() }.bytes());
        assert!(puzzle.warnings.is_empty());
        puzzle.write(Format::Ipuz).unwrap().losses
    };
    assert!(losses(vec![(TIMER, b"0,1"), (MARKS, &[CIRCLED, 0, 0, 0])]).is_empty());
    assert_eq!(
        losses(vec![(TIMER, b"245,1"), (MARKS, &[CIRCLED | REVEALED, 0x10, 0, 0]), (*b"XTRA", b"?")]),
        [
            "the timer, at 4:05, is left out",
            "the check and reveal marks on 2 cells are left out",
            "the unknown section XTRA is left out"
        ]
    );
}
