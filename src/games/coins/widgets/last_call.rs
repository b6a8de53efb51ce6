//! The last call for the coins of a finished Classic board.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::arcade::text;
use crate::games::coins::rules::Phase;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Meter, outline};
use crate::ui::{Hue, Ink, Surface, Theme};

/// A panel with the coins that still lie face up, and a bar of the time for them.
pub struct LastCall<'a> {
    pub theme: &'a Theme,
    pub left: Duration,
    pub coins: usize,
}

impl LastCall<'_> {
    /// How long until the bar shrinks, with so much of the call left.
    pub fn until_next_step(left: Duration) -> Duration {
        left - Phase::LAST_CALL_STEP * steps(left).saturating_sub(1)
    }
}

fn steps(time: Duration) -> u32 {
    time.as_nanos().div_ceil(Phase::LAST_CALL_STEP.as_nanos()) as u32
}

impl Widget for LastCall<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let block = outline(theme, "Last call", Ink::Accent).style(theme.surface(Surface::Tint(Hue::Yellow)));
        let inside = centered(block.inner(area), area.width, 2);
        block.render(area, buf);
        let call = format!("Pick up {}!", text::count(self.coins, "coin"));
        theme.line(call, Ink::Strong).centered().render(row(inside, 0), buf);
        let share = f64::from(steps(self.left)) / f64::from(steps(Phase::LAST_CALL));
        Meter::new(theme, share, Ink::Accent).render(row(inside, 1), buf);
    }
}
