//! Bars and shading, which several formats give cell by cell.

use super::remarks::Remarks;
use crate::arcade::text;
use crate::games::crosswords::model::{Direction, Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// Puts a bar on one side of a cell, if it separates two open cells.
pub fn bar(grid: &mut Grid, position: Position, side: Side) {
    let (direction, steps) = match side {
        Side::Left => (Direction::Across, -1),
        Side::Right => (Direction::Across, 0),
        Side::Top => (Direction::Down, -1),
        Side::Bottom => (Direction::Down, 0),
    };
    let before = position.step(direction, steps).filter(|before| grid.next(*before, direction).is_some());
    match (before.and_then(|before| grid.square_mut(before)), direction) {
        (Some(square), Direction::Across) => square.bar_right = true,
        (Some(square), Direction::Down) => square.bar_below = true,
        (None, _) => {}
    }
}

/// Whether a cell of this colour looks other than it would with none.
pub fn is_tint(colour: &str, is_open: bool) -> bool {
    let usual: &[&str] = if is_open { &["fff", "ffffff", "white"] } else { &["000", "000000", "black"] };
    let colour = colour.trim().trim_start_matches('#').to_ascii_lowercase();
    !colour.is_empty() && !usual.contains(&colour.as_str())
}

/// Shows shaded cells as circles, if the grid has no others and some cell is not shaded.
pub fn shade(grid: &mut Grid, mut shaded: Vec<Position>, warnings: &mut Remarks, unread: &mut Remarks) {
    if shaded.is_empty() {
        return;
    }
    shaded.sort();
    shaded.dedup();
    unread.add(format!("the colour of {} is left out", text::count(shaded.len(), "cell")));
    shaded.retain(|position| grid.square(*position).is_some());
    if shaded.is_empty() {
        return;
    }
    let is_free = shaded.len() < grid.squares().count() && grid.squares().all(|(_, square)| !square.circled);
    let outcome = if is_free { "shown as circles" } else { "not shown" };
    warnings.add(format!("the shading of {} is {outcome}", text::count(shaded.len(), "cell")));
    for position in shaded {
        grid.square_mut(position).into_iter().for_each(|square| square.circled |= is_free);
    }
}
