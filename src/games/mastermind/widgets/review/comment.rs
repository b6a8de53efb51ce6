//! The review of one guess, in sentences.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::{ReviewTable, wording};
use crate::ui::layout::centered;
use crate::ui::widgets::{WrappedText, outline};
use crate::ui::{Ink, Surface, columns};

/// The rows for the sentences.
const TEXT_HEIGHT: u16 = 3;
const BETTER: &str = "Better:";

/// A frame with why a guess got its verdict, how kind its clue was, and a better guess.
pub struct GuessComment<'a> {
    /// Its pegs have the size of the table's.
    table: ReviewTable<'a>,
    index: usize,
}

impl<'a> GuessComment<'a> {
    /// The rows that it needs beneath a table whose rows are one line high.
    pub const LEAST_HEIGHT: u16 = TEXT_HEIGHT + 3;

    pub fn new(table: ReviewTable<'a>, index: usize) -> Self {
        Self { table, index }
    }

    pub fn height(&self) -> u16 {
        Self::LEAST_HEIGHT - 1 + self.table.row_height
    }
}

impl Widget for GuessComment<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ReviewTable { theme, review, peg_set, .. } = self.table;
        let Some(step) = review.steps.get(self.index) else { return };
        let (name, _, ink) = wording::verdict(step.verdict);
        let block = outline(theme, name, ink).style(theme.surface(Surface::Panel));
        let [text_area, better_area] =
            Layout::vertical([Length(TEXT_HEIGHT), Fill(1)]).areas(block.inner(area));
        block.render(area, buf);

        let mut lines = vec![theme.line(wording::choice(review, self.index, peg_set), Ink::Strong)];
        lines.extend(wording::clue(step).map(|clue| theme.line(clue, Ink::Text)));
        WrappedText::new(lines).render(text_area, buf);

        let Some(better) = step.better else { return };
        let [label, pegs, gain] =
            Layout::horizontal([Length(columns(BETTER) + 1), Length(self.table.pegs_width()), Fill(1)])
                .areas(better_area);
        let middle = |area: Rect| centered(area, area.width, 1);
        theme.span(BETTER, Ink::Good).render(middle(label), buf);
        self.table.pegs(better).render(pegs, buf);
        theme.span(wording::gain(step), Ink::Text).render(middle(gain), buf);
    }
}
