//! A heap of gold that grows with the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::tiles::HueShades;
use crate::ui::layout::centered;
use crate::ui::widgets::Pixels;
use crate::ui::{Hue, Surface, Theme};

/// The coins that make a heap as large as its area allows.
const FULL_HEAP: f32 = 400.0;

/// It fills an outline of the largest heap. It is left out where there is no art, or just one row.
pub struct GoldHeap<'a> {
    pub theme: &'a Theme,
    pub coins: u32,
}

impl Widget for GoldHeap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.theme.has_art() || area.height < 2 {
            return;
        }
        let area = centered(area, area.width, area.width / 4 + 1);
        let gold = HueShades::of(self.theme, Hue::Yellow);
        let outline = self.theme.surface(Surface::Tile).bg;
        let (middle, floor) = (area.width / 2, 2 * area.height - 1);
        let size = (self.coins as f32 / FULL_HEAP).sqrt().min(1.0);
        let pixel = |x: u16, y: u16| {
            let across = f32::from(x.abs_diff(middle)) / f32::from(middle.max(1));
            let distance = across + f32::from(floor - y) / f32::from(floor + 1);
            // Coins are two pixels wide, and each layer lies across the gaps of the one below.
            let coin = (x + y % 2) / 2;
            let shades = [gold.plain, gold.light, gold.dark, gold.plain, gold.glint, gold.dark, gold.plain];
            let shade = shades[usize::from(coin % 7 * (coin % 5) + y % 7 * 3) % shades.len()];
            if distance < size { Some(shade) } else { outline.filter(|_| distance < 1.0) }
        };
        Pixels::new(self.theme, pixel).render(area, buf);
    }
}
