//! A game's totals in large figures.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use crate::arcade::summary::GameSummary;
use crate::ui::widgets::Banner;
use crate::ui::{Hue, Ink, Surface, Theme};

pub struct TotalsRow<'a> {
    pub theme: &'a Theme,
    pub summary: &'a GameSummary,
    pub today: Date,
    pub hue: Hue,
}

impl Widget for TotalsRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, totals) = (self.theme, &self.summary.totals);
        let figures = [
            ("Played", totals.played),
            ("Won", totals.won),
            ("Lost", totals.lost),
            ("Streak", totals.streak),
            ("Best streak", totals.best_streak),
            ("Daily streak", self.summary.daily_streak(self.today) as u32),
        ];
        let width = area.width.saturating_sub(5) / 6;
        let places: [Rect; 6] = Layout::horizontal([width; 6]).spacing(1).flex(Flex::Center).areas(area);
        for (place, (label, figure)) in places.into_iter().zip(figures) {
            buf.set_style(place, theme.surface(Surface::Panel));
            let inside = place.inner(Margin::new(0, u16::from(place.height > 4)));
            let [number, caption] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside);
            Banner::new(theme, &figure.to_string(), Ink::Hue(self.hue)).render(number, buf);
            theme.line(label, Ink::Muted).centered().render(caption, buf);
        }
    }
}
