//! One line of text that shows when it is cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

/// A [`Line`] that ends in `…` where it does not fit. Use it for text of any length, such as a name.
pub struct Label<'a>(Line<'a>);

impl<'a> Label<'a> {
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self(line.into())
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        if area.is_empty() || self.0.width() <= area.width.into() {
            return self.0.render(area, buf);
        }
        let style = self.0.spans.last().map_or(self.0.style, |span| self.0.style.patch(span.style));
        self.0.left_aligned().render(Rect { width: area.width - 1, ..area }, buf);
        buf[(area.right() - 1, area.y)].set_char('…').set_style(style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_ends_in_an_ellipsis_even_in_mid_character() {
        for (text, shown) in [("abcdefgh", "abcdefgh"), ("abcdefghi", "abcdefg…"), ("山田太郎様", "山田太 …")]
        {
            let mut buf = Buffer::empty(Rect::new(0, 0, 8, 1));
            Label::new(Line::from(text).centered()).render(buf.area, &mut buf);
            assert_eq!(buf, Buffer::with_lines([shown]));
        }
    }
}
