//! One cell of a board, as a tile with a letter.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use crate::ui::layout::row;
use crate::ui::widgets::Pixels;
use crate::ui::{Ink, Theme, columns};

/// A tile with a letter in its middle. In an area of two rows or more it leaves a gap at its right and below.
#[derive(Clone)]
pub struct LetterTile<'a> {
    theme: &'a Theme,
    pub letter: String,
    /// A small sign after the letter, such as its owner's.
    pub mark: Option<char>,
    pub style: Style,
    is_bracketed: bool,
}

impl<'a> LetterTile<'a> {
    pub fn new(theme: &'a Theme, letter: impl Into<String>, style: Style) -> Self {
        Self { theme, letter: letter.into(), mark: None, style, is_bracketed: false }
    }

    /// A cell with no letter.
    pub fn empty(theme: &'a Theme) -> Self {
        Self::new(theme, '·', theme.ink(Ink::Faint))
    }

    pub fn marked(self, mark: char) -> Self {
        Self { mark: Some(mark), ..self }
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
}

impl Widget for LetterTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut face = area.intersection(buf.area);
        if face.height > 1 {
            face = Rect { width: face.width.saturating_sub(1), height: face.height - 1, ..face };
            self.render_lower_edge(Rect { y: face.bottom(), height: 1, ..face }, buf);
        }
        if face.is_empty() {
            return;
        }
        Fill::new(" ").style(self.style).render(face, buf);

        let line = row(face, face.height / 2);
        let mut write = |x: u16, sign: &str| {
            buf.set_stringn(x, line.y, sign, usize::from(line.right() - x), self.style);
        };
        let letter = if columns(&self.letter) <= line.width { &self.letter } else { "…" };
        let width = columns(letter).max(1);
        let x = line.x + (line.width - width) / 2;
        write(x, letter);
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
