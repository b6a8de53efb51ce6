//! Titles and big numbers in pixel letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Label, Pixels, font};
use crate::ui::layout::centered;
use crate::ui::{Ink, Theme};

/// Text in the largest pixel letters that fit, centred. They need 3 rows, 5 for the next size, then 8;
/// with less room the text is plain.
pub struct Banner<'a> {
    theme: &'a Theme,
    text: String,
    /// One for each character.
    inks: Vec<Ink>,
}

impl<'a> Banner<'a> {
    pub fn new(theme: &'a Theme, text: &str, ink: Ink) -> Self {
        Self::coloured(theme, text.chars().map(|character| (character, ink)))
    }

    /// A banner whose characters each have their own ink.
    pub fn coloured(theme: &'a Theme, characters: impl IntoIterator<Item = (char, Ink)>) -> Self {
        let (text, inks) = characters.into_iter().unzip();
        Self { theme, text, inks }
    }

    /// The rows needed by each size of pixel letters that fits in a width, smallest first.
    pub fn heights(&self, width: u16) -> impl Iterator<Item = u16> + use<> {
        let largest = width / (font::columns(&self.text).len() as u16).max(1);
        let has_unicode = self.theme.has_unicode();
        let scales = (1..=largest).filter(move |scale| has_unicode || scale % 2 == 0);
        scales.map(|scale| (font::HEIGHT * scale).div_ceil(2))
    }
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = font::columns(&self.text);
        let width = columns.len() as u16;
        let mut scale = (area.width / width.max(1)).min(2 * area.height / font::HEIGHT);
        if !self.theme.has_unicode() {
            // ASCII has no half blocks, so pixels must be whole rows.
            scale -= scale % 2;
        }
        if scale == 0 {
            let letter = |(letter, ink): (char, &Ink)| self.theme.span(letter.to_string(), *ink).bold();
            let line: Line = self.text.chars().zip(&self.inks).map(letter).collect();
            return Label::new(line.centered()).render(centered(area, area.width, 1), buf);
        }
        let colours: Vec<Option<Color>> = self.inks.iter().map(|ink| self.theme.lettering(*ink)).collect();
        let pixels = Pixels::new(self.theme, |x, y| {
            let column = columns[usize::from(x / scale)];
            colours[column.index].filter(|_| column.inked.get(usize::from(y / scale)) == Some(&true))
        });
        pixels.render(centered(area, width * scale, (font::HEIGHT * scale).div_ceil(2)), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::{Capabilities, Depth};

    #[test]
    fn letters_are_pixels_where_they_fit_and_else_plain() {
        let theme = testing::theme(Capabilities { depth: Depth::NoColour, ..Capabilities::FULL });
        let shown = |rows| {
            let banner = Banner::new(&theme, "10", Ink::Text);
            text_of(&testing::render(&theme, 7, rows, |area, buf| banner.render(area, buf)))
        };
        assert_eq!(shown(3), "▄█  █▀█\n █  █ █\n▀▀▀ ▀▀▀");
        assert_eq!(shown(1), "  10");
    }
}
