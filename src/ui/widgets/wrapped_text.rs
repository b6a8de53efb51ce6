//! A paragraph that shows when it is cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthChar;

use crate::ui::text::is_uncounted_vowel;
use crate::ui::{bidi, columns};

/// A wrapped [`Paragraph`] whose last line ends in `…` if it does not all fit.
pub struct WrappedText<'a> {
    paragraph: Paragraph<'a>,
    /// Several lines of right-to-left text start at the right edge.
    starts_at_right: bool,
    /// Where the vowel signs are that take a column more than the paragraph reckons, in its columns.
    uncounted: Vec<usize>,
}

impl<'a> WrappedText<'a> {
    pub fn new(text: impl Into<Text<'a>>) -> Self {
        let text = text.into();
        let spans = text.iter().flatten().map(|span| &*span.content);
        let content: String = if spans.clone().all(str::is_ascii) { String::new() } else { spans.collect() };
        Self {
            starts_at_right: bidi::starts_at_right(&content),
            uncounted: uncounted_places(&content),
            paragraph: Paragraph::new(text).wrap(Wrap { trim: true }),
        }
    }

    pub fn centered(self) -> Self {
        Self { paragraph: self.paragraph.centered(), starts_at_right: false, ..self }
    }

    /// The rows that it needs at this width.
    pub fn height(&self, width: u16) -> u16 {
        self.paragraph.line_count(self.wrapping_width(width)).try_into().unwrap_or(u16::MAX)
    }

    /// Leaves room for as many uncounted signs as any line may have. Each follows a counted column.
    fn wrapping_width(&self, width: u16) -> u16 {
        let in_line = |(index, start): (usize, &usize)| {
            self.uncounted[index..].partition_point(|place| place - start < width.into())
        };
        let most = self.uncounted.iter().enumerate().map(in_line).max().unwrap_or(0);
        width - most.min(usize::from(width / 2)) as u16
    }
}

fn uncounted_places(text: &str) -> Vec<usize> {
    let (mut places, mut column) = (Vec::new(), 0);
    for character in text.chars() {
        column += character.width().unwrap_or(0);
        places.extend(is_uncounted_vowel(character).then_some(column));
    }
    places
}

impl Widget for WrappedText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        let (height, width) = (self.height(area.width), self.wrapping_width(area.width));
        let paragraph =
            if self.starts_at_right && height > 1 { self.paragraph.right_aligned() } else { self.paragraph };
        paragraph.render(Rect { width, ..area }, buf);
        if !area.is_empty() && height > area.height {
            let y = area.bottom() - 1;
            let last = (area.left()..area.right()).rfind(|x| buf[(*x, y)].symbol() != " ").unwrap_or(area.x);
            let (end, style) = (last + columns(buf[(last, y)].symbol()), buf[(last, y)].style());
            buf[(end.min(area.right() - 1), y)].set_char('…').set_style(style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, from_right, text_of};
    use crate::ui::theme::Capabilities;

    fn shown(text: &str, width: u16) -> String {
        let theme = testing::theme(Capabilities::FULL);
        text_of(&testing::render(&theme, width, 2, |area, buf| WrappedText::new(text).render(area, buf)))
    }

    #[test]
    fn right_to_left_lines_go_down_in_order_from_the_right_edge() {
        assert_eq!(
            shown("יום טוב מאוד", 8),
            format!(" {}\n    {}", from_right("יום טוב"), from_right("מאוד"))
        );
    }

    #[test]
    fn tamil_loses_no_letter_at_the_end_of_a_line() {
        assert_eq!(shown("ராஜா பாடல்", 8), "ராஜா\nபாடல்");
    }

    #[test]
    fn text_that_is_cut_ends_in_an_ellipsis() {
        let mut buf = Buffer::empty(Rect::new(0, 0, 8, 2));
        WrappedText::new("one two three four").render(buf.area, &mut buf);
        assert_eq!(buf, Buffer::with_lines(["one two ", "three…  "]));
    }
}
