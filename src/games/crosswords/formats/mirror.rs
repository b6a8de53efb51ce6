//! Hebrew and Arabic grids that a file stores as they look. In the model the first column is read first.

use std::cmp::Ordering;

use crate::games::crosswords::model::{Cell, Direction, Grid, Position, ReadingOrder, Size, Word};

pub fn opposite(size: Size, position: Position) -> Position {
    Position { column: ReadingOrder::RightToLeft.place(position.column, size.columns), ..position }
}

/// Whether more of the numbers in a row rise to the left than to the right.
pub fn is_numbered_from_the_right(grid: &Grid) -> bool {
    let numbers: Vec<(u8, u32)> = grid
        .squares()
        .filter_map(|(at, square)| Some((at.row, square.label.as_ref()?.parse().ok()?)))
        .collect();
    let neighbours = numbers.windows(2).filter(|pair| pair[0].0 == pair[1].0);
    mostly_fall(neighbours.map(|pair| pair[1].1.cmp(&pair[0].1)))
}

fn has_words_from_the_right(grid: &Grid) -> bool {
    let across = grid.words().iter().filter(|word| word.direction == Direction::Across);
    mostly_fall(across.filter_map(|word| Some(word.cells.get(1)?.column.cmp(&word.cells[0].column))))
}

fn mostly_fall(steps: impl Iterator<Item = Ordering>) -> bool {
    steps.map(|step| step as isize).sum::<isize>() < 0
}

/// The grid, mirrored if its script and its numbers or its words all run from the right.
pub fn in_reading_order(grid: Grid) -> Grid {
    let is_visual = grid.reading_order() == ReadingOrder::RightToLeft
        && (is_numbered_from_the_right(&grid) || has_words_from_the_right(&grid));
    if is_visual { mirrored(&grid) } else { grid }
}

pub fn mirrored(grid: &Grid) -> Grid {
    let size = grid.size();
    let cell = |position| {
        let from = opposite(size, position);
        let mut cell = grid.cell(from).clone();
        if let Cell::Open(square) = &mut cell {
            let left = from.step(Direction::Across, -1).and_then(|left| grid.square(left));
            square.bar_right = left.is_some_and(|left| left.bar_right);
        }
        cell
    };
    let word = |word: &Word| {
        let mut cells: Vec<Position> = word.cells.iter().map(|cell| opposite(size, *cell)).collect();
        // A range such as `1-5` is written from the left, whichever end the word starts at.
        if cells.windows(2).all(|pair| pair[1].step(Direction::Across, 1) == Some(pair[0])) {
            cells.reverse();
        }
        Word { cells, ..word.clone() }
    };
    Grid::new(grid.about.clone(), size, size.positions().map(cell).collect())
        .and_then(|mirrored| mirrored.with_words(grid.words().iter().map(word).collect()))
        .expect("a grid's mirror image is a grid")
}
