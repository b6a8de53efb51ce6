//! Sharing the window among the grid, the current clues and the lists.

use ratatui::layout::{Rect, Size};

use crate::games::crosswords::model;
use crate::ui::Theme;
use crate::ui::legacy::Cut;

/// Cell sizes, largest first. Those of one row are compact, and the others ruled.
const TILES: [Size; 5] =
    [Size::new(8, 4), Size::new(6, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1)];
/// Room for the end of a puzzle with its best times, where the window has it.
const LOWEST_PAGE: u16 = 26;
const GAP: u16 = 2;
const NARROWEST_SIDE: u16 = 30;
const WIDEST_SIDE: u16 = 88;

#[derive(Debug)]
pub struct Layout {
    pub tile: Size,
    pub grid: Rect,
    pub side: Rect,
    /// The full width under the grid, if there is room for the current clues there.
    pub band: Option<Rect>,
}

impl Layout {
    /// `band_rows` says how many rows a band of some width should have.
    pub fn new(area: Rect, size: model::Size, theme: &Theme, band_rows: impl Fn(u16) -> u16) -> Self {
        let area = area.inset(1, 0);
        let room = Size::new(area.width.saturating_sub(NARROWEST_SIDE + GAP), area.height);
        let extent = |tile: Size| {
            let edge = closing_rule(tile, theme);
            Size::new(u16::from(size.columns) * tile.width + edge, u16::from(size.rows) * tile.height + edge)
        };
        // Where the rows scroll anyway, wide cells are the easier to read.
        let fits = |tile: &Size| {
            extent(*tile).width <= room.width && (tile.height == 1 || extent(*tile).height <= room.height)
        };
        let tile = TILES.into_iter().find(fits).unwrap_or(TILES[TILES.len() - 1]);
        let grid = Size::new(extent(tile).width.min(room.width), extent(tile).height.min(room.height));
        let width = area.width.min(grid.width + GAP + WIDEST_SIDE);
        let (rows, spare) = (band_rows(width), area.height - grid.height);
        // A grid much lower than the lists have to be would leave a band far from it.
        let has_band = rows <= spare && grid.height >= 14;
        let band_height = if has_band { spare.min(rows + 1) } else { 0 };
        let mut page = area.middle(width, (grid.height + band_height).max(LOWEST_PAGE));
        let band = has_band.then(|| page.cut_bottom(band_height).cut_bottom(rows));
        page.cut_top(u16::from(has_band && page.height > grid.height));
        let grid = page.cut_left(grid.width).middle(grid.width, grid.height);
        page.cut_left(GAP);
        Self { tile, grid, side: page, band }
    }
}

/// The further row and column that a grid ruled with lines of its own needs.
pub fn closing_rule(tile: Size, theme: &Theme) -> u16 {
    u16::from(tile.height > 1 && !theme.has_surfaces())
}
