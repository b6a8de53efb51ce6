//! Pixel art. A cell holds two pixels, one above the other, which makes them about square.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use crate::ui::Theme;

/// A picture as wide as its area and twice as high, given as the colour of each pixel. `None` leaves
/// what is beneath. In a theme without art, only a silhouette is sure to show.
pub struct Pixels<'a, F> {
    theme: &'a Theme,
    colour: F,
}

impl<'a, F: FnMut(u16, u16) -> Option<Color>> Pixels<'a, F> {
    pub fn new(theme: &'a Theme, colour: F) -> Self {
        Self { theme, colour }
    }
}

impl<F: FnMut(u16, u16) -> Option<Color>> Widget for Pixels<'_, F> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let full = if self.theme.has_unicode() { "█" } else { "#" };
        let [upper, lower] = if self.theme.has_all_glyphs() { ["▀", "▄"] } else { ["\"", ","] };
        let has_art = self.theme.has_art();
        for position in area.intersection(buf.area).positions() {
            let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
            let cell = &mut buf[position];
            let (symbol, fg, bg) = match ((self.colour)(x, y), (self.colour)(x, y + 1)) {
                (None, None) => continue,
                // Two pictures may share a cell, each with its half.
                (Some(top), None) if cell.symbol() == "▄" => (lower, cell.fg, top),
                (None, Some(bottom)) if cell.symbol() == "▀" => (lower, bottom, cell.fg),
                (Some(top), None) => (upper, top, cell.bg),
                (None, Some(bottom)) => (lower, bottom, cell.bg),
                (Some(top), Some(_)) if !has_art => (full, top, cell.bg),
                // A background fills the whole cell, where a block character may leave seams.
                (Some(top), Some(bottom)) if top == bottom => (" ", top, top),
                (Some(top), Some(bottom)) => (lower, bottom, top),
            };
            cell.set_symbol(symbol).set_fg(fg).set_bg(bg).modifier = Modifier::empty();
        }
    }
}
