//! One cell of a board, as a tile with a letter.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use super::large_letter::{Font, LargeLetter};
use crate::ui::layout::row;
use crate::ui::widgets::Pixels;
use crate::ui::{Ink, Theme, columns};

/// A tile with a letter in its middle. In an area of two rows or more it leaves a gap at its right and,
/// unless a large letter needs the room, below.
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

    /// Lets the letter grow with the tile, where the terminal can show that.
    pub fn grows(self, grows: bool) -> Self {
        Self { grows, ..self }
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

    /// Cuts the corners of a tile that has no gap below it, to set it apart from the next.
    fn render_corners(&self, face: Rect, buf: &mut Buffer) {
        let (right, bottom) = (face.right() - 1, face.bottom() - 1);
        for (corner, x, y) in
            [('▟', face.x, face.y), ('▙', right, face.y), ('▜', face.x, bottom), ('▛', right, bottom)]
        {
            buf[(x, y)].set_char(corner).set_fg(self.style.bg.unwrap_or_default());
        }
    }

    /// Fills the tile, and returns the part that can be written on. `needs_every_row` leaves no gap below.
    fn render_face(&self, area: Rect, needs_every_row: bool, buf: &mut Buffer) -> Rect {
        let mut face = area;
        if area.height > 1 {
            face.width = face.width.saturating_sub(1);
        }
        if needs_every_row {
            let (upright, across) = (face.inner(Margin::new(1, 0)), face.inner(Margin::new(0, 1)));
            [upright, across].into_iter().for_each(|part| Fill::new(" ").style(self.style).render(part, buf));
            self.render_corners(face, buf);
            return face;
        }
        if area.height > 1 {
            face.height -= 1;
            self.render_lower_edge(Rect { y: face.bottom(), height: 1, ..face }, buf);
        }
        Fill::new(" ").style(self.style).render(face, buf);
        face
    }
}

impl Widget for LetterTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        let before = columns(&self.prefix);
        let room = Size::new(area.width.saturating_sub(before), area.height);
        let font = Font::fitting(self.theme, room).filter(|_| self.grows && self.style.bg.is_some());
        let large = font.and_then(|font| LargeLetter::new(self.theme, &self.letter, self.style, font));
        let face = self.render_face(area, font == Some(Font::Lines), buf);
        if face.is_empty() {
            return;
        }
        let line = row(face, face.height / 2);
        let letter = if before + columns(&self.letter) <= line.width { &self.letter } else { "…" };
        let width = large.as_ref().map_or(columns(letter).max(1), LargeLetter::width);
        let start = line.x + line.width.saturating_sub(before + width) / 2;
        let x = (start + before).min(line.right() - 1);
        match large {
            Some(large) => large.render(Rect { x, width, ..face }, buf),
            None => _ = buf.set_stringn(x, line.y, letter, width.into(), self.style),
        }
        buf.set_stringn(start, line.y, &self.prefix, (x - start).into(), self.style);
        let mut write = |x: u16, sign: &str| {
            buf.set_stringn(x, line.y, sign, usize::from(line.right() - x), self.style);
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
    use crate::ui::theme::Capabilities;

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
