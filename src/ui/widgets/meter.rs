//! A bar that shows a share.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{LineGauge, Widget};

use crate::ui::{Ink, Theme};

/// A [`LineGauge`] in the theme, with no label, across the first row of its area.
pub struct Meter(LineGauge<'static>);

impl Meter {
    /// `share` runs from 0 to 1.
    pub fn new(theme: &Theme, share: f64, ink: Ink) -> Self {
        let (filled, unfilled) = if theme.has_art() { ("━", "━") } else { ("█", "░") };
        let gauge = LineGauge::default()
            .label("")
            .ratio(if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) })
            .filled_symbol(filled)
            .filled_style(theme.ink(ink))
            .unfilled_symbol(unfilled)
            .unfilled_style(theme.ink(Ink::Faint));
        Self(gauge)
    }
}

impl Widget for Meter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // The gauge skips a column after its label, so it starts one column early.
        let x = area.x.saturating_sub(1);
        self.0.render(Rect { x, width: area.right() - x, ..area }.intersection(buf.area), buf);
    }
}
