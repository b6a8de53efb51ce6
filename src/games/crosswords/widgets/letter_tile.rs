//! One cell of a board, as a tile with a letter.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Fill, Widget};

use super::TileFrame;
use super::large_letter::LargeLetter;
use crate::ui::layout::row;
use crate::ui::widgets::Pixels;
use crate::ui::{Ink, Theme, columns};

/// A tile with a letter in its middle. In an area of two rows or more it leaves a gap at its right and
/// below.
#[derive(Clone)]
pub struct LetterTile<'a> {
    theme: &'a Theme,
    pub letter: String,
    /// A small sign after the letter, such as its owner's.
    pub mark: Option<char>,
    pub style: Style,
    prefix: String,
    is_bracketed: bool,
    grows: bool,
    frame: Option<TileFrame>,
}

impl<'a> LetterTile<'a> {
    pub fn new(theme: &'a Theme, letter: impl Into<String>, style: Style) -> Self {
        Self {
            theme,
            letter: letter.into(),
            mark: None,
            style,
            prefix: String::new(),
            is_bracketed: false,
            grows: false,
            frame: None,
        }
    }

    /// A cell with no letter.
    pub fn empty(theme: &'a Theme) -> Self {
        Self::new(theme, '·', theme.ink(Ink::Faint))
    }

    pub fn marked(self, mark: char) -> Self {
        Self { mark: Some(mark), ..self }
    }

    /// Puts some small text before the letter, such as a count.
    pub fn after(self, prefix: String) -> Self {
        Self { prefix, ..self }
    }

    /// Lets the letter grow with the tile, where the terminal can show that. Short of that it turns bold.
    pub fn grows(self, grows: bool) -> Self {
        Self { grows, ..self }
    }

    /// The frame that it has if it is tall, and the terminal has no backgrounds to give it a shape.
    pub fn framed(self, frame: TileFrame) -> Self {
        Self { frame: Some(frame), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Puts the tile in brackets, which tell a cursor from other reversed tiles where there is no colour.
    pub fn bracketed(self, is_bracketed: bool) -> Self {
        Self { is_bracketed, ..self }
    }

    /// Colours the upper half of the gap's row, so that the gaps are as wide across as down.
    fn render_lower_edge(&self, area: Rect, buf: &mut Buffer) {
        if let Some(colour) = self.style.bg.filter(|_| self.theme.has_art()) {
            Pixels::new(self.theme, |_, y| (y == 0).then_some(colour)).render(area, buf);
        }
    }

    /// Fills the tile. Returns the part that can be written on, and the style to write in.
    fn render_face(&self, area: Rect, buf: &mut Buffer) -> (Rect, Style) {
        let mut face = area;
        if area.height > 1 {
            face.width = face.width.saturating_sub(1);
            let is_framed = area.height >= TileFrame::HEIGHT && !self.theme.has_surfaces();
            if let Some(frame) = self.frame.filter(|_| is_framed) {
                return frame.render(self.theme, self.style, face, buf);
            }
            face.height -= 1;
            self.render_lower_edge(Rect { y: face.bottom(), height: 1, ..face }, buf);
        }
        // Only the letter's row is underlined.
        Fill::new(" ").style(self.style.remove_modifier(Modifier::UNDERLINED)).render(face, buf);
        buf.set_style(row(face, face.height / 2), self.style);
        let is_bold = self.grows && face.height > 1 && self.theme.has_surfaces();
        (face, if is_bold { self.style.bold() } else { self.style })
    }
}

impl Widget for LetterTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        let before = columns(&self.prefix);
        let large =
            LargeLetter::new(self.theme, &self.letter, self.style, area.as_size()).filter(|_| self.grows);
        let (face, style) = self.render_face(area, buf);
        if face.is_empty() {
            return;
        }
        let line = row(face, face.height / 2);
        let letter = if before + columns(&self.letter) <= line.width { &self.letter } else { "…" };
        let width = if large.is_some() { LargeLetter::SIDE } else { columns(letter).max(1) };
        let start = line.x + line.width.saturating_sub(before + width) / 2;
        let x = (start + before).min(line.right() - 1);
        match large {
            Some(large) => large.render(Rect { x, width, ..face }, buf),
            None => _ = buf.set_stringn(x, line.y, letter, width.into(), style),
        }
        buf.set_stringn(start, line.y, &self.prefix, (x - start).into(), style);
        let mut write = |x: u16, sign: &str| {
            buf.set_stringn(x, line.y, sign, usize::from(line.right() - x), style);
        };
        if let Some(mark) = self.mark {
            write(x + width, mark.encode_utf8(&mut [0; 4]));
        }
        if self.is_bracketed && line.width >= width + 2 {
            write(line.x, "[");
            write(line.right() - 1, "]");
        } else if self.is_bracketed {
            write(line.right() - 1, "<");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::{Capabilities, Depth};

    #[test]
    fn without_backgrounds_a_tall_tile_has_its_frame() {
        let shown = |depth, frame| {
            let theme = testing::theme(Capabilities { depth, ..Capabilities::FULL });
            let tile = LetterTile::new(&theme, 'A', Style::new()).marked('*').framed(frame);
            text_of(&testing::render(&theme, 6, 3, |area, buf| tile.render(area, buf)))
        };
        assert_eq!(shown(Depth::NoColour, TileFrame::Faint), "╭───╮\n│ A*│\n╰───╯");
        assert_eq!(shown(Depth::NoColour, TileFrame::Double), "╔═══╗\n║ A*║\n╚═══╝");
        assert_eq!(shown(Depth::NoColour, TileFrame::Solid), "▗▄▄▄▖\n▐ A*▌\n▝▀▀▀▘");
        assert_eq!(shown(Depth::Indexed, TileFrame::Double).trim(), "A*");
    }

    #[test]
    fn the_mark_and_the_brackets_take_what_room_there_is() {
        let theme = testing::theme(Capabilities::FULL);
        let marked = LetterTile::new(&theme, 'A', Style::new()).marked('*');
        let shown = |tile: LetterTile, width| {
            text_of(&testing::render(&theme, width, 1, |area, buf| tile.render(area, buf)))
        };
        assert_eq!([1, 2, 3].map(|width| shown(marked.clone(), width)), ["A", "A*", " A*"]);
        assert_eq!(
            [2, 3, 5].map(|width| shown(marked.clone().bracketed(true), width)),
            ["A<", "[A]", "[ A*]"]
        );
        let wide = LetterTile::new(&theme, '山', Style::new()).bracketed(true);
        assert_eq!([3, 4].map(|width| shown(wide.clone(), width)), ["山<", "[山]"]);
        assert_eq!(shown(wide.bracketed(false), 1), "…");
    }
}
