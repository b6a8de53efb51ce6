//! Choosing a size for a list, and centring the words in it.

use super::arrangement::Arrangement;
use super::lexicon::Lexicon;
use super::search::{ParallelSearch, SearchGoal};
use crate::games::crosswords::model::{Placement, Position, Size};

pub const LARGEST: Size = Size::square(Size::BOARD_SIDE);

/// The whole lexicon, or as much of it as can be joined up, on the smallest grid that is found to hold it.
pub fn compact<'a>(lexicon: &'a Lexicon<'a>, search: &mut ParallelSearch) -> Arrangement<'a> {
    let everything = lexicon.choices().len();
    // A list that crowds the largest grid may need all the steps. Any other that will not join up has
    // words that cross nothing, and some steps are kept back for the rest.
    let is_crowded = 2 * lexicon.letters() > LARGEST.area();
    let shares = if is_crowded { 1 } else { 2 };
    let mut best = search.run(&Arrangement::new(lexicon, LARGEST), SearchGoal::Words(everything), shares);
    let wanted = best.chosen().len();
    if wanted == 0 || (is_crowded && wanted < everything) {
        return best;
    }
    let sizes = sizes_to_try(&best);
    let mut untried = &sizes[..];
    while !untried.is_empty() {
        let (middle, attempts) = (untried.len() / 2, untried.len().ilog2() as usize + 1);
        let arrangement =
            search.run(&Arrangement::new(lexicon, untried[middle]), SearchGoal::Words(wanted), attempts);
        if arrangement.chosen().len() >= wanted {
            (best, untried) = (arrangement, &untried[..middle]);
        } else {
            untried = &untried[middle + 1..];
        }
    }
    best
}

/// The squarish sizes that might hold an arrangement's words, smallest first.
fn sizes_to_try(arrangement: &Arrangement) -> Vec<Size> {
    let longest =
        arrangement.chosen().iter().map(|placed| placed.slot.cells.count_ones() as u8).max().unwrap_or(1);
    let squarish = (1..=Size::BOARD_SIDE).flat_map(|side| [Size::new(side - 1, side), Size::square(side)]);
    let mut sizes: Vec<Size> = squarish
        .map(|size| Size::new(size.rows, size.columns.max(longest)))
        .filter(|size| size.area() >= arrangement.letters() && *size != LARGEST)
        .collect();
    sizes.dedup();
    sizes
}

/// Moves words to the middle of `size`, or without one to the smallest grid around them.
pub fn centred(mut words: Vec<Placement>, size: Option<Size>) -> (Vec<Placement>, Size) {
    let extent = |of: fn(Position) -> u8| {
        let coordinates = || words.iter().flat_map(Placement::cells).map(of);
        let first = coordinates().min().unwrap_or(0);
        (first, coordinates().max().unwrap_or(0) - first + 1)
    };
    let ((top, rows), (left, columns)) = (extent(|cell| cell.row), extent(|cell| cell.column));
    let size = size.unwrap_or(Size::new(rows, columns));
    for Placement { start, .. } in &mut words {
        start.row = start.row - top + (size.rows - rows) / 2;
        start.column = start.column - left + (size.columns - columns) / 2;
    }
    (words, size)
}
