//! A small picture of an attempt.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::crosswords::model::{Cell, Position};
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::games::crosswords::widgets::paper::PaperColours;
use crate::games::crosswords::widgets::{CrosswordGrid, GridLook};
use crate::ui::layout::centered;
use crate::ui::widgets::Pixels;
use crate::ui::{Ink, Theme};

/// The most pixels along the side of a cell.
const LARGEST_SCALE: u16 = 6;

/// A puzzle's shape and which of its cells are filled. It shows no letter.
pub struct PuzzleThumbnail<'a> {
    theme: &'a Theme,
    attempt: &'a SoloAttempt,
}

impl<'a> PuzzleThumbnail<'a> {
    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt) -> Self {
        Self { theme, attempt }
    }

    /// A cell can be as small as one pixel, which is half a row.
    fn render_pixels(&self, area: Rect, buf: &mut Buffer) {
        let (grid, colours) = (self.attempt.crossword().grid(), PaperColours::new(self.theme));
        let (rows, columns) = (u16::from(grid.size().rows), u16::from(grid.size().columns));
        let scale = (area.width / columns).min(2 * area.height / rows).clamp(1, LARGEST_SCALE);
        let order = self.attempt.crossword().reading_order();
        let colour = |x: u16, y: u16| {
            let cell = Position::new((y / scale) as u8, order.place((x / scale) as u8, grid.size().columns));
            match grid.cell(cell) {
                Cell::Omitted => None,
                Cell::Block => Some(colours.black),
                Cell::Open(_) if !self.attempt.entry(cell).is_empty() => Some(colours.word),
                Cell::Open(_) if (cell.row + cell.column) % 2 == 1 => Some(colours.shaded),
                Cell::Open(_) => Some(colours.white),
            }
        };
        Pixels::new(self.theme, colour)
            .render(centered(area, columns * scale, (rows * scale).div_ceil(2)), buf);
    }

    fn render_signs(&self, area: Rect, buf: &mut Buffer) {
        let (theme, grid) = (self.theme, self.attempt.crossword().grid());
        let sign = |cell, _| {
            let is_empty = self.attempt.entry(cell).is_empty();
            let (sign, ink) = if is_empty { ("□", Ink::Text) } else { ("■", Ink::Accent) };
            grid.square(cell).map(|_| theme.span(sign, ink))
        };
        let area = centered(area, 2 * u16::from(grid.size().columns), grid.size().rows.into());
        CrosswordGrid::new(theme, grid.size(), sign)
            .look(GridLook::Bare)
            .reading_order(self.attempt.crossword().reading_order())
            .render(area, buf);
    }
}

impl Widget for PuzzleThumbnail<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.theme.has_art() {
            self.render_pixels(area, buf);
        } else {
            self.render_signs(area, buf);
        }
    }
}
