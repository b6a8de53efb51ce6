//! The rules in short, beside the form.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::crosswords::table::help::IN_SHORT;
use crate::ui::widgets::{WrappedText, panel};
use crate::ui::{Ink, Theme};

/// As many whole paragraphs as fit.
pub struct HowToPlay<'a>(pub &'a Theme);

impl Widget for HowToPlay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(self.0, "How to play");
        let mut rest = block.inner(area);
        block.render(area, buf);
        for paragraph in IN_SHORT {
            let text = WrappedText::new(self.0.line(paragraph, Ink::Muted));
            let height = text.height(rest.width);
            if height > rest.height {
                break;
            }
            text.render(rest, buf);
            rest = Rect { y: rest.y + height + 1, height: rest.height.saturating_sub(height + 1), ..rest };
        }
    }
}
