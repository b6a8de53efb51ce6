//! From a `.puz` file to a grid.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::Duration;

use encoding_rs::WINDOWS_1252;

use super::raw::RawPuz;
use super::{
    BLANK, BLOCK, CIRCLED, HIDDEN_BLOCK, LOCKED, MARKS, NO_SOLUTION, REBUS_CELLS, REBUS_ENTRIES, REBUS_TABLE,
    SECTIONS, SolutionChecksum, TIMER,
};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::markup::{self, MarkupReader};
use crate::games::crosswords::formats::remarks::{self, Remarks};
use crate::games::crosswords::formats::{normalize, solution, words};
use crate::games::crosswords::model::{About, Cell, Direction, Grid, Square, Word};

/// The header's flag for a puzzle whose solver is meant to find the blocks.
const DIAGRAMLESS: u16 = 0x0400;

/// Reads a file that starts with its header. `unread` collects what it holds beyond the grid.
pub fn read(
    file: &[u8],
    warnings: &mut Remarks,
    unread: &mut Remarks,
) -> Result<(Grid, Option<SolutionChecksum>), Fault> {
    let raw = RawPuz::parse(file, warnings)?;
    report_unread(&raw, unread);
    if raw.kind & DIAGRAMLESS != 0 {
        warnings.add(remarks::DIAGRAMLESS);
    }
    let mut reader = MarkupReader::default();
    let mut field = |bytes| reader.plain(&markup::html_of(&decoded(bytes)));
    let [title, author, copyright] = raw.credits.map(|credit| normalize::line(&field(credit)));
    let about = About { title, author, copyright, notes: normalize::lines(&field(raw.notes)) };
    let mut grid = Grid::new(about, raw.size, cells(&raw, warnings)?).map_err(Fault::new)?;
    if raw.state & (LOCKED | NO_SOLUTION) != 0 || solution::is_placeholder(&grid) {
        solution::remove(&mut grid);
    }
    let grid = with_clues(grid, &raw.clues, &mut reader, warnings).map_err(Fault::new)?;
    reader.report(unread);
    Ok((grid, (raw.state & LOCKED != 0).then_some(SolutionChecksum(raw.lock))))
}

fn report_unread(raw: &RawPuz, unread: &mut Remarks) {
    let seconds = decoded(raw.section(TIMER)).split(',').next().and_then(|time| time.trim().parse().ok());
    if let Some(seconds @ 1..) = seconds {
        unread.add(format!("the timer, at {}, is left out", text::clock(Duration::from_secs(seconds))));
    }
    let marked = raw.section(MARKS).iter().filter(|mark| **mark & !CIRCLED != 0).count();
    if marked > 0 {
        unread.add(format!("the check and reveal marks on {} are left out", text::count(marked, "cell")));
    }
    for (name, _) in raw.sections.iter().filter(|(name, _)| !SECTIONS.contains(name)) {
        unread.add(format!("the unknown section {} is left out", name.escape_ascii()));
    }
}

/// Version 1 is meant to be Latin-1 and version 2 UTF-8, but writers mix them up, so the bytes decide.
fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// The clues of a grid that was read from this file, in the order of its words, with their tags as text.
pub fn literal_clues(file: &[u8], grid: &Grid) -> Result<Vec<String>, Fault> {
    let raw = RawPuz::parse(file, &mut Remarks::default())?;
    let mut in_file: Vec<usize> = (0..grid.words().len()).collect();
    let place = |word: &Word| (word.cells.is_empty(), word.cells.first().copied(), word.direction);
    in_file.sort_by_key(|word| place(&grid.words()[*word]));
    let mut clues = vec![String::new(); in_file.len()];
    for (word, clue) in in_file.into_iter().zip(&raw.clues) {
        clues[word] = normalize::line(&decoded(clue));
    }
    Ok(clues)
}

fn cells(raw: &RawPuz, warnings: &mut Remarks) -> Result<Vec<Cell>, Fault> {
    let table = decoded(raw.section(REBUS_TABLE));
    let pairs = table.split(';').filter_map(|pair| pair.split_once(':'));
    let table: BTreeMap<u8, &str> =
        pairs.filter_map(|(key, rebus)| Some((key.trim().parse().ok()?, rebus))).collect();
    let (keys, marks) = (raw.section(REBUS_CELLS), raw.section(MARKS));
    let mut rebus_entries = raw.section(REBUS_ENTRIES).split(|byte| *byte == 0);
    let (mut cells, mut unlisted) = (Vec::new(), 0);
    for (index, (&solution, &entry)) in raw.solution.iter().zip(raw.entries).enumerate() {
        let rebus_entry = normalize::name(&decoded(rebus_entries.next().unwrap_or_default()))?;
        if solution == BLOCK || solution == HIDDEN_BLOCK && (raw.kind & DIAGRAMLESS != 0 || entry == solution)
        {
            cells.push(Cell::Block);
            continue;
        }
        let rebus = keys.get(index).and_then(|key| key.checked_sub(1)).map(|key| table.get(&key));
        unlisted += usize::from(rebus == Some(None));
        let is_written = ![BLANK, BLOCK, HIDDEN_BLOCK].contains(&entry);
        cells.push(Cell::Open(Square {
            solution: normalize::name(rebus.flatten().copied().unwrap_or(&decoded(&[solution])))?,
            entry: rebus_entry.or(normalize::name(&decoded(&[entry]))?.filter(|_| is_written)),
            circled: marks.get(index).is_some_and(|mark| mark & CIRCLED != 0),
            ..Square::default()
        }));
    }
    if unlisted > 0 {
        warnings.add(format!("only the first letter is given for {}", text::count(unlisted, "rebus cell")));
    }
    Ok(cells)
}

/// The clues come in the order of the runs, with nothing else to tie them to the grid.
fn with_clues(
    grid: Grid,
    clues: &[&[u8]],
    reader: &mut MarkupReader,
    warnings: &mut Remarks,
) -> Result<Grid, String> {
    let mut words = words::runs(&grid);
    let runs = words.len();
    if runs != clues.len() {
        let (clues, words) = (text::count(clues.len(), "clue"), text::count(runs, "word"));
        warnings.add(format!("the file has {clues} for {words}, so clues may be out of place"));
    }
    let clues = clues.iter().map(|clue| reader.clue(&markup::html_of(&decoded(clue))));
    words::clue_in_order(&mut words, clues, Direction::Down);
    let spare = words.split_off(runs);
    let grid = grid.with_numbered_words(words)?;
    let words = [grid.words(), &spare].concat();
    grid.with_words(words)
}
