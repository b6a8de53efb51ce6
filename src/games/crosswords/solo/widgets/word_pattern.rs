//! The current word spelled out, which makes a word down as easy to read as one across.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding, Widget};

use super::current_clues::NUMBER_WIDTH;
use crate::games::crosswords::model::{Enumeration, WordBreak};
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::layout::row;
use crate::ui::widgets::Label;
use crate::ui::{Ink, Theme, columns, fix_in_place};

/// Such as `C A _ (3)` or `_ _ / _ _ _ (2,3)`, in line with the clues. The author's name is at the right, in a second row if
/// there is one.
pub struct WordPattern<'a> {
    theme: &'a Theme,
    attempt: &'a SoloAttempt,
}

impl<'a> WordPattern<'a> {
    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt) -> Self {
        Self { theme, attempt }
    }

    /// The letters and the breaks between words, in the order of reading.
    fn symbols(&self, enumeration: Option<&Enumeration>, most: usize) -> Vec<&str> {
        let cells = &self.attempt.crossword().word(self.attempt.word()).cells;
        let entries = cells.iter().take(most).map(|cell| self.attempt.entry(*cell));
        let mut symbols: Vec<&str> =
            entries.map(|entry| if entry.is_empty() { "_" } else { entry.text() }).collect();
        let breaks =
            enumeration.into_iter().flat_map(Enumeration::breaks).take_while(|(step, _)| *step < most);
        for (earlier, (step, word_break)) in breaks.enumerate() {
            symbols.insert(step + earlier + 1, if word_break == WordBreak::Hyphen { "-" } else { "/" });
        }
        symbols
    }

    /// The letters are spaced out if they fit in `width` that way.
    fn text(&self, width: u16) -> String {
        let (crossword, word) =
            (self.attempt.crossword(), self.attempt.crossword().word(self.attempt.word()));
        if word.cells.is_empty() {
            return String::new();
        }
        let enumeration = word.enumeration().filter(|_| !self.attempt.hides_clue(self.attempt.word()));
        let symbols = crossword.reading_order().arranged(self.symbols(enumeration.as_ref(), width.into()));
        let lengths = enumeration.map_or_else(|| format!("({})", word.cells.len()), |all| all.to_string());
        let spaced = format!("{} {lengths}", symbols.join(" "));
        if columns(&spaced) <= width { spaced } else { format!("{} {lengths}", symbols.concat()) }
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
        let drawn = Rect { width: columns(&pattern).min(pattern_area.width), ..pattern_area };
        let author = &self.attempt.crossword().grid().about.author;
        Label::new(self.theme.line(pattern, Ink::Text)).render(pattern_area, buf);
        fix_in_place(drawn, buf);
        Label::new(self.theme.line(author, Ink::Muted).right_aligned()).render(author_area, buf);
    }
}
