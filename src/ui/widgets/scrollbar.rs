//! The scroll bar of every list and text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use crate::ui::{Ink, Theme};

/// A [`Scrollbar`] in the theme, down the last column of its area. It shows only if something is hidden.
pub struct VerticalScrollbar<'a> {
    theme: &'a Theme,
    first: usize,
    shown: usize,
    total: usize,
}

impl<'a> VerticalScrollbar<'a> {
    /// For a view of `shown` out of `total` lines, starting at `first`.
    pub fn new(theme: &'a Theme, first: usize, shown: usize, total: usize) -> Self {
        Self { theme, first, shown, total }
    }
}

impl Widget for VerticalScrollbar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        if self.shown >= self.total || area.is_empty() {
            return;
        }
        let mut state = ScrollbarState::new(self.total - self.shown + 1)
            .viewport_content_length(self.shown)
            .position(self.first);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .track_style(self.theme.ink(Ink::Faint))
            .thumb_style(self.theme.ink(Ink::Muted).not_dim())
            .render(area, buf, &mut state);
    }
}
