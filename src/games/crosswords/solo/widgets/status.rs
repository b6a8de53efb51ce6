//! The clock and the progress.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use crate::arcade::text;
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::layout::row;
use crate::ui::widgets::Meter;
use crate::ui::{Hue, Ink, Theme};

/// The time, whether the pencil or checking is on and the words filled, above a bar for the cells filled.
pub struct SoloStatus<'a> {
    theme: &'a Theme,
    attempt: &'a SoloAttempt,
    /// `None` while the clock is hidden.
    time: Option<Duration>,
}

impl<'a> SoloStatus<'a> {
    pub const HEIGHT: u16 = 2;

    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt, time: Option<Duration>) -> Self {
        Self { theme, attempt, time }
    }
}

impl Widget for SoloStatus<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, attempt, time } = self;
        let area = area.inner(Margin::new(1, 0));
        let filled = attempt.words().filter(|word| attempt.is_filled(*word)).count();
        let words = format!("{filled}/{}", text::count(attempt.words().count(), "word"));
        // The clock is faint until the first letter starts it.
        let ink = if attempt.has_begun() { Ink::Strong } else { Ink::Muted };
        theme.span(time.map(text::clock).unwrap_or_default(), ink).render(area, buf);
        theme.line(words, Ink::Muted).right_aligned().render(area, buf);
        let checking = attempt.options().check_as_you_type.then_some("Checking");
        if let Some(mode) = attempt.is_pencil().then_some("Pencil").or(checking) {
            // It sits left of the middle, because the count is wider than the time.
            let between = Rect { width: area.width.saturating_sub(4), ..area };
            theme.line(mode, Ink::Accent).centered().render(between, buf);
        }
        Meter::new(theme, attempt.percent() as f64 / 100.0, Ink::Hue(Hue::Blue)).render(row(area, 1), buf);
    }
}
