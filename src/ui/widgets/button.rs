//! Buttons. Their state is the screen's click map.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Tile;
use crate::ui::layout::centered;
use crate::ui::{ClickMap, Surface, Theme, columns};

/// A button that fills its area.
pub struct PushButton<'a, A> {
    theme: &'a Theme,
    label: Cow<'a, str>,
    action: A,
    is_focused: bool,
}

impl<'a, A> PushButton<'a, A> {
    pub fn new(theme: &'a Theme, label: impl Into<Cow<'a, str>>, action: impl Into<A>) -> Self {
        Self { theme, label: label.into(), action: action.into(), is_focused: false }
    }

    /// The focused button is the one that Enter presses.
    pub fn focused(self, is_focused: bool) -> Self {
        Self { is_focused, ..self }
    }
}

impl<A> StatefulWidget for PushButton<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let style = self.theme.surface(match (self.is_focused, clicks.add(area, self.action)) {
            (true, _) => Surface::Cursor,
            (false, true) => Surface::Hover,
            (false, false) => Surface::Tile,
        });
        if self.theme.has_surfaces() {
            return Tile::new(&self.label, style).render(area, buf);
        }
        let row = centered(area, area.width, 1);
        Tile::new(&self.label, style).render(row, buf);
        Line::from("[").render(row, buf);
        Line::from("]").right_aligned().render(row, buf);
    }
}

/// A centred row of buttons, each as wide as its label needs.
pub struct ButtonRow<'a, A> {
    buttons: Vec<PushButton<'a, A>>,
    is_numbered: bool,
}

impl<'a, A> ButtonRow<'a, A> {
    pub fn new(
        theme: &'a Theme,
        buttons: impl IntoIterator<Item = (impl Into<Cow<'a, str>>, impl Into<A>)>,
    ) -> Self {
        let button = |(label, action)| PushButton::new(theme, label, action);
        Self { buttons: buttons.into_iter().map(button).collect(), is_numbered: false }
    }

    /// Puts `1` before the first label, and so on, if there are several and they have room. See
    /// [`Command::or_digit_of`](crate::ui::Command::or_digit_of).
    pub fn numbered(self) -> Self {
        Self { is_numbered: self.buttons.len() > 1, ..self }
    }

    /// Gives the focus to the button at an index, or to none.
    pub fn focus(mut self, index: impl Into<Option<usize>>) -> Self {
        if let Some(button) = index.into().and_then(|index| self.buttons.get_mut(index)) {
            button.is_focused = true;
        }
        self
    }

    /// Whether each label has room for two columns at either side.
    fn is_roomy(&self, area: Rect) -> bool {
        self.buttons.iter().map(|button| columns(&button.label) + 5).sum::<u16>() <= area.width + 1
    }
}

impl<A> StatefulWidget for ButtonRow<'_, A> {
    type State = ClickMap<A>;

    fn render(mut self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        // A digit takes as much as the wide sides that a button can do without.
        if self.is_numbered && self.is_roomy(area) {
            for (button, digit) in self.buttons.iter_mut().zip('1'..='9') {
                button.label = format!("{digit} {}", button.label).into();
            }
        }
        let sides = if self.is_roomy(area) { 4 } else { 2 };
        let widths = self.buttons.iter().map(|button| Constraint::Length(columns(&button.label) + sides));
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(area);
        for (button, place) in self.buttons.into_iter().zip(places.iter()) {
            button.render(*place, buf, clicks);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::{Capabilities, Depth};

    #[test]
    fn without_surfaces_buttons_have_brackets_and_each_is_a_target() {
        let theme = testing::theme(Capabilities { depth: Depth::NoColour, ..Capabilities::FULL });
        let mut clicks = ClickMap::<char>::default();
        let buttons = ButtonRow::new(&theme, [("Yes", 'y'), ("No", 'n')]);
        let buf = testing::render(&theme, 16, 1, |area, buf| buttons.render(area, buf, &mut clicks));
        assert_eq!(text_of(&buf), " [ Yes ] [ No ]");
        let target = |x| clicks.at(Position::new(x, 0)).map(|(_, target)| *target);
        assert_eq!([0, 1, 8, 14].map(target), [None, Some('y'), None, Some('n')]);
    }
}
