//! The current word spelled out, which makes a word down as easy to read as one across.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding, Widget};

use super::current_clues::NUMBER_WIDTH;
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::layout::row;
use crate::ui::widgets::Label;
use crate::ui::{Ink, Theme, columns};

/// Such as `C A _ (3)`, in line with the clues. The author's name is at the right, in a second row if
/// there is one.
pub struct WordPattern<'a> {
    theme: &'a Theme,
    attempt: &'a SoloAttempt,
}

impl<'a> WordPattern<'a> {
    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt) -> Self {
        Self { theme, attempt }
    }

    /// The letters are spaced out if they fit in `width` that way.
    fn text(&self, width: u16) -> String {
        let cells = &self.attempt.crossword().word(self.attempt.word()).cells;
        if cells.is_empty() {
            return String::new();
        }
        let entries = cells.iter().take(width.into()).map(|cell| self.attempt.entry(*cell));
        let letters: Vec<&str> =
            entries.map(|entry| if entry.is_empty() { "_" } else { entry.text() }).collect();
        let gap = if 2 * cells.len() + 4 <= width.into() { " " } else { "" };
        format!("{} ({})", letters.join(gap), cells.len())
    }
}

impl Widget for WordPattern<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let indented = |columns: u16, line| Block::new().padding(Padding::new(columns, 1, 0, 0)).inner(line);
        let pattern_area = indented(NUMBER_WIDTH, row(area, 0));
        let pattern = self.text(pattern_area.width);
        let author_area = match area.height {
            0 | 1 => indented(columns(&pattern).min(area.width) + NUMBER_WIDTH + 2, area),
            _ => indented(1, row(area, 1)),
        };
        let author = &self.attempt.crossword().grid().about.author;
        Label::new(self.theme.line(pattern, Ink::Text)).render(pattern_area, buf);
        Label::new(self.theme.line(author, Ink::Muted).right_aligned()).render(author_area, buf);
    }
}
