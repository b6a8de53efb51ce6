//! The final score in pixel digits, which are left out where they do not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::tiles::{HueShades, Sprite, StoneSize};
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, Pixels};
use crate::ui::{Hue, Ink, Theme};

/// The columns that a coin leaves for three large digits.
const DIGITS_WIDTH: u16 = 24;

/// A number of coins, after the picture of one where there is art and room for it.
pub struct BigCoinCount<'a> {
    pub theme: &'a Theme,
    pub coins: u32,
}

impl Widget for BigCoinCount<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let size = StoneSize::largest(|size| {
            size.height() <= area.height && size.width() + DIGITS_WIDTH <= area.width
        });
        let picture_width = if theme.has_art() && !size.is_smallest() { size.width() } else { 0 };
        let [picture, digits] =
            Layout::horizontal([Constraint::Length(picture_width), Constraint::Fill(1)]).areas(area);
        let gold = HueShades::of(theme, Hue::Yellow);
        let coin = Pixels::new(theme, |x, y| {
            gold.colour_of(size.sheet.pixel(Sprite::Coin, x / size.zoom, y / size.zoom)?)
        });
        coin.render(centered(picture, size.width(), size.height()), buf);
        // In the size that three digits would have, so that it does not jump as it counts.
        let ink = Ink::Hue(Hue::Yellow);
        let heights = Banner::new(theme, "000", ink).heights(digits.width);
        if let Some(height) = heights.take_while(|height| *height <= digits.height).last() {
            Banner::new(theme, &self.coins.to_string(), ink)
                .render(centered(digits, digits.width, height), buf);
        }
    }
}
