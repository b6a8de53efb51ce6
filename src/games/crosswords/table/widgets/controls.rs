//! The row with the typed play and the buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::games::crosswords::table::rules::{TableGame, TablePlayer};
use crate::ui::widgets::ButtonRow;
use crate::ui::{ClickMap, Ink, Surface, Theme};

const LABEL_WIDTH: u16 = 4;
const FIELD_WIDTH: u16 = 6;
const BUTTONS_WIDTH: u16 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlButton {
    Insert,
    Swap,
    Pass,
    Quit,
}

/// The buttons of a person's turn, each with its digit and its label.
pub const PLAY_BUTTONS: [(char, &str, ControlButton); 4] = [
    ('1', "Insert", ControlButton::Insert),
    ('2', "Swap", ControlButton::Swap),
    ('3', "Pass", ControlButton::Pass),
    ('4', "Quit", ControlButton::Quit),
];

/// What has been typed beside a button for each play.
pub struct PlayControls<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
    typed: &'a str,
    is_swapping: bool,
}

impl<'a> PlayControls<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame) -> Self {
        Self { theme, game, typed: "", is_swapping: false }
    }

    pub fn typed(self, typed: &'a str) -> Self {
        Self { typed, ..self }
    }

    /// Whether Swap has been pressed and waits for its tile.
    pub fn swapping(self, is_swapping: bool) -> Self {
        Self { is_swapping, ..self }
    }

    fn render_field(&self, label: Rect, field: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        theme.line(if self.is_swapping { "Tile" } else { "Cell" }, Ink::Muted).render(label, buf);
        let text = Line::from_iter([theme.span(self.typed, Ink::Strong), theme.span("_", Ink::Accent)]);
        let surface = if theme.has_surfaces() { Surface::Tile } else { Surface::Lit };
        Paragraph::new(text).style(theme.surface(surface)).render(field, buf);
    }

    fn render_buttons(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<ControlButton>) {
        if self.game.is_others_turn() {
            let waiting = self.game.player().name().map(|name| format!("Waiting for {name}"));
            let text = waiting.unwrap_or_else(|| "The computer is playing".to_owned());
            return self.theme.line(text, Ink::Muted).centered().render(area, buf);
        }
        let buttons = PLAY_BUTTONS.map(|(digit, label, button)| (format!("{digit} {label}"), button));
        let focus = buttons.iter().position(|(_, button)| self.is_swapping && *button == ControlButton::Swap);
        ButtonRow::new(self.theme, buttons).focus(focus).render(area, buf, clicks);
    }
}

impl StatefulWidget for PlayControls<'_> {
    type State = ClickMap<ControlButton>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<ControlButton>) {
        // Only at a shared keyboard can a play be typed ahead.
        let can_type = !self.game.is_shared() || !self.game.is_others_turn();
        if !can_type || self.game.players().iter().all(TablePlayer::is_computer) {
            return self.render_buttons(area, buf, clicks);
        }
        let buttons_width = BUTTONS_WIDTH.min(area.width.saturating_sub(LABEL_WIDTH + FIELD_WIDTH + 2));
        let [label, field, buttons] = Layout::horizontal([LABEL_WIDTH, FIELD_WIDTH, buttons_width])
            .flex(Flex::Center)
            .spacing(1)
            .areas(area);
        self.render_field(label, field, buf);
        self.render_buttons(buttons, buf, clicks);
    }
}
