//! The streak, and the time until the next challenges.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Action;
use crate::ui::widgets::{Banner, ButtonRow, panel};
use crate::ui::{ClickMap, Hue, Ink, Theme};

const MINUTE: Duration = Duration::from_secs(60);

pub struct StreakPanel<'a> {
    pub theme: &'a Theme,
    pub days: usize,
    pub until_tomorrow: Duration,
    /// Whether the day in view has a result.
    pub can_share: bool,
}

impl StatefulWidget for StreakPanel<'_> {
    type State = ClickMap<Action>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Action>) {
        use Constraint::{Fill, Length};
        let (theme, block) = (self.theme, panel(self.theme, "Streak"));
        let inside = block.inner(area);
        block.render(area, buf);
        let air = u16::from(inside.height > 10);
        let [_, number, unit, next, button] =
            Layout::vertical([Length(air), Fill(1), Length(2), Length(1 + air), Length(1)]).areas(inside);
        let (ink, words) = match self.days {
            0 => (Ink::Muted, "Play one to start it"),
            1 => (Ink::Hue(Hue::Orange), "day so far"),
            _ => (Ink::Hue(Hue::Orange), "days in a row"),
        };
        Banner::new(theme, &self.days.to_string(), ink).render(number, buf);
        theme.line(words, Ink::Text).centered().render(unit, buf);
        theme.line(countdown(self.until_tomorrow), Ink::Muted).centered().render(next, buf);
        if self.can_share {
            ButtonRow::new(theme, [("S Share the day", Action::ShareDay)]).render(button, buf, clicks);
        }
    }
}

/// A minute that has begun counts whole.
fn countdown(time: Duration) -> String {
    match time.as_nanos().div_ceil(MINUTE.as_nanos()) {
        minutes @ ..60 => format!("Next in {minutes} min"),
        minutes => format!("Next in {} h {:02} min", minutes / 60, minutes % 60),
    }
}

/// How long until the countdown of a time changes.
pub fn until_next_minute(time: Duration) -> Duration {
    match time.as_nanos() % MINUTE.as_nanos() {
        0 => MINUTE,
        nanoseconds => Duration::from_nanos(nanoseconds as u64),
    }
}
