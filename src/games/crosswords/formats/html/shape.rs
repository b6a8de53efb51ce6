//! Which cells of a grid are printed, and how.

use std::collections::BTreeSet;

use crate::games::crosswords::model::{Cell, Direction, Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellFill {
    /// A square to write in.
    Open,
    Block,
    /// An empty cell that others enclose. Left white, their outlines would make it look like a square.
    Shaded,
}

impl CellFill {
    pub fn class(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Block => "block",
            Self::Shaded => "gap",
        }
    }
}

/// The cells that are printed, in reading order.
///
/// A sparse board is drawn as its words alone: filling its blocks would take most of the page's ink.
pub fn printed_cells(grid: &Grid) -> impl Iterator<Item = (Position, CellFill)> {
    let blocks = grid.size().positions().filter(|position| *grid.cell(*position) == Cell::Block).count();
    let has_blocks = blocks * 5 <= (blocks + grid.squares().count()) * 2;
    let own_fill = move |position| match grid.cell(position) {
        Cell::Open(_) => Some(CellFill::Open),
        Cell::Block if has_blocks => Some(CellFill::Block),
        Cell::Block | Cell::Omitted => None,
    };
    let outside = outside(grid, |position| own_fill(position).is_none());
    let inside = grid.size().positions().filter(move |position| !outside.contains(position));
    inside.map(move |position| (position, own_fill(position).unwrap_or(CellFill::Shaded)))
}

/// The empty cells from which a path of empty cells leads off the grid.
fn outside(grid: &Grid, is_empty: impl Fn(Position) -> bool) -> BTreeSet<Position> {
    let neighbours = |position| {
        let steps =
            [(Direction::Across, -1), (Direction::Across, 1), (Direction::Down, -1), (Direction::Down, 1)];
        steps.map(|(direction, steps)| grid.size().step(position, direction, steps))
    };
    let mut waiting: Vec<Position> =
        grid.size().positions().filter(|position| neighbours(*position).contains(&None)).collect();
    let mut outside = BTreeSet::new();
    while let Some(position) = waiting.pop() {
        if is_empty(position) && outside.insert(position) {
            waiting.extend(neighbours(position).into_iter().flatten());
        }
    }
    outside
}
