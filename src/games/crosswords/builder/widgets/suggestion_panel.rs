//! The words that fit at the cursor.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Row, StatefulWidget, Widget};

use super::{fits_title, words_left};
use crate::games::crosswords::builder::rules::{BuilderCursor, Suggestion};
use crate::games::crosswords::model::Answer;
use crate::ui::widgets::{LongList, LongListState, PushButton, panel};
use crate::ui::{Clickable, Ink, Surface, Theme, layout, shorten};

/// The columns of a number of crossings, such as `×12`.
const CROSSINGS_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionTarget {
    /// A suggestion, by its index.
    Suggestion(usize),
    AddUnlisted,
}

impl From<usize> for SuggestionTarget {
    fn from(index: usize) -> Self {
        Self::Suggestion(index)
    }
}

pub struct SuggestionPanel<'a> {
    pub theme: &'a Theme,
    pub cursor: BuilderCursor,
    /// `None` while they are being looked for.
    pub suggestions: Option<&'a [Suggestion]>,
    pub selected: Option<usize>,
    /// A word to offer to add to the list.
    pub unlisted: Option<&'a Answer>,
    pub unplaced_count: usize,
}

impl StatefulWidget for SuggestionPanel<'_> {
    type State = LongListState<SuggestionTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut Self::State) {
        use Constraint::{Fill, Length};
        let theme = self.theme;
        let (title, button_height) = match self.unlisted {
            Some(_) => ("Not in the list".to_owned(), 2),
            None => (fits_title(self.cursor), 0),
        };
        let block = panel(theme, &title);
        let [button, table, footer] =
            Layout::vertical([Length(button_height), Fill(1), Length(1)]).areas(block.inner(area));
        block.render(area, buf);
        let Some(suggestions) = self.suggestions else { return };
        if let Some(answer) = self.unlisted {
            let add = PushButton::new(theme, format!("Add {answer}"), SuggestionTarget::AddUnlisted);
            add.render(layout::row(button, 0), buf, state.clicks());
        }
        let rows = |indices: Range<usize>, width| {
            suggestions[indices].iter().map(|suggestion| self.row(suggestion, width)).collect()
        };
        LongList::new(theme, suggestions.len(), self.selected.or(Some(0)), rows)
            .widths(&[Fill(1), Length(CROSSINGS_WIDTH)])
            .highlight(self.selected.map(|_| Surface::Cursor))
            .render(table, buf, state);
        theme.line(words_left(self.unplaced_count), Ink::Muted).render(footer, buf);
    }
}

impl SuggestionPanel<'_> {
    fn row(&self, suggestion: &Suggestion, width: u16) -> Row<'static> {
        let answer = suggestion.word.answer.to_string();
        let answer = shorten(&answer, width.saturating_sub(CROSSINGS_WIDTH + 1)).into_owned();
        let crossings = match suggestion.crossings {
            0 => String::new(),
            crossings => format!("×{crossings}"),
        };
        Row::new([self.theme.line(answer, Ink::Text), self.theme.line(crossings, Ink::Good).right_aligned()])
    }
}
