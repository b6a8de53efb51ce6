//! The clock.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use crate::ui::widgets::outline;
use crate::ui::{Hue, Ink, Surface, Theme};

/// A panel with the seconds that are left, above a bar that burns down.
pub struct Countdown<'a> {
    theme: &'a Theme,
    seconds_left: u32,
    time_limit: u32,
    is_urgent: bool,
    is_stopped: bool,
    is_pulsing: bool,
    is_off: bool,
}

impl<'a> Countdown<'a> {
    pub const ROWS: u16 = 4;

    pub fn new(theme: &'a Theme, seconds_left: u32, time_limit: u32) -> Self {
        Self {
            theme,
            seconds_left,
            time_limit,
            is_urgent: false,
            is_stopped: false,
            is_pulsing: false,
            is_off: false,
        }
    }

    /// Turns red, and says `Hurry!`.
    pub fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }

    /// Turns grey, and says `Stopped`.
    pub fn stopped(self, is_stopped: bool) -> Self {
        Self { is_stopped, ..self }
    }

    /// Says `No clock` in place of the time and the bar.
    pub fn off(self, is_off: bool) -> Self {
        Self { is_off, ..self }
    }

    /// Lights up the frame and the bar.
    pub fn pulsing(self, is_pulsing: bool) -> Self {
        Self { is_pulsing, ..self }
    }
}

impl Widget for Countdown<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        // By whole seconds, so that the bar changes only when the number does.
        let share = f64::from(self.seconds_left) / f64::from(self.time_limit);
        let ink = match share {
            _ if self.is_stopped => Ink::Muted,
            _ if self.is_pulsing => Ink::Strong,
            _ if self.is_urgent => Ink::Hue(Hue::Red),
            ..0.25 => Ink::Hue(Hue::Orange),
            _ => Ink::Hue(Hue::Cyan),
        };
        let frame_ink = if self.is_pulsing { Ink::Accent } else { Ink::Faint };
        let block = outline(theme, "", frame_ink).style(theme.surface(Surface::Panel));
        let [words, bar] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(block.inner(area));
        block.render(area, buf);

        if self.is_off {
            theme.line("No clock", Ink::Strong).render(words, buf);
            return theme.line("Take your time", Ink::Muted).render(bar, buf);
        }
        theme.line(format!("Time {}", self.seconds_left), Ink::Strong).render(words, buf);
        if self.is_stopped {
            theme.line("Stopped", Ink::Muted).right_aligned().render(words, buf);
        } else if self.is_urgent {
            theme.line("Hurry!", Ink::Bad).right_aligned().render(words, buf);
        }
        let left = Rect { width: (f64::from(bar.width) * share.min(1.0)).ceil() as u16, ..bar };
        Fill::new("░").style(theme.ink(Ink::Faint)).render(bar, buf);
        Fill::new("█")
            .style(Style::new().fg(theme.lettering(ink).unwrap_or_default()).not_dim())
            .render(left, buf);
    }
}
