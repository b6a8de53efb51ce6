//! What is done to the letters that a file gives for its cells.

use unicode_normalization::UnicodeNormalization;

use super::remarks::Remarks;
use crate::arcade::text;
use crate::games::crosswords::model::{Casing, Grid, Square};

/// Puts every cell in capitals. Which capital an `i` has depends on the whole puzzle, so this comes last.
pub fn capitalize(grid: &mut Grid) {
    let casing = casing(grid);
    change_squares(grid, |square| {
        for letters in [&mut square.solution, &mut square.given, &mut square.entry].into_iter().flatten() {
            *letters = casing.prepare(letters).to_uppercase().nfc().collect();
        }
    });
}

/// Turkish if a cell has one of its own letters, or a third of the clues do: a single name is not enough.
fn casing(grid: &Grid) -> Casing {
    let is_turkish = |text: &str| text.contains(['ı', 'İ', 'ğ', 'Ğ']);
    let in_cells = grid.squares().filter_map(|(_, square)| square.solution.as_deref()).any(is_turkish);
    let clues = grid.words().iter().filter(|word| word.clue.as_deref().is_some_and(is_turkish)).count();
    if in_cells || clues * 3 > grid.words().len() { Casing::Turkish } else { Casing::Usual }
}

/// Contest puzzles fill the solution with one placeholder, and do not always say so.
pub fn is_placeholder(grid: &Grid) -> bool {
    let is_all = |placeholder: &str| {
        let is_it = |letters: &str| letters.eq_ignore_ascii_case(placeholder);
        grid.squares().all(|(_, square)| square.solution.as_deref().is_some_and(is_it))
    };
    grid.squares().count() > 3 && ["X", "-", "?"].into_iter().any(is_all)
}

pub fn remove(grid: &mut Grid) {
    change_squares(grid, |square| square.solution = None);
}

pub fn report_gaps(grid: &Grid, warnings: &mut Remarks) {
    match grid.squares().filter(|(_, square)| square.solution.is_none()).count() {
        0 => {}
        all if all == grid.squares().count() => {
            warnings.add("the file has no solution, so nothing can be checked");
        }
        some => warnings
            .add(format!("the solution leaves out {}, which cannot be checked", text::count(some, "cell"))),
    }
}

pub fn report_alternatives(cells: usize, warnings: &mut Remarks) {
    if cells > 0 {
        warnings
            .add(format!("only the first of several solutions is kept for {}", text::count(cells, "cell")));
    }
}

pub fn change_squares(grid: &mut Grid, change: impl Fn(&mut Square)) {
    for position in grid.size().positions() {
        grid.square_mut(position).into_iter().for_each(&change);
    }
}
