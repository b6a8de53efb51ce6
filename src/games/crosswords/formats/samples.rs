//! Small files, and ways to look at them, for the tests of every format.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Format, Puzzle, markup, read, write_grid};
use crate::arcade::Dice;
use crate::games::crosswords::model::{
    Answer, Board, Direction, Grid, Letter, Placement, Position, Size, Word,
};

pub const ANIMALS: &str = "5 x 7
Ab H TIGER
Ad V GOAT

  a b c d e f g
A   T I G E R
B       O
C       A
D       T
E
";

/// A ring of four words with a rebus, a circle, progress and text beyond ASCII.
pub const RING: &str = r##"{
  "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
  "title": "Ring", "author": "Zo&euml;", "copyright": "© 2026", "notes": "One<br>Two",
  "dimensions": {"width": 3, "height": 3},
  "puzzle": [[1, 0, 2], [{"cell": 0, "style": {"shapebg": "circle"}}, "#", 0], [3, 0, 0]],
  "solution": [["C", "A", "T"], ["O", "#", "OW"], ["W", "I", "N"]],
  "saved": [["C", 0, 0], [0, "#", "OO"], [0, 0, 0]],
  "clues": {"Across": [[1, "Pet &amp; hunter"], [3, "Come first"]], "Down": [[1, "It moos"], [2, "Small city"]]}
}"##;

/// Bars, an omitted cell, a given letter, a heading and a linked answer.
pub const FANCY: &str = r##"ipuz({
  "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword/crypticcrossword#1"],
  "dimensions": {"width": 4, "height": 2}, "styles": {"wall": {"barred": "L"}},
  "puzzle": [[1, 0, {"cell": 2, "style": "wall"}, 3], [{"value": "n"}, "#", null, 0]],
  "solution": [["O", "X", "U", "P"], ["N", "#", null, "I"]],
  "clues": {
    "Across:Waagerecht": [[1, "Beast"], [2, "Aloft"]],
    "Down": [{"number": 3, "clue": "Particle", "continued": [{"direction": "Down", "number": "1"}]}]
  }
});"##;

/// [`RING`] without its progress, in each of the formats that are only read.
pub const RING_JPZ: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Ring</title><creator>Zoë</creator><copyright>© 2026</copyright>
  <description>One<br/>Two</description></metadata>
<crossword><grid width="3" height="3">
  <cell x="1" y="1" solution="C" number="1"/><cell x="2" y="1" solution="A"/><cell x="3" y="1" solution="T" number="2"/>
  <cell x="1" y="2" solution="O" background-shape="circle"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="OW"/>
  <cell x="1" y="3" solution="W" number="3"/><cell x="2" y="3" solution="I"/><cell x="3" y="3" solution="N"/>
</grid>
<word id="1" x="1-3" y="1"/><word id="2" x="1-2" y="3"><cells x="3" y="3"/></word>
<word id="3" x="1" y="1-3"/><word id="4"><cells x="3" y="1"/><cells x="3" y="2-3"/></word>
<clues><title><b>Across</b></title>
  <clue word="1" number="1">Pet &amp; hunter</clue><clue word="2" number="3">Come first</clue></clues>
<clues><title>Down</title>
  <clue word="3" number="1">It moos</clue><clue word="4" number="2">Small city</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>
"#;

pub const RING_XD: &str = "Title: Ring
Author: Zoë
Copyright: © 2026
Rebus: 1=OW


CAT
o#1
WIN


A1. Pet & hunter ~ CAT
A3. Come first ~ WIN

D1. It moos ~ COW
D2. Small city ~ TOWN


One
Two
";

pub const RING_TEXT: &str = "<ACROSS PUZZLE V2>
<TITLE>
\tRing
<AUTHOR>
\tZoë
<COPYRIGHT>
\t© 2026
<SIZE>
\t3x3
<GRID>
\tCAT
\to.1
\tWIN
<REBUS>
\tMARK;
\t1:OW:O
<ACROSS>
\tPet & hunter
\tCome first
<DOWN>
\tIt moos
\tSmall city
<NOTEPAD>
One
Two
";

/// A zip archive of named files.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A file with each text replaced once.
pub fn edited(file: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(file.to_owned(), |file, (old, new)| {
        assert!(file.contains(old), "{old}");
        file.replacen(old, new, 1)
    })
}

/// Each clue as HTML.
pub fn styled(grid: &Grid) -> Vec<String> {
    grid.words().iter().filter_map(|word| word.clue.as_ref()).map(markup::html).collect()
}

/// What a conversion to `.ipuz`, which holds any grid, reports.
pub fn unread(puzzle: &Puzzle) -> Vec<String> {
    puzzle.write(Format::Ipuz).unwrap().losses
}

pub fn puzzle(file: impl AsRef<[u8]>) -> Puzzle {
    read(file.as_ref(), None).unwrap()
}

pub fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref(), None).unwrap_err().to_string()
}

pub fn bytes(file: &str, format: Format) -> Vec<u8> {
    write_grid(&puzzle(file).grid, format).unwrap().bytes
}

/// A line such as `1H CAT Pet` for each word.
pub fn listed(grid: &Grid) -> Vec<String> {
    let line = |word: &Word| {
        let (answer, clue) =
            (grid.answer(word).unwrap_or_default(), word.clue.as_deref().unwrap_or_default());
        format!("{}{} {answer} {clue}", word.label, word.direction.letter()).trim().to_owned()
    };
    grid.words().iter().map(line).collect()
}

/// One line made of whatever a format might take for its own syntax.
pub fn awkward_text(dice: &mut Dice) -> String {
    let pieces: Vec<&str> =
        " |\u{a0}|:|=|\"|\\|#|//|[clues 2]|Aa H OX|title|<b>|</b>|&amp;|<|é|Ã©|猫|word|;|n|(3)|{"
            .split('|')
            .collect();
    (0..dice.below(6)).map(|_| *dice.pick(&pieces).unwrap()).collect()
}

/// Any board that the model allows, with words that touch, repeat and have one letter, and no clues.
pub fn random_board(dice: &mut Dice) -> Board {
    let size = Size::new(dice.within(1..=26) as u8, dice.within(1..=26) as u8);
    let alphabet: Vec<char> = dice.pick(&["AH", "ABHV", "AÑÜ", "AЖΩ"]).unwrap().chars().collect();
    let mut board = Board::new(size).unwrap();
    for _ in 0..dice.below(40) {
        let start = Position::new(dice.below(size.rows.into()) as u8, dice.below(size.columns.into()) as u8);
        let direction = *dice.pick(&[Direction::Across, Direction::Down]).unwrap();
        let answer = match dice.below(10) {
            0 => dice.pick(&["TITLE", "NOTES"]).unwrap().parse().unwrap(),
            _ => Answer::new((0..dice.within(1..=5)).filter_map(|_| Letter::new(*dice.pick(&alphabet)?)))
                .unwrap(),
        };
        let word = Placement::new(start, direction, answer);
        if board.check(&word).is_ok() {
            board.place(word).unwrap();
        }
    }
    board
}
