//! The note that fills a window in which no screen fits.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::frame::STANDARD_WINDOW;
use crate::ui::layout::centered;
use crate::ui::widgets::WrappedText;
use crate::ui::{Ink, Theme};

pub struct TooSmallNote<'a>(pub &'a Theme);

impl Widget for TooSmallNote<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.0;
        let advice = format!(
            "This window is {}x{}. Make it larger to go on, or press Ctrl-C to save and quit.",
            area.width, area.height
        );
        let needed = format!("{}x{} needed", STANDARD_WINDOW.width, STANDARD_WINDOW.height);
        let note = WrappedText::new(vec![theme.line(needed, Ink::Accent), theme.line(advice, Ink::Text)]);
        let width = area.width.min(44);
        let place = centered(area, width, note.height(width));
        note.centered().render(place, buf);
    }
}
