//! Every level as a tile with its stars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Fill, StatefulWidget, Widget};

use super::star_line;
use crate::games::mastermind::rules::{Level, LevelStars, Stars};
use crate::ui::layout::{centered, row};
use crate::ui::{ClickMap, Hue, Ink, Surface, Theme};

/// Largest first. A column and a line lie between tiles.
const TILES: [Size; 3] = [Size::new(9, 4), Size::new(7, 2), Size::new(5, 2)];

/// Its state holds a target for each level.
pub struct LevelGrid<'a> {
    pub theme: &'a Theme,
    pub stars: &'a LevelStars,
    pub cursor: Option<Level>,
}

impl LevelGrid<'_> {
    pub const COLUMNS: u16 = 12;
    const ROWS: u16 = (Level::COUNT as u16).div_ceil(Self::COLUMNS);

    /// The part of some room that it takes.
    pub fn size(room: Size) -> Size {
        Self::size_with(Self::tile(room))
    }

    fn tile(room: Size) -> Size {
        let fits = |&tile: &Size| {
            let size = Self::size_with(tile);
            size.width <= room.width && size.height <= room.height
        };
        TILES.into_iter().find(fits).unwrap_or(TILES[TILES.len() - 1])
    }

    fn size_with(tile: Size) -> Size {
        Size::new(Self::COLUMNS * (tile.width + 1) - 1, Self::ROWS * (tile.height + 1) - 1)
    }

    fn render_tile(&self, level: Level, is_hovered: bool, area: Rect, buf: &mut Buffer) {
        let (theme, stars) = (self.theme, self.stars.of(level));
        let surface = match stars.count() {
            _ if self.cursor == Some(level) => Surface::Cursor,
            _ if is_hovered => Surface::Hover,
            Stars::MOST => Surface::Tint(Hue::Green),
            _ => Surface::Tile,
        };
        let (style, text) = (theme.surface(surface), centered(area, area.width, 2));
        Fill::new(" ").style(style).render(area, buf);
        theme.line(level.number().to_string(), Ink::Strong).centered().render(row(text, 0), buf);
        if stars.count() > 0 {
            star_line(theme, stars).centered().render(row(text, 1), buf);
        }
        if surface == Surface::Cursor {
            buf.set_style(area, style);
        }
    }
}

impl StatefulWidget for LevelGrid<'_> {
    type State = ClickMap<Level>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Level>) {
        let Size { width, height } = Self::tile(area.as_size());
        for (index, level) in (0..).zip(Level::all()) {
            let (x, y) = (index % Self::COLUMNS * (width + 1), index / Self::COLUMNS * (height + 1));
            let tile = Rect::new(area.x + x, area.y + y, width, height).intersection(area);
            self.render_tile(level, clicks.add(tile, level), tile, buf);
        }
    }
}
