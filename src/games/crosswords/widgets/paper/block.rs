//! One block of a puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};

use super::{Highlight, PaperColours};
use crate::games::crosswords::widgets::GridLook;
use crate::ui::layout::centered;

/// A block that stands out has a `#` on the highlight's colour, between brackets under the cursor.
pub struct PaperBlock<'a> {
    pub colours: &'a PaperColours<'a>,
    pub highlight: Highlight,
}

impl Widget for PaperBlock<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let line = u16::from(GridLook::is_ruled(self.colours.theme, area.as_size()));
        let inside = Rect::new(area.x + line, area.y + line, area.width - line, area.height - line);
        let (symbol, style) = self.colours.block();
        Fill::new(symbol).style(style).render(inside, buf);
        let sign = match self.highlight {
            Highlight::None => return,
            Highlight::Cursor if inside.width > 2 => "[#]",
            _ => "#",
        };
        let style = self.colours.background(self.highlight, false, false, 0.0).not_dim();
        Span::styled(sign, style).render(centered(inside, sign.len() as u16, 1), buf);
    }
}
