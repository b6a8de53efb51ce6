//! Where the equal tiles of a board lie, when it scrolls with a cursor.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::scrolling::follow;
use crate::ui::layout::centered;

/// The first row and column in view. Rendering moves it, since only rendering knows how much fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridScroll {
    row: usize,
    column: usize,
}

impl GridScroll {
    /// Centres a grid in an area, scrolled as little as keeps the cursor's row and column in view.
    /// `grid` counts tiles, and `tile` cells.
    pub fn lay_out(&mut self, area: Rect, grid: Size, tile: Size, (row, column): (usize, usize)) -> TileGrid {
        let rows = follow(&mut self.row, Some(row), (area.height / tile.height).into(), grid.height.into());
        let columns =
            follow(&mut self.column, Some(column), (area.width / tile.width).into(), grid.width.into());
        let area = centered(area, columns.len() as u16 * tile.width, rows.len() as u16 * tile.height);
        TileGrid { area, tile, rows, columns }
    }
}

/// The tiles in view, and their places on the screen.
#[derive(Clone, Debug)]
pub struct TileGrid {
    pub area: Rect,
    pub tile: Size,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl TileGrid {
    /// A tile's place, if it is in view.
    pub fn place(&self, row: usize, column: usize) -> Option<Rect> {
        (self.rows.contains(&row) && self.columns.contains(&column)).then(|| {
            let x = self.area.x + (column - self.columns.start) as u16 * self.tile.width;
            let y = self.area.y + (row - self.rows.start) as u16 * self.tile.height;
            Rect::new(x, y, self.tile.width, self.tile.height)
        })
    }

    /// The row, column and place of each tile in view.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize, Rect)> + '_ {
        let row = move |row| {
            self.columns.clone().filter_map(move |column| Some((row, column, self.place(row, column)?)))
        };
        self.rows.clone().flat_map(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_that_does_not_fit_scrolls_to_the_cursor() {
        let area = Rect::new(2, 1, 20, 4);
        let grid = GridScroll::default().lay_out(area, Size::new(10, 10), Size::new(2, 1), (9, 9));
        assert_eq!(grid.place(9, 9), Some(Rect::new(20, 4, 2, 1)));
        assert_eq!((grid.place(5, 9), grid.tiles().count()), (None, 40));
    }
}
