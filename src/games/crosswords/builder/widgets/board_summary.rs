//! The board in figures, and the word at the cursor with its clue.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Fill, StatefulWidget, Widget};

use super::arrow;
use crate::arcade::text;
use crate::games::crosswords::builder::rules::BoardDraft;
use crate::games::crosswords::widgets::clue_line;
use crate::ui::widgets::{Label, WrappedText, panel};
use crate::ui::{ClickMap, Ink, Surface, Theme, columns};

/// Its one click target is the current word, by its index.
pub struct BoardSummary<'a> {
    pub theme: &'a Theme,
    pub draft: &'a BoardDraft,
    pub current_word: Option<usize>,
}

impl StatefulWidget for BoardSummary<'_> {
    type State = ClickMap<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<usize>) {
        use Constraint::{Fill as Rest, Length};
        let (theme, board) = (self.theme, self.draft.board());
        let block = panel(theme, &format!("Board {}", board.size()));
        let [words, crossings, divider, below] =
            Layout::vertical([Length(1), Length(1), Length(1), Rest(1)]).areas(block.inner(area));
        block.render(area, buf);
        self.render_words_and_status(words, buf);
        self.render_crossings_and_clues(crossings, buf);
        Fill::new("─").style(theme.ink(Ink::Faint)).render(divider, buf);

        let Some(index) = self.current_word else {
            let hint = match board.words() {
                [] => "Type a word, pick one below, or press Ctrl-F to fill the board.",
                _ => "Move onto a word to see its clue.",
            };
            return WrappedText::new(theme.line(hint, Ink::Muted)).render(below, buf);
        };
        if clicks.add(below, index) {
            buf.set_style(below, theme.surface(Surface::Hover));
        }
        let word = &board.words()[index];
        let [answer_area, clue_area] = Layout::vertical([Length(1), Rest(1)]).areas(below);
        let answer = format!("{} {}", word.answer, arrow(word.direction, board.reading_order()));
        Label::new(theme.line(answer, Ink::Accent)).render(answer_area, buf);
        let clue = match &word.clue {
            Some(clue) => clue_line(clue, theme.ink(Ink::Text)),
            None => theme.line("No clue yet. Enter writes one.", Ink::Muted),
        };
        WrappedText::new(clue).render(clue_area, buf);
    }
}

impl BoardSummary<'_> {
    fn render_words_and_status(&self, area: Rect, buf: &mut Buffer) {
        let Self { theme, draft, .. } = self;
        theme.line(text::count(draft.board().words().len(), "word"), Ink::Strong).render(area, buf);
        if draft.is_unsaved() {
            theme.line("● Unsaved", Ink::Accent).right_aligned().render(area, buf);
        } else if !draft.is_new() {
            theme.line("✓ Saved", Ink::Good).right_aligned().render(area, buf);
        }
    }

    /// The clues are left out where both do not fit.
    fn render_crossings_and_clues(&self, area: Rect, buf: &mut Buffer) {
        let board = self.draft.board();
        let crossings = text::count(board.crossings(), "crossing");
        let clues = text::count(board.words().iter().filter(|word| word.clue.is_some()).count(), "clue");
        if columns(&crossings) + columns(&clues) < area.width {
            self.theme.line(clues, Ink::Muted).right_aligned().render(area, buf);
        }
        self.theme.line(crossings, Ink::Muted).render(area, buf);
    }
}
