//! Progress towards a number of coins.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::LABEL_WIDTH;
use crate::ui::widgets::Meter;
use crate::ui::{Hue, Ink, Theme, columns};

/// One row: a label, a bar and a value.
pub struct LabelledMeter<'a> {
    pub theme: &'a Theme,
    pub label: &'a str,
    /// From 0 to 1.
    pub share: f64,
    pub hue: Hue,
    pub value: String,
}

impl Widget for LabelledMeter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let [label, bar, value] =
            Layout::horizontal([Length(LABEL_WIDTH), Fill(1), Length(1 + columns(&self.value))]).areas(area);
        Meter::new(self.theme, self.share, Ink::Hue(self.hue)).render(bar, buf);
        self.theme.line(self.label, Ink::Muted).render(label, buf);
        self.theme.line(self.value, Ink::Text).right_aligned().render(value, buf);
    }
}
