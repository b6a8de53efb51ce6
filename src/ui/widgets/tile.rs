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
    fill: Fill<'a>,
}

impl<'a> Tile<'a> {
    pub fn new(text: &'a str, style: Style) -> Self {
        Self { text, style, fill: Fill::new(" ").style(style) }
    }

    /// What is around the text, in place of blanks in its style.
    pub fn fill(self, fill: Fill<'a>) -> Self {
        Self { fill, ..self }
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.fill.render(area, buf);
        Span::styled(self.text, self.style).render(centered(area, columns(self.text), 1), buf);
    }
}
