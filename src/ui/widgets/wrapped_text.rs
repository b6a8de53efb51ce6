//! A paragraph that shows when it is cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget, Wrap};

/// A wrapped [`Paragraph`] whose last line ends in `…` if it does not all fit.
pub struct WrappedText<'a>(Paragraph<'a>);

impl<'a> WrappedText<'a> {
    pub fn new(text: impl Into<Text<'a>>) -> Self {
        Self(Paragraph::new(text).wrap(Wrap { trim: true }))
    }

    pub fn centered(self) -> Self {
        Self(self.0.centered())
    }

    /// The rows that it needs at this width.
    pub fn height(&self, width: u16) -> u16 {
        self.0.line_count(width).try_into().unwrap_or(u16::MAX)
    }
}

impl Widget for WrappedText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        let is_cut = !area.is_empty() && self.height(area.width) > area.height;
        self.0.render(area, buf);
        if is_cut {
            let y = area.bottom() - 1;
            let last = (area.left()..area.right()).rfind(|x| buf[(*x, y)].symbol() != " ").unwrap_or(area.x);
            let (end, style) = (last + crate::ui::columns(buf[(last, y)].symbol()), buf[(last, y)].style());
            buf[(end.min(area.right() - 1), y)].set_char('…').set_style(style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_cut_ends_in_an_ellipsis() {
        let mut buf = Buffer::empty(Rect::new(0, 0, 8, 2));
        WrappedText::new("one two three four").render(buf.area, &mut buf);
        assert_eq!(buf, Buffer::with_lines(["one two ", "three…  "]));
    }
}
