//! The lines of a puzzle's grid, for terminals whose backgrounds cannot set cells apart.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Fill, Widget};

use super::View;
use crate::games::crosswords::model::{Cell, Grid, Position};
use crate::ui::{Ink, Theme};

/// Where lines meet, by the sum of the arms: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] = [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Lines between the cells in view, heavy for bars, and none outside the puzzle's shape.
pub struct Ruling<'a> {
    pub theme: &'a Theme,
    pub view: &'a View,
    pub puzzle: &'a Grid,
}

impl Ruling<'_> {
    pub fn render(self, buf: &mut Buffer) {
        for (position, place) in self.view.cells().filter(|(position, _)| self.has_cell(*position)) {
            self.render_box(position, place, buf);
        }
        // Bars come last, because each lies on a line that a neighbour draws too.
        let heavy = self.theme.ink(Ink::Strong).not_dim();
        let [across, down] = if self.theme.has_unicode() { ["━", "┃"] } else { ["=", "H"] };
        for (position, place) in self.view.cells() {
            let Some(square) = self.puzzle.square(position) else { continue };
            if square.bar_below {
                Fill::new(across).style(heavy).render(line_below(place), buf);
            }
            if square.bar_right {
                let x = self.column_lines(place)[1];
                Fill::new(down).style(heavy).render(Rect { x, ..line_at_right(place) }, buf);
            }
        }
    }

    fn render_box(&self, Position { row, column }: Position, place: Rect, buf: &mut Buffer) {
        let thin = self.theme.ink(Ink::Faint);
        let (below, right) = (line_below(place), line_at_right(place));
        let sides = [
            ("─", Rect { y: place.y, ..below }),
            ("─", below),
            ("│", Rect { x: place.x, ..right }),
            ("│", right),
        ];
        for (line, side) in sides {
            Fill::new(line).style(thin).render(side, buf);
        }
        for (row, y) in [(row, place.y), (row + 1, place.bottom())] {
            for (column, x) in [column, column + 1].into_iter().zip(self.column_lines(place)) {
                buf[(x, y)].set_char(self.joint(row, column)).set_style(thin);
            }
        }
    }

    /// Where the lines before and after a cell stand, in the order of reading.
    fn column_lines(&self, place: Rect) -> [u16; 2] {
        self.view.order.arranged([place.x, place.right()])
    }

    /// The joint at the corner above and before a cell.
    fn joint(&self, row: u8, column: u8) -> char {
        // The row or column before the first wraps round to one far off the grid.
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let [left, right] = self.view.order.arranged([before, column]);
        let [up_left, up_right, down_left, down_right] =
            [(above, left), (above, right), (row, left), (row, right)]
                .map(|position| usize::from(self.has_cell(position.into())));
        let (up, down) = (up_left | up_right, down_left | down_right);
        let (left, right) = (up_left | down_left, up_right | down_right);
        JOINTS[up + 2 * down + 4 * left + 8 * right]
    }

    fn has_cell(&self, position: Position) -> bool {
        *self.puzzle.cell(position) != Cell::Omitted
    }
}

/// The line below a cell, without its ends.
fn line_below(place: Rect) -> Rect {
    Rect::new(place.x + 1, place.bottom(), place.width - 1, 1)
}

/// The line at a cell's right, without its ends.
fn line_at_right(place: Rect) -> Rect {
    Rect::new(place.right(), place.y + 1, 1, place.height - 1)
}
