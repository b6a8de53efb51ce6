//! The clock.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::big_number::BigNumber;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Meter, outline};
use crate::ui::{Hue, Ink, Surface, Theme};

/// The columns of `Time 3600`.
const LABEL_WIDTH: u16 = 9;

/// A panel with the seconds that are left: in words, in pixel digits and as a bar.
pub struct Countdown<'a> {
    theme: &'a Theme,
    seconds_left: u32,
    time_limit: u32,
    is_urgent: bool,
    is_pulsing: bool,
}

impl<'a> Countdown<'a> {
    /// The rows that it needs besides those of the digits.
    pub const FIXED_ROWS: u16 = 3;

    pub fn new(theme: &'a Theme, seconds_left: u32, time_limit: u32) -> Self {
        Self { theme, seconds_left, time_limit, is_urgent: false, is_pulsing: false }
    }

    /// Turns red, and says `Hurry!`.
    pub fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }

    /// Lights up the frame and the digits.
    pub fn pulsing(self, is_pulsing: bool) -> Self {
        Self { is_pulsing, ..self }
    }
}

impl Widget for Countdown<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let theme = self.theme;
        // By whole seconds, so that the bar changes only when the number does.
        let share = f64::from(self.seconds_left) / f64::from(self.time_limit);
        let ink = match share {
            _ if self.is_urgent => Ink::Hue(Hue::Red),
            ..0.25 => Ink::Hue(Hue::Orange),
            _ => Ink::Hue(Hue::Cyan),
        };
        let frame_ink = if self.is_pulsing { Ink::Accent } else { Ink::Faint };
        let block = outline(theme, "", frame_ink).style(theme.surface(Surface::Panel));
        let mut inside = block.inner(area);
        block.render(area, buf);

        // Without art the bar is a whole row thick and would touch the digits, so it lies on the frame.
        inside.height += u16::from(!theme.has_art());
        let [figures, bar] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        let [labels, digits] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(figures);
        let labels = centered(labels, labels.width, 2);
        theme.line(format!("Time {}", self.seconds_left), Ink::Strong).render(row(labels, 0), buf);
        if self.is_urgent {
            theme.line("Hurry!", Ink::Bad).render(row(labels, 1), buf);
        }
        let digit_ink = if self.is_pulsing { Ink::Strong } else { ink };
        BigNumber { theme, number: self.seconds_left, ink: digit_ink }.render(digits, buf);
        buf.set_style(bar, theme.surface(Surface::Panel));
        Meter::new(theme, share, ink).render(bar, buf);
    }
}
