//! Where the board and the panels beside it go.

use ratatui::layout::{Flex, Layout, Rect};

use crate::games::coins::widgets::{StoneGrid, StoneSize};
use crate::ui::layout::centered;

const LEFT_MARGIN: u16 = 1;
const NARROWEST_SIDE: u16 = 35;

pub struct CoinLayout {
    pub grid: Rect,
    /// For the sidebar or the ending. It is as high as the grid.
    pub side: Rect,
    pub stone_size: StoneSize,
}

impl CoinLayout {
    /// The tiles are as large as fit, and the side and the gap before it grow with them.
    pub fn new(area: Rect) -> Self {
        let beside_grid = |size| area.width.saturating_sub(StoneGrid::size_with(size).width);
        let widest_side = |size| beside_grid(size).saturating_sub(LEFT_MARGIN + 1);
        let stone_size = StoneSize::largest(|size| {
            StoneGrid::size_with(size).height <= area.height && widest_side(size) >= NARROWEST_SIDE
        });
        let grid = StoneGrid::size_with(stone_size);
        let side_width = widest_side(stone_size).min(11 * stone_size.height() + 18);
        let gap = ((beside_grid(stone_size) - side_width) / 2).min(stone_size.height());
        let page = centered(area, LEFT_MARGIN + grid.width + gap + side_width, grid.height);
        let [grid, side] =
            Layout::horizontal([grid.width, side_width]).spacing(gap).flex(Flex::End).areas(page);
        Self { grid, side, stone_size }
    }
}
