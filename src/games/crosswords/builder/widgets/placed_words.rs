//! The words on the board, with their clues.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Row, StatefulWidget, Widget};

use super::place_label;
use crate::games::crosswords::builder::rules::BuilderCursor;
use crate::games::crosswords::model::Board;
use crate::ui::widgets::{LongList, LongListState, WrappedText, panel};
use crate::ui::{Ink, Surface, Theme, columns, shorten};

/// The columns of a place such as `Ak ▸`.
const PLACE_WIDTH: u16 = 4;

/// Its click targets are the words, by their indices.
pub struct PlacedWordsPanel<'a> {
    pub theme: &'a Theme,
    pub board: &'a Board,
    pub current_word: Option<usize>,
}

impl StatefulWidget for PlacedWordsPanel<'_> {
    type State = LongListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut Self::State) {
        let Self { theme, board, current_word } = self;
        let (words, order) = (board.words(), board.reading_order());
        let block = panel(theme, "On the board");
        let inside = block.inner(area);
        block.render(area, buf);
        let Some(answer_width) = words.iter().map(|word| columns(&word.answer.to_string())).max() else {
            let hint = "The words that you place are listed here, with their clues.";
            return WrappedText::new(theme.line(hint, Ink::Muted)).render(inside, buf);
        };
        let row = |index: usize, width: u16| {
            let word = &words[index];
            let clue_width = width.saturating_sub(PLACE_WIDTH + 1 + answer_width + 1);
            let cells = [
                theme.span(place_label(BuilderCursor::at_start_of(word), order), Ink::Muted),
                theme.span(word.answer.to_string(), Ink::Strong),
                theme.span(shorten(word.clue.as_deref().unwrap_or_default(), clue_width), Ink::Muted),
            ];
            Row::new(cells)
        };
        let rows = |indices: Range<usize>, width| indices.map(|index| row(index, width)).collect();
        LongList::new(theme, words.len(), current_word, rows)
            .widths(&[Constraint::Length(PLACE_WIDTH), Constraint::Max(answer_width), Constraint::Fill(1)])
            .highlight(Some(Surface::Lit))
            .render(inside, buf, state);
    }
}
