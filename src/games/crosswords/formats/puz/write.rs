//! From a grid to a `.puz` file.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::raw::RawPuz;
use super::strings;
use super::{BLANK, BLOCK, CIRCLED, MARKS, NO_SOLUTION, REBUS_CELLS, REBUS_ENTRIES, REBUS_TABLE, REVEALED};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::Format;
use crate::games::crosswords::formats::feature::{self, GridFeature};
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{Clue, Grid, Square, TextRun, Word};

/// Stands in the grid for what a byte cannot hold.
const PLACEHOLDER: u8 = b'X';

pub fn write(original: &Grid, losses: &mut Remarks) -> Result<Vec<u8>, Fault> {
    let grid = &unbarred(original).map_err(Fault::new)?;
    for feature in [
        GridFeature::Bar,
        GridFeature::Omitted,
        GridFeature::Given,
        GridFeature::Linked,
        GridFeature::Heading,
    ] {
        feature.report_loss(original, Format::Puz, losses);
    }
    feature::report_word_losses(original, grid, Format::Puz, losses);
    let is_solved = grid.squares().all(|(_, square)| square.solution.is_some());
    if !is_solved && grid.squares().any(|(_, square)| square.solution.is_some()) {
        losses.add("a .puz file cannot hold part of a solution: left out");
    }

    feature::report_reading_order(grid, losses);
    strings::report_spellings(original, losses);

    let strings = strings::in_order(grid, losses);
    let in_cells =
        grid.squares().flat_map(|(_, square)| [square.solution.as_ref(), written(square)]).flatten();
    let encoding = if strings.iter().chain(in_cells).all(|text| is_latin1(text)) {
        PuzEncoding::Latin1
    } else {
        PuzEncoding::Utf8
    };
    let strings: Vec<Vec<u8>> = strings.iter().map(|string| encoding.bytes(string)).collect();

    let cell_bytes = CellBytes::new(grid, encoding, is_solved)?;
    let sections = [
        (REBUS_CELLS, &cell_bytes.keys),
        (REBUS_TABLE, &cell_bytes.table),
        (MARKS, &cell_bytes.marks),
        (REBUS_ENTRIES, &cell_bytes.rebus_entries),
    ];
    if sections.iter().any(|(_, data)| data.len() > usize::from(u16::MAX)) {
        return Err(Fault::new("its rebus cells hold too much"));
    }
    let used = sections.into_iter().filter(|(_, data)| data.iter().any(|byte| *byte != 0));
    let raw = RawPuz {
        version: if encoding == PuzEncoding::Latin1 { *b"1.3" } else { *b"2.0" },
        lock: 0,
        size: grid.size(),
        kind: 1,
        state: if is_solved { 0 } else { NO_SOLUTION },
        solution: &cell_bytes.solution,
        entries: &cell_bytes.entries,
        credits: std::array::from_fn(|index| strings[index].as_slice()),
        clues: strings[3..strings.len() - 1].iter().map(Vec::as_slice).collect(),
        notes: &strings[strings.len() - 1],
        sections: used.map(|(name, data)| (name, data.as_slice())).collect(),
    };
    Ok(raw.bytes())
}

/// The grid as a reader will see it: a word for each run between blocks, with the clues that start in it.
fn unbarred(original: &Grid) -> Result<Grid, String> {
    let mut grid = original.clone();
    for position in original.size().positions() {
        if let Some(square) = grid.square_mut(position) {
            (square.bar_right, square.bar_below, square.label) = (false, false, None);
        }
    }
    let mut clues = BTreeMap::<_, Vec<&Clue>>::new();
    for word in original.words() {
        clues.entry((word.cells.first().copied(), word.direction)).or_default().extend(&word.clue);
    }
    let words = grid.runs().into_iter().map(|(direction, cells)| {
        let inside = cells.iter().filter_map(|cell| clues.get(&(Some(*cell), direction))).flatten();
        let parts: Vec<Vec<TextRun>> = inside.map(|clue| clue.runs()).collect();
        let clue = parts.join(Clue::from(" / ").runs().as_slice()).into_iter().collect();
        Word::new(direction, cells, Some(clue))
    });
    grid.with_numbered_words(words.collect())
}

