//! A coloured rectangle with a short text in its middle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};

use crate::ui::columns;
use crate::ui::layout::centered;

/// A tile, a peg or a badge.
pub struct Tile<'a> {
    text: &'a str,
    style: Style,
    fill: &'a str,
}

impl<'a> Tile<'a> {
    pub fn new(text: &'a str, style: Style) -> Self {
        Self { text, style, fill: " " }
    }

    /// The symbol around the text, in place of a blank.
    pub fn fill(self, fill: &'a str) -> Self {
        Self { fill, ..self }
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Fill::new(self.fill).style(self.style).render(area, buf);
        Span::styled(self.text, self.style).render(centered(area, columns(self.text), 1), buf);
    }
}
