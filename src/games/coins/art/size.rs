//! The sizes that tiles come in.

use ratatui::layout::{Rect, Size};

use super::sprites::{self, Sheet};

/// A sheet of sprites and how many times it is magnified. Tiles are twice as many columns as rows.
#[derive(Clone, Copy)]
pub struct TileSize {
    pub(super) sheet: &'static Sheet,
    pub(super) zoom: u16,
}

impl TileSize {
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
    pub fn rim(self) -> u16 {
        self.zoom.div_ceil(2)
    }

    /// The room for a grid of tiles with a gap all round.
    pub fn bed(self, columns: u16, rows: u16) -> Size {
        Size::new(columns * self.width() + self.gap(), rows * self.height() + self.rim())
    }

    /// Where a tile lies in a bed.
    pub fn place(self, bed: Rect, row: u16, column: u16) -> Rect {
        let (x, y) = (bed.x + self.gap() + column * self.width(), bed.y + self.rim() + row * self.height());
        Rect::new(x, y, self.width(), self.height())
    }

    /// The one cell at the centre of a tile.
    pub fn centre(self, place: Rect) -> Rect {
        Rect::new(place.x + (self.width() - self.gap()) / 2, place.y + (self.height() - 1) / 2, 1, 1)
    }
}
