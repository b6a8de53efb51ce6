//! The line on which words are typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::place_label;
use crate::games::crosswords::builder::rules::BuilderCursor;
use crate::games::crosswords::model::ReadingOrder;
use crate::ui::layout::centered;
use crate::ui::widgets::{PushButton, TextField};
use crate::ui::{ClickMap, Ink, Theme};

const WIDTH: u16 = 64;
const PLACEHOLDER: &str = "Type a word, or a place and a word: Ak H EGGS";

/// A text field, after a button that shows where its word would go.
pub struct InputLine<'a> {
    pub theme: &'a Theme,
    pub field: &'a TextField,
    pub target: BuilderCursor,
    pub order: ReadingOrder,
}

/// The one click target of an [`InputLine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnButton;

impl StatefulWidget for InputLine<'_> {
    type State = ClickMap<TurnButton>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<TurnButton>) {
        let [button, field] = Layout::horizontal([Constraint::Length(7), Constraint::Fill(1)])
            .spacing(1)
            .areas(centered(area, WIDTH, 1));
        PushButton::new(self.theme, place_label(self.target, self.order), TurnButton)
            .render(button, buf, clicks);
        self.field.widget(self.theme).render(field, buf);
        if self.field.text().is_empty() {
            self.theme.line(PLACEHOLDER, Ink::Muted).render(field.inner(Margin::new(2, 0)), buf);
        }
    }
}