fn written(square: &Square) -> Option<&String> {
    square.given.as_ref().or(square.entry.as_ref())
}

/// Version 1 is Latin-1, and opens in the most programs. Version 2 is UTF-8.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzEncoding {
    Latin1,
    Utf8,
}

/// Whether a text can be Latin-1 without being taken for UTF-8.
fn is_latin1(text: &str) -> bool {
    let bytes: Result<Vec<u8>, _> = text.chars().map(u8::try_from).collect();
    text.is_ascii() || bytes.is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
}

impl PuzEncoding {
    fn bytes(self, text: &str) -> Vec<u8> {
        match self {
            Self::Latin1 => text.chars().map(|character| character as u8).collect(),
            Self::Utf8 => text.into(),
        }
    }

    /// A cell's byte in a grid, and whether that is all of it. If not, the rest is a rebus.
    fn cell(self, letters: &str) -> (u8, bool) {
        match self.bytes(letters)[..] {
            [byte] if byte != BLOCK => (byte, true),
            _ => (
                letters
                    .nfd()
                    .next()
                    .filter(char::is_ascii_alphanumeric)
                    .map_or(PLACEHOLDER, |first| first as u8),
                false,
            ),
        }
    }
}

/// The parts of the file that describe the cells.
#[derive(Default)]
struct CellBytes {
    solution: Vec<u8>,
    entries: Vec<u8>,
    keys: Vec<u8>,
    table: Vec<u8>,
    marks: Vec<u8>,
    rebus_entries: Vec<u8>,
}

impl CellBytes {
    fn new(grid: &Grid, encoding: PuzEncoding, is_solved: bool) -> Result<Self, Fault> {
        let (mut cell_bytes, mut rebuses) = (Self::default(), Vec::<&str>::new());
        for position in grid.size().positions() {
            let (mut solution, mut entry, mut key, mut mark) = (BLOCK, BLOCK, 0, 0);
            if let Some(square) = grid.square(position) {
                (solution, entry) = (PLACEHOLDER, BLANK);
                if let Some(letters) = square.solution.as_deref().filter(|_| is_solved) {
                    let is_whole;
                    (solution, is_whole) = encoding.cell(letters);
                    key = if is_whole { 0 } else { rebus_key(&mut rebuses, letters)? };
                }
                if let Some(letters) = written(square) {
                    let is_whole;
                    (entry, is_whole) = encoding.cell(letters);
                    cell_bytes.rebus_entries.extend(if is_whole {
                        Vec::new()
                    } else {
                        encoding.bytes(letters)
                    });
                }
                mark = if square.circled { CIRCLED } else { 0 }
                    | if square.given.is_some() { REVEALED } else { 0 };
            }
            cell_bytes.solution.push(solution);
            cell_bytes.entries.push(entry);
            cell_bytes.keys.push(key);
            cell_bytes.marks.push(mark);
            cell_bytes.rebus_entries.push(0);
        }
        let table: String =
            rebuses.iter().enumerate().map(|(key, rebus)| format!("{key:2}:{rebus};")).collect();
        cell_bytes.table = encoding.bytes(&table);
        Ok(cell_bytes)
    }
}

/// One more than a rebus's place in the table, to which it is added if it is new.
fn rebus_key<'a>(rebuses: &mut Vec<&'a str>, rebus: &'a str) -> Result<u8, Fault> {
    if rebus.contains([';', ':']) {
        return Err(Fault::new(format!("the rebus {} has a colon or a semicolon", text::excerpt(rebus))));
    }
    let place = rebuses.iter().position(|other| *other == rebus).unwrap_or_else(|| {
        rebuses.push(rebus);
        rebuses.len() - 1
    });
    u8::try_from(place + 1)
        .map_err(|_| Fault::new("it has more than 255 different rebuses or unusual letters"))
}
