//! What the readers share in tying clues to cells.

use std::collections::HashMap;

use super::remarks::Remarks;
use super::solution;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::{Answer, Clue, Direction, Grid, Position, Spelling, Word};

/// A word without a clue for each run.
pub fn runs(grid: &Grid) -> Vec<Word> {
    grid.runs().into_iter().map(|(direction, cells)| Word::new(direction, cells, None)).collect()
}

/// The grid with its runs for words, and their numbers in place of any that it had.
pub fn numbered(mut grid: Grid) -> Result<Grid, Fault> {
    solution::change_squares(&mut grid, |square| square.label = None);
    let runs = runs(&grid);
    grid.with_numbered_words(runs).map_err(Fault::new)
}

/// The grid of a file without clues, with its runs for words.
pub fn unclued(grid: Grid, warnings: &mut Remarks) -> Result<Grid, Fault> {
    warnings.add("the file has no clues");
    let runs = runs(&grid);
    grid.with_numbered_words(runs).map_err(Fault::new)
}

/// The grid with these words, and with no numbers but theirs.
pub fn numbered_by_their_clues(mut grid: Grid, words: Vec<Word>) -> Result<Grid, Fault> {
    solution::change_squares(&mut grid, |square| square.label = None);
    for word in words.iter().filter(|word| !word.label.is_empty()) {
        if let Some(square) = word.cells.first().and_then(|start| grid.square_mut(*start)) {
            square.label.get_or_insert_with(|| word.label.clone());
        }
    }
    grid.with_words(words).map_err(Fault::new)
}

/// The first cell with each number.
pub fn numbered_cells(grid: &Grid) -> HashMap<&str, Position> {
    let mut numbered = HashMap::new();
    for (position, square) in grid.squares() {
        square.label.iter().for_each(|label| _ = numbered.entry(label.as_str()).or_insert(position));
    }
    numbered
}

/// Gives each word a clue in turn. A clue that is left over becomes a word without cells.
pub fn clue_in_order(
    words: &mut Vec<Word>,
    clues: impl IntoIterator<Item = Option<Clue>>,
    direction: Direction,
) {
    let mut clues = clues.into_iter();
    words.iter_mut().for_each(|word| word.clue = clues.next().flatten());
    words.extend(clues.map(|clue| Word::new(direction, Vec::new(), clue)));
}

pub fn report_unplaced(words: &[Word], warnings: &mut Remarks) {
    let unplaced = words.iter().filter(|word| word.cells.is_empty()).count();
    if unplaced > 0 {
        warnings.add(format!("the file does not say where to answer {}", text::count(unplaced, "clue")));
    }
}

/// An answer as a file writes it out, if that has the letters of these cells.
pub fn spelling(grid: &Grid, cells: &[Position], written: &str) -> Option<Spelling> {
    let letters = grid.solution_of(cells);
    // Many clues can share one answer, so it must be in proportion to its cells.
    let answer: Answer = letters.filter(|letters| written.len() <= 4 * letters.len())?.parse().ok()?;
    Spelling::new(written, &answer).filter(|spelling| bare(spelling) == bare(&answer.to_string()))
}

/// Letters and digits alone, in a form that is the same for either case, and for either capital of `i`.
pub fn bare(text: &str) -> String {
    text.to_uppercase().replace('İ', "I").chars().filter(|character| character.is_alphanumeric()).collect()
}
