//! Titles and big numbers in pixel letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{Label, Pixels, font};
use crate::ui::layout::centered;
use crate::ui::{Ink, Theme};

/// Text in the largest pixel letters that fit, centred. They need 3 rows, 5 for the next size, then 8;
/// with less room the text is plain. On the Linux console the smallest letters are double lines.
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

    /// The rows needed by each size of letters that fits in a width, smallest first.
    pub fn heights(&self, width: u16) -> impl Iterator<Item = u16> + use<> {
        let heights: Vec<u16> = self.scales(width).map(height_at).collect();
        heights.into_iter()
    }

    /// The sizes that fit in a width, as the columns of a pixel. Odd ones need half blocks, but lines can
    /// stand in for the smallest.
    fn scales(&self, width: u16) -> impl Iterator<Item = u16> {
        let largest = width / (font::columns(&self.text).len() as u16).max(1);
        (1..=largest).filter(|scale| match scale {
            1 => self.theme.has_unicode(),
            _ => scale % 2 == 0 || self.theme.has_all_glyphs(),
        })
    }

    fn render_plain(&self, area: Rect, buf: &mut Buffer) {
        let letter = |(letter, ink): (char, &Ink)| self.theme.span(letter.to_string(), *ink).bold();
        let line: Line = self.text.chars().zip(&self.inks).map(letter).collect();
        Label::new(line.centered()).render(centered(area, area.width, 1), buf);
    }

    fn render_lines(&self, area: Rect, buf: &mut Buffer) {
        let line = |y: usize| -> Line {
            let letters = self.text.chars().zip(&self.inks);
            let letters = letters.map(|(letter, ink)| self.theme.span(font::in_lines(letter)[y], *ink));
            letters.flat_map(|letter| [" ".into(), letter]).skip(1).collect()
        };
        let text: Text = (0..font::LINE_HEIGHT.into()).map(line).collect();
        let place = centered(area, text.width() as u16, font::LINE_HEIGHT);
        text.render(place, buf);
    }

    fn render_pixels(&self, scale: u16, area: Rect, buf: &mut Buffer) {
        let columns = font::columns(&self.text);
        let colours: Vec<Option<Color>> = self.inks.iter().map(|ink| self.theme.lettering(*ink)).collect();
        let pixels = Pixels::new(self.theme, |x, y| {
            let column = columns[usize::from(x / scale)];
            colours[column.index].filter(|_| column.inked.get(usize::from(y / scale)) == Some(&true))
        });
        pixels.render(centered(area, columns.len() as u16 * scale, height_at(scale)), buf);
    }
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.scales(area.width).take_while(|scale| height_at(*scale) <= area.height).last() {
            None => self.render_plain(area, buf),
            Some(1) if !self.theme.has_all_glyphs() => self.render_lines(area, buf),
            Some(scale) => self.render_pixels(scale, area, buf),
        }
    }
}

fn height_at(scale: u16) -> u16 {
    (font::HEIGHT * scale).div_ceil(2)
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

    #[test]
    fn the_linux_console_gets_double_lines_and_then_full_blocks() {
        let theme = testing::theme(Capabilities { depth: Depth::LinuxConsole, ..Capabilities::FULL });
        let shown = |text, width, rows| {
            let banner = Banner::new(&theme, text, Ink::Text);
            text_of(&testing::render(&theme, width, rows, |area, buf| banner.render(area, buf)))
        };
        let texts = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-:!"];
        let shown = [texts.map(|text| shown(text, 70, 3)).join("\n"), shown("10", 21, 8)];
        insta::assert_snapshot!(shown.join("\n"));
    }
}
