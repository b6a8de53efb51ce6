//! The letters A to Z in two large sizes, for tiles of three rows and of four.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

use crate::games::crosswords::model::Board;
use crate::ui::Theme;
use crate::ui::widgets::{Pixels, is_inked};

/// The width and the height of a letter in lines.
const LINES_SIDE: u16 = 3;
/// The height of a letter in pixels, and the width of the widest.
const PIXELS_SIDE: u16 = 5;

/// A to Z, side by side.
const LINES: [&str; LINES_SIDE as usize] = [
    "╭─╮┌╮ ╭─╴╶┬╮┌─╴┌─╴╭─╴╷ ╷╶┬╴  ╷╷╭╴╷  ╭┬╮┌╮╷╭─╮┌─╮╭─╮┌─╮╭─╴╶┬╴╷ ╷╷ ╷╷ ╷╲ ╱╷ ╷╶─┐",
    "├─┤├┴╮│   ││├─ ├─ │╶┐├─┤ │   │├┴╮│  │││││││ │├─╯│╷│├┬╯╰─╮ │ │ ││╭╯│││ ╳ ╰┬╯╭─╯",
    "╵ ╵└─╯╰─╴╶┴╯└─╴╵  ╰─╯╵ ╵╶┴╴╰─╯╵ ╵└─╴╵ ╵╵╰┘╰─╯╵  ╰┼╯╵╰╴╶─╯ ╵ ╰─╯└╯ ╰┴╯╱ ╲ ╵ └─╴",
];
/// Each light line, and below it the heavy one.
const WEIGHTS: [&str; 2] = ["─│╭╮╰╯┌┐└┘├┤┬┴┼╴╶╵╷", "━┃┏┓┗┛┏┓┗┛┣┫┳┻╋╸╺╹╻"];

/// Whether all of a board's letters can be drawn large. A mix of sizes would be hard to read.
pub fn can_grow(board: &Board) -> bool {
    board.letters().all(|(_, letter)| letter.ascii().is_some_and(|ascii| ascii.is_ascii_uppercase()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    /// It takes every row of its tile.
    Lines,
    Pixels,
}

impl Font {
    /// The largest that the terminal can show in a tile, between two margins and before its gap.
    pub fn fitting(theme: &Theme, tile: Size) -> Option<Self> {
        match (tile.width, tile.height) {
            _ if !theme.has_art() => None,
            (8.., 4..) => Some(Self::Pixels),
            (6.., 3..) => Some(Self::Lines),
            _ => None,
        }
    }
}

/// A letter that is drawn from the top of its tile.
pub struct LargeLetter<'a> {
    theme: &'a Theme,
    letter: u8,
    style: Style,
    font: Font,
}

impl<'a> LargeLetter<'a> {
    /// `None` unless the text is one of A to Z.
    pub fn new(theme: &'a Theme, text: &str, style: Style, font: Font) -> Option<Self> {
        let &[letter @ b'A'..=b'Z'] = text.as_bytes() else { return None };
        Some(Self { theme, letter, style, font })
    }

    fn is_bold(&self) -> bool {
        self.style.add_modifier.contains(Modifier::BOLD)
    }

    pub fn width(&self) -> u16 {
        match self.font {
            Font::Lines => LINES_SIDE,
            Font::Pixels => PIXELS_SIDE,
        }
    }

    fn render_lines(&self, area: Rect, buf: &mut Buffer) {
        let weighted = |stroke: char| {
            let mut pairs = WEIGHTS[0].chars().zip(WEIGHTS[1].chars());
            pairs.find(|(light, _)| self.is_bold() && *light == stroke).map_or(stroke, |(_, heavy)| heavy)
        };
        let start = usize::from(self.letter - b'A') * usize::from(LINES_SIDE);
        for (line, row) in LINES.iter().zip(area.rows()) {
            for (stroke, place) in line.chars().skip(start).zip(row.positions()) {
                buf[place].set_char(weighted(stroke)).set_style(self.style);
            }
        }
    }

    /// One pixel below the top, and a narrow letter one further in. One that is not bold is paler.
    fn render_pixels(&self, area: Rect, buf: &mut Buffer) {
        let is_ink = |x: u16, y: u16| is_inked(self.letter.into(), x.into(), y.into());
        let indent = u16::from(!(0..PIXELS_SIDE).any(|y| is_ink(3, y)));
        let paleness = if self.is_bold() { 0.0 } else { 0.3 };
        let ink = self.style.fg.zip(self.style.bg).map(|(ink, paper)| self.theme.blend(ink, paper, paleness));
        let colour = |x: u16, y: u16| ink.filter(|_| x >= indent && y >= 1 && is_ink(x - indent, y - 1));
        Pixels::new(self.theme, colour).render(area, buf);
    }
}

impl Widget for LargeLetter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.font {
            Font::Lines => self.render_lines(area, buf),
            Font::Pixels => self.render_pixels(area, buf),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::widgets::LetterTile;
    use crate::testing::{self, text_of};
    use crate::ui::Surface;
    use crate::ui::theme::{Capabilities, Depth};

    fn shown(letter: &str, depth: Depth, width: u16, height: u16) -> String {
        let theme = testing::theme(Capabilities { depth, ..Capabilities::FULL });
        let tile = LetterTile::new(&theme, letter, theme.surface(Surface::Tile)).grows(true);
        text_of(&testing::render(&theme, width, height, |area, buf| tile.render(area, buf)))
    }

    #[test]
    fn a_letter_grows_with_its_tile_where_it_can_be_drawn() {
        assert_eq!(shown("H", Depth::TrueColour, 6, 3), "▟╷ ╷▙\n ├─┤\n▜╵ ╵▛");
        assert!(shown("H", Depth::TrueColour, 8, 4).starts_with(" ▄  ▄\n"));
        assert!(shown("H", Depth::TrueColour, 4, 2).contains('H'));
        assert!(shown("H", Depth::NoColour, 8, 4).contains('H'));
        assert!(shown("Ж", Depth::TrueColour, 8, 4).contains('Ж'));
    }

    #[test]
    fn no_two_letters_in_lines_look_alike() {
        let letters = ('A'..='Z').map(|letter| shown(&letter.to_string(), Depth::TrueColour, 6, 3));
        assert_eq!(letters.collect::<std::collections::BTreeSet<_>>().len(), 26);
    }

    #[test]
    fn a_board_with_any_other_letter_keeps_them_all_small() {
        assert_eq!(
            ["Aa H CAFE", "Aa H CAFÉ"].map(|word| can_grow(&Board::of("1x4", &[word]))),
            [true, false]
        );
    }
}
