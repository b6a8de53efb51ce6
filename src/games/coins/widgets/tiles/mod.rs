//! How stones, dirt, pits and coins look: shaded pixel art where the terminal can show it, and flat shapes
//! elsewhere.

mod colours;
mod flat;
mod patch;
mod picture;
mod shaded;
mod shades;
mod size;
mod sprites;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::flat::FlatTile;
pub use self::patch::{EarthGlow, TilePatch};
pub use self::picture::{FlashKind, TileFace, TileFlash, TilePicture};
use self::shaded::ShadedTile;
pub use self::shades::HueShades;
pub use self::size::StoneSize;
pub use self::sprites::{HEART, Sprite};
use crate::ui::Theme;

/// One tile, in an area of its size. The right and bottom edges of that are the gap to the next tile.
pub struct StoneTile<'a> {
    pub theme: &'a Theme,
    pub size: StoneSize,
    pub picture: TilePicture,
}

impl Widget for StoneTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, size, picture } = self;
        if area.width < size.width() || area.height < size.height() {
            return;
        }
        if theme.has_art() {
            ShadedTile::new(theme, size, picture).render(area, buf);
        } else {
            FlatTile { theme, size, picture }.render(area, buf);
        }
    }
}
