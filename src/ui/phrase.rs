//! The stretches of a drawn row that are one text, within which the last pass may move cells.

use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::Modifier;

/// Tags the cells that are part of no phrase. Nothing blinks, and the last pass takes the tag off.
pub const FIXED: Modifier = Modifier::RAPID_BLINK;
const EMPHASIS: Modifier = Modifier::ITALIC.union(Modifier::BOLD);

/// The cells of the phrase that `cells` start with, or 0. It ends before a fixed cell, a line, block or
/// pointer, two blanks or another colour, and has no blank at either end.
pub fn length(cells: &[Cell]) -> usize {
    let look = |cell: &Cell| (cell.fg, cell.bg, cell.modifier - EMPHASIS);
    let (mut x, mut end) = (0, 0);
    while let Some(cell) = cells.get(x).filter(|cell| look(cell) == look(&cells[0]) && !is_boundary(cell)) {
        if cell.symbol() == " " && (x == 0 || x > end) {
            break;
        }
        x += usize::from(cell.cell_width()).max(1);
        if cell.symbol() != " " {
            end = x;
        }
    }
    end.min(cells.len())
}

fn is_boundary(cell: &Cell) -> bool {
    cell.modifier.contains(FIXED)
        || cell.symbol().starts_with(|first| matches!(first, '\u{2500}'..='\u{25ff}'))
}
