//! Draws the list under review.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, StatefulWidget, Widget};

use super::{ListReview, ReviewLine};
use crate::games::crosswords::words::ImportReport;
use crate::ui::widgets::{LongList, LongListState, WrappedText, outline};
use crate::ui::{Ink, Surface, Theme, columns, shorten};

/// The least width of the column of words.
const WORD_WIDTH: u16 = 9;

pub struct ReviewPanel<'a> {
    pub theme: &'a Theme,
    pub review: &'a ListReview,
}

impl<'a> ReviewPanel<'a> {
    /// The counts, and whatever had to be guessed in reading the list.
    fn header(&self) -> Text<'a> {
        let Self { theme, review } = *self;
        let mut header = Text::from(theme.line(&review.summary, Ink::Good));
        let remarks = review.words.report().into_iter().flat_map(ImportReport::remarks);
        header.extend(remarks.map(|remark| theme.line(remark, Ink::Accent)));
        header
    }

    /// The clues are aligned after the longest word in view.
    fn rows(&self, indices: Range<usize>, width: u16) -> Vec<Row<'a>> {
        let Self { theme, review } = *self;
        let lines = indices.map(|index| review.line(index));
        let word_widths = lines.clone().filter_map(|line| line.word()).map(|word| columns(&word.to_string()));
        let word_width = word_widths.fold(WORD_WIDTH, u16::max) + 1;
        let styled = |line| match line {
            ReviewLine::AddWord => theme.line("+ Add a word", Ink::Muted),
            ReviewLine::Skipped(fault) => {
                theme.line(shorten(&format!("! {fault}"), width).into_owned(), Ink::Bad)
            }
            ReviewLine::Word(answer) => {
                let (word, clue) = (answer.to_string(), review.words.list().clue(answer).unwrap_or_default());
                let gap = " ".repeat((word_width - columns(&word)).into());
                let clue = shorten(clue, width.saturating_sub(word_width));
                Line::from(vec![theme.span(word, Ink::Strong), gap.into(), theme.span(clue, Ink::Muted)])
            }
        };
        lines.map(|line| Row::new([styled(line)])).collect()
    }
}

impl StatefulWidget for ReviewPanel<'_> {
    type State = LongListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut LongListState) {
        use Constraint::{Fill, Length};
        let Self { theme, review } = self;
        let border = if review.has_focus { Ink::Accent } else { Ink::Faint };
        let block = outline(theme, review.words.name(), border).style(theme.surface(Surface::Panel));
        let inside = block.inner(area);
        block.render(area, buf);

        // The list cuts a skipped line's cause short, so the selected one is also shown whole.
        let cause = match review.line(review.cursor) {
            ReviewLine::Skipped(fault) => Some(WrappedText::new(theme.line(fault.to_string(), Ink::Text))),
            _ => None,
        };
        let header = WrappedText::new(self.header());
        let heights = [
            Length((header.height(inside.width) + 1).min(inside.height * 2 / 3)),
            Fill(1),
            Length(if cause.is_some() { 3 } else { 0 }),
        ];
        let [top, middle, bottom] = Layout::vertical(heights).areas(inside);
        header.render(top, buf);
        LongList::new(theme, review.length(), Some(review.cursor), |indices, width| {
            self.rows(indices, width)
        })
        .highlight(review.has_focus.then_some(Surface::Cursor))
        .render(middle, buf, state);
        cause.render(bottom, buf);
    }
}
