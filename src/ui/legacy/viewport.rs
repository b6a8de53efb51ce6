//! A grid of equal tiles that grows with the window, and scrolls where it cannot fit.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::Scroll;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink};

/// The columns left of a labelled grid.
const GUTTER: u16 = 2;

/// How far a grid is scrolled.
#[derive(Clone, Debug, Default)]
pub struct Viewport {
    rows: Scroll,
    columns: Scroll,
}

impl Viewport {
    /// The room that a whole grid takes with its labels. `grid` counts tiles.
    pub fn extent(grid: Size, tile: Size) -> Size {
        Size::new(GUTTER + grid.width * tile.width, 1 + grid.height * tile.height)
    }

    /// The first of `tiles` with which the whole grid and its labels fit, or else the last.
    pub fn tile_for(room: Size, grid: Size, tiles: &[Size]) -> Size {
        let fits = |tile: &&Size| {
            let extent = Self::extent(grid, **tile);
            extent.width <= room.width && extent.height <= room.height
        };
        tiles.iter().find(fits).or(tiles.last()).copied().unwrap_or(Size::new(1, 1))
    }

    /// Centres a grid and the room for its labels in an area, scrolled to the cursor's row and column.
    pub fn labelled(&self, area: Rect, grid: Size, tile: Size, cursor: (usize, usize)) -> Lattice {
        let mut room = area;
        room.cut_top(1);
        room.cut_left(GUTTER);
        self.bare(room, grid, tile, cursor)
    }

    /// [`Viewport::labelled`], for a grid that has no labels.
    pub fn bare(&self, area: Rect, grid: Size, tile: Size, (row, column): (usize, usize)) -> Lattice {
        let rows = self.rows.follow(row, (area.height / tile.height).into(), grid.height.into());
        let columns = self.columns.follow(column, (area.width / tile.width).into(), grid.width.into());
        let area = area.middle(columns.len() as u16 * tile.width, rows.len() as u16 * tile.height);
        Lattice { area, tile, grid, rows, columns }
    }
}

/// Where the tiles in view lie on the screen.
#[derive(Clone, Debug)]
pub struct Lattice {
    /// The tiles, without the labels.
    pub area: Rect,
    pub tile: Size,
    grid: Size,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Lattice {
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

    /// Labels the rows and columns in view, marks the cursor's, and shows arrows where more lies hidden.
    pub fn draw_labels(
        &self,
        canvas: &mut Canvas,
        cursor: Option<(usize, usize)>,
        row_label: impl Fn(usize) -> char,
        column_label: impl Fn(usize) -> char,
    ) {
        let (left, top) = (self.area.x.saturating_sub(GUTTER), self.area.y.saturating_sub(1));
        let mut label = |place: Rect, label: char, marked| {
            canvas.text(
                place.middle(1, 1),
                &label.to_string(),
                if marked { Ink::Accent } else { Ink::Muted },
            );
        };
        for (row, column, place) in self.tiles() {
            if column == self.columns.start {
                label(
                    Rect { x: left, width: 1, ..place },
                    row_label(row),
                    cursor.is_some_and(|at| at.0 == row),
                );
            }
            if row == self.rows.start {
                label(
                    Rect { y: top, height: 1, ..place },
                    column_label(column),
                    cursor.is_some_and(|at| at.1 == column),
                );
            }
        }
        let arrows = [
            (self.rows.start > 0, left + 1, self.area.y, '▴'),
            (self.rows.end < self.grid.height.into(), left + 1, self.area.bottom().saturating_sub(1), '▾'),
            (self.columns.start > 0, left + 1, top, '◂'),
            (self.columns.end < self.grid.width.into(), self.area.right().saturating_sub(1), top, '▸'),
        ];
        for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
            label(Rect::new(x, y, 1, 1), arrow, true);
        }
    }
}
