//! The part of a grid that is on the screen.

use ratatui::layout::Rect;

use crate::games::crosswords::model::{Position, ReadingOrder, Size};
use crate::ui::widgets::TileGrid;

/// The cells in view. The columns of `tiles` count from the left, whichever way the grid is read.
pub struct View {
    pub tiles: TileGrid,
    pub size: Size,
    pub order: ReadingOrder,
}

impl View {
    /// The position and place of each cell, row by row from the left.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Rect)> {
        self.tiles.tiles().map(|(row, from_left, place)| {
            (Position::new(row as u8, self.order.place(from_left as u8, self.size.columns)), place)
        })
    }
}
