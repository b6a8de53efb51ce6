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
const ROOMY_HEIGHT: u16 = 17;

/// From top to bottom: the last clue, the codes left, a message, the palette, the tools and the buttons.
pub struct ControlsPanel<'a, A> {
    pub theme: &'a Theme,
    pub title: String,
    /// Such as `GPBY: ++-`.
    pub last_clue: Option<String>,
    pub codes_left: Option<usize>,
    pub message: Notice,
    /// With none, the message has their room.
    pub palette: Vec<PaletteItem<A>>,
    /// Buttons that help to think, and make no move.
    pub tools: Vec<(&'static str, A)>,
    /// The first is the one that Enter presses.
    pub buttons: Vec<(&'static str, A)>,
}

impl<A> ControlsPanel<'_, A> {
    /// The height at which it has its largest pegs and buttons.
    pub const FULL_HEIGHT: u16 = 22;
    /// The height at which it has round pegs.
    pub const USUAL_HEIGHT: u16 = 13;

    /// The height that shows all of the message, with flat pegs.
    pub fn least_height(&self, width: u16) -> u16 {
        let width = width.saturating_sub(4);
        let lines = [self.last_clue.is_some(), self.codes_left.is_some(), !self.tools.is_empty()];
        let palette = PegPalette::<A>::least_height(self.palette.len(), width);
        lines.map(u16::from).iter().sum::<u16>() + self.message_height(width) + palette + 3
    }

    fn message_height(&self, width: u16) -> u16 {
        self.message.widget(self.theme).height(width).max(2)
    }
}

impl<A> StatefulWidget for ControlsPanel<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let (theme, block) = (self.theme, panel(self.theme, &self.title));
        let inside = block.inner(area);
        let inside = inside.inner(Margin::new(0, u16::from(inside.height >= ROOMY_HEIGHT)));
        let button_height = if inside.height >= ROOMY_HEIGHT && theme.has_surfaces() { 3 } else { 1 };
        let message_height = self.message_height(inside.width);
        // A short message leaves the last clue's line free, so that nothing moves when that comes.
        let [clue_height, count_height] =
            [self.last_clue.is_some() || message_height == 2, self.codes_left.is_some()].map(u16::from);
        let [last_clue, count, body, buttons] =
            Layout::vertical([Length(clue_height), Length(count_height), Fill(1), Length(button_height)])
                .areas(inside);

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
        let tools_height = u16::from(!self.tools.is_empty());
        let spare = body.height.saturating_sub(message_height + tools_height);
        // The gap between the two rows of buttons comes before all else but round pegs.
        let has_gap = spare > PegPalette::<A>::wanted_height(self.palette.len(), inside.width, spare);
        let [below_message, above_tools, below_tools] = [spare > 5, spare > 7, has_gap].map(u16::from);
        let heights = [Length(message_height), Length(below_message), Fill(1), Length(above_tools)];
        let [upper, tools, _] =
            Layout::vertical([Fill(1), Length(tools_height), Length(below_tools)]).areas(body);
        let [message, _, palette, _] = Layout::vertical(heights).areas(upper);
        ButtonRow::new(theme, self.tools).render(tools, buf, clicks);
        self.message.widget(theme).render(message, buf);
        PegPalette::new(theme, self.palette).render(palette, buf, clicks);
    }
}
