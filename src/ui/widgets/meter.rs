//! A bar that shows a share.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{LineGauge, Widget};

use crate::ui::{Ink, Theme};

/// A [`LineGauge`] in the theme, with no label, across the first row of its area.
pub struct Meter {
    gauge: LineGauge<'static>,
    share: f64,
}

impl Meter {
    /// `share` runs from 0 to 1.
    pub fn new(theme: &Theme, share: f64, ink: Ink) -> Self {
        let (filled, unfilled) = if theme.has_art() { ("━", "━") } else { ("█", "░") };
        let gauge = LineGauge::default()
            .label("")
            .filled_symbol(filled)
            .filled_style(theme.ink(ink))
            .unfilled_symbol(unfilled)
            .unfilled_style(theme.ink(Ink::Faint));
        Self { gauge, share: if share.is_nan() { 0.0 } else { share.max(0.0) } }
    }
}

impl Widget for Meter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // The gauge rounds down, but any share above 0 should show.
        let width = f64::from(area.width.max(1));
        let ratio = (((self.share * width).ceil() + 0.5) / width).min(1.0);
        // It skips a column after its label, so it starts one column early.
        let x = area.x.saturating_sub(1);
        let area = Rect { x, width: area.right() - x, ..area }.intersection(buf.area);
        self.gauge.ratio(ratio).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::{Capabilities, Depth};

    #[test]
    fn a_share_is_rounded_up_to_whole_cells() {
        let theme = testing::theme(Capabilities { depth: Depth::NoColour, ..Capabilities::FULL });
        let shown = |share| {
            let meter = Meter::new(&theme, share, Ink::Text);
            text_of(&testing::render(&theme, 5, 1, |_, buf| meter.render(Rect::new(1, 0, 4, 1), buf)))
        };
        assert_eq!([0.0, 0.01, 0.5, 0.99, 1.0].map(shown), [" ░░░░", " █░░░", " ██░░", " ████", " ████"]);
    }
}
