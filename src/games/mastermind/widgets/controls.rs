//! The panel that the player works from: the messages, the palette and the buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::PaletteItem;
use super::palette::PegPalette;
use crate::arcade::text;
use crate::ui::layout::centered;
use crate::ui::widgets::{ButtonRow, Notice, panel};
use crate::ui::{ClickMap, Ink, Theme};

/// From this height inside, the panel has margins and then taller buttons.
const ROOMY_HEIGHT: u16 = 15;

/// From top to bottom: the last clue, the codes left, a message, the palette and the buttons.
pub struct ControlsPanel<'a, A> {
    pub theme: &'a Theme,
    pub title: String,
    /// Such as `GPBY: ++-`.
    pub last_clue: Option<String>,
    pub codes_left: Option<usize>,
    pub message: Notice,
    /// With none, the message has their room.
    pub palette: Vec<PaletteItem<A>>,
    /// The first is the one that Enter presses.
    pub buttons: Vec<(&'static str, A)>,
}

impl<A> ControlsPanel<'_, A> {
    /// The height at which it has its largest pegs and buttons.
    pub const FULL_HEIGHT: u16 = 20;
}

impl<A> StatefulWidget for ControlsPanel<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let (theme, block) = (self.theme, panel(self.theme, &self.title));
        let inside = block.inner(area);
        let inside = inside.inner(Margin::new(0, u16::from(inside.height >= ROOMY_HEIGHT)));
        let button_height = if inside.height >= ROOMY_HEIGHT && theme.has_surfaces() { 3 } else { 1 };
        let count_height = u16::from(self.codes_left.is_some());
        let [last_clue, count, body, buttons] =
            Layout::vertical([Length(1), Length(count_height), Fill(1), Length(button_height)]).areas(inside);

        block.render(area, buf);
        if let Some(clue) = self.last_clue {
            theme.line(clue, Ink::Strong).centered().render(last_clue, buf);
        }
        if let Some(left) = self.codes_left {
            let ink = if left == 0 { Ink::Bad } else { Ink::Good };
            theme.line(format!("{} possible", text::count(left, "code")), ink).centered().render(count, buf);
        }
        ButtonRow::new(theme, self.buttons).focus(0).render(buttons, buf, clicks);
        if self.palette.is_empty() {
            return self.message.widget(theme).render(centered(body, body.width, 4), buf);
        }
        let (message_height, gap) = (2 + u16::from(body.height > 7), u16::from(body.height > 6));
        let [message, palette, _] =
            Layout::vertical([Length(message_height), Fill(1), Length(gap)]).areas(body);
        self.message.widget(theme).render(message, buf);
        PegPalette::new(theme, self.palette).render(palette, buf, clicks);
    }
}
