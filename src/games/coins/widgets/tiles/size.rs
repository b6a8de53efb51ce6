//! The sizes that tiles come in.

use ratatui::layout::{Position, Rect, Size};

use super::sprites::{self, SpriteSheet};
use crate::ui::widgets::TileGrid;

/// A sheet of sprites and how many times it is magnified. Tiles are twice as many columns as rows.
#[derive(Clone, Copy)]
pub struct StoneSize {
    pub sheet: &'static SpriteSheet,
    pub zoom: u16,
}

impl StoneSize {
    /// Smallest first. A zoom is 1 or even, so that a gap is half a row or whole rows.
    const ALL: [Self; 9] = [
        Self { sheet: &sprites::TINY, zoom: 1 },
        Self { sheet: &sprites::SMALL, zoom: 1 },
        Self { sheet: &sprites::MEDIUM, zoom: 1 },
        Self { sheet: &sprites::LARGE, zoom: 1 },
        Self { sheet: &sprites::HUGE, zoom: 1 },
        Self { sheet: &sprites::MEDIUM, zoom: 2 },
        Self { sheet: &sprites::LARGE, zoom: 2 },
        Self { sheet: &sprites::HUGE, zoom: 2 },
        Self { sheet: &sprites::MEDIUM, zoom: 4 },
    ];

    /// The largest size that fits, or else the smallest.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Self {
        Self::ALL.into_iter().rfind(|size| fits(*size)).unwrap_or(Self::ALL[0])
    }

    /// Whether a tile is just two rows high, which is too few for some of the art.
    pub fn is_smallest(self) -> bool {
        self.height() == Self::ALL[0].height()
    }

    /// In columns, with the gap.
    pub fn width(self) -> u16 {
        (self.sheet.side() + 1) * self.zoom
    }

    /// In rows, with the gap.
    pub fn height(self) -> u16 {
        self.width() / 2
    }

    /// The columns between two tiles.
    pub fn gap(self) -> u16 {
        self.zoom
    }

    /// The rows that the gap between two tiles lies in.
    pub fn gap_rows(self) -> u16 {
        self.zoom.div_ceil(2)
    }

    /// The room for so many tiles across and down, with a gap all round.
    pub fn patch(self, tiles: Size) -> Size {
        Size::new(tiles.width * self.width() + self.gap(), tiles.height * self.height() + self.gap_rows())
    }

    /// Where the tiles lie in a patch that has its top left corner here.
    pub fn places(self, corner: Position, tiles: Size) -> TileGrid {
        let (x, y) = (corner.x + self.gap(), corner.y + self.gap_rows());
        TileGrid {
            area: Rect::new(x, y, tiles.width * self.width(), tiles.height * self.height()),
            tile: Size::new(self.width(), self.height()),
            rows: 0..tiles.height.into(),
            columns: 0..tiles.width.into(),
        }
    }

    /// A tile's area without the gap at its right.
    pub fn without_gap(self, place: Rect) -> Rect {
        Rect { width: self.width() - self.gap(), ..place }
    }

    /// The one cell at the centre of a tile.
    pub fn centre(self, place: Rect) -> Rect {
        Rect::new(place.x + (self.width() - self.gap()) / 2, place.y + (self.height() - 1) / 2, 1, 1)
    }
}
