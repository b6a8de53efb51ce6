//! Rows of tiles in the earth.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use super::colours::TileColours;
use super::flat::FlatCursor;
use super::shaded::ShadedCursor;
use super::{StoneSize, StoneTile, TilePicture};
use crate::ui::layout::row;
use crate::ui::{Hue, Shade, Theme};

/// A light in the earth between the tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EarthGlow {
    pub hue: Hue,
    /// From 0 to 1.
    pub strength: f32,
}

/// Tiles with a gap all round, in an area of the size that [`StoneSize::patch`] gives.
pub struct TilePatch<'a> {
    pub theme: &'a Theme,
    pub size: StoneSize,
    /// How many tiles there are across and down.
    pub tiles: Size,
    /// In reading order.
    pub pictures: &'a [TilePicture],
    /// A row and a column.
    pub cursor: Option<(usize, usize)>,
    pub glow: Option<EarthGlow>,
}

impl TilePatch<'_> {
    fn render_earth(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let mut earth = TileColours::new(theme).earth;
        if let Some(EarthGlow { hue, strength }) = self.glow {
            earth = theme.blend(earth, theme.pigment(hue, Shade::Plain), strength);
        }
        let outside = buf[area.as_position()].bg;
        buf.set_style(area, Style::new().bg(earth));
        if self.size.zoom == 1 {
            // The gap above the first tiles is half a row.
            Fill::new("▀").style(Style::new().fg(outside)).render(row(area, 0), buf);
        }
    }
}

impl Widget for TilePatch<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, size, .. } = self;
        if area.intersection(buf.area).as_size() != size.patch(self.tiles) {
            return;
        }
        if theme.has_art() {
            self.render_earth(area, buf);
        }
        let places = size.places(area.as_position(), self.tiles);
        // A board has few different pictures, so each is drawn once and then copied.
        let mut drawn: Vec<(TilePicture, Rect)> = Vec::new();
        for (&picture, (_, _, place)) in self.pictures.iter().zip(places.tiles()) {
            if let Some((_, original)) = drawn.iter().find(|(other, _)| *other == picture) {
                for (from, to) in original.positions().zip(place.positions()) {
                    buf[to] = buf[from].clone();
                }
            } else {
                StoneTile { theme, size, picture }.render(place, buf);
                drawn.push((picture, place));
            }
        }
        match self.cursor.and_then(|(row, column)| places.place(row, column)) {
            Some(place) if theme.has_art() => ShadedCursor { theme, size }.render(place, buf),
            Some(place) => FlatCursor { theme, size }.render(place, buf),
            None => {}
        }
    }
}
