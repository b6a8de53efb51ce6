//! The words that fit at the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Widget};

use super::scrolled_table::{ScrolledTable, ScrolledTableState};
use super::{fits_title, words_left};
use crate::games::crosswords::builder::rules::{BuilderCursor, Suggestion};
use crate::games::crosswords::model::Answer;
use crate::ui::widgets::{PushButton, panel};
use crate::ui::{Ink, Surface, Theme, layout, shorten};

/// The columns of a number of crossings, such as `×12`.
const CROSSINGS_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionTarget {
    /// A suggestion, by its index.
    Suggestion(usize),
    AddUnlisted,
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
    type State = ScrolledTableState<SuggestionTarget>;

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
            add.render(layout::row(button, 0), buf, &mut state.clicks);
        }
        let row = |index: usize, width| {
            let row = self.row(&suggestions[index], self.selected == Some(index), width);
            (row, SuggestionTarget::Suggestion(index))
        };
        ScrolledTable {
            theme,
            widths: &[Fill(1), Length(CROSSINGS_WIDTH)],
            row_count: suggestions.len(),
            followed: Some(self.selected.unwrap_or(0)),
            highlight: self.selected.map(|index| (index, Surface::Cursor)),
            row,
        }
        .render(table, buf, state);
        theme.line(words_left(self.unplaced_count), Ink::Muted).render(footer, buf);
    }
}

impl SuggestionPanel<'_> {
    fn row(&self, suggestion: &Suggestion, is_selected: bool, width: u16) -> Row<'static> {
        // The selected row takes the cursor's own ink.
        let line = |text: String, ink| if is_selected { Line::raw(text) } else { self.theme.line(text, ink) };
        let answer = suggestion.word.answer.to_string();
        let answer = shorten(&answer, width.saturating_sub(CROSSINGS_WIDTH + 1)).into_owned();
        let crossings = match suggestion.crossings {
            0 => String::new(),
            crossings => format!("×{crossings}"),
        };
        Row::new([line(answer, Ink::Text), line(crossings, Ink::Good).right_aligned()])
    }
}
