//! Where the board and the panels beside it go.

use ratatui::layout::Rect;

use crate::games::coins::art::TileSize;
use crate::games::coins::rules::Cell;
use crate::ui::legacy::Cut;

pub const SIDE: u16 = Cell::SIDE as u16;
/// The columns for the rows' letters.
const LETTERS: u16 = 2;
const NARROWEST_PANELS: u16 = 35;

pub struct Layout {
    pub size: TileSize,
    /// The tiles, with the letters to their left and the digits above them outside it.
    pub bed: Rect,
    pub panels: Rect,
}

impl Layout {
    pub fn new(area: Rect) -> Self {
        let size = TileSize::largest(|size| {
            let bed = size.bed(SIDE, SIDE);
            bed.height < area.height && LETTERS + bed.width + 2 + NARROWEST_PANELS <= area.width
        });
        let bed = size.bed(SIDE, SIDE);
        let spare = area.width.saturating_sub(LETTERS + bed.width);
        let panels = spare.saturating_sub(2).min(11 * size.height() + 18);
        let gutter = (spare.saturating_sub(panels) / 2).min(size.height());
        let mut page = area.middle(LETTERS + bed.width + gutter + panels + 1, bed.height + 1);
        page.cut_left(1 + LETTERS);
        Self { size, panels: page.cut_right(panels), bed: page.cut_left(bed.width).cut_bottom(bed.height) }
    }

    pub fn place(&self, cell: Cell) -> Rect {
        self.size.place(self.bed, cell.row() as u16, cell.column() as u16)
    }

    /// Where the letter of a cell's row and the digit of its column are written.
    pub fn labels(&self, cell: Cell) -> [Rect; 2] {
        let centre = self.size.centre(self.place(cell));
        [Rect { x: self.bed.x - LETTERS, ..centre }, Rect { y: self.bed.y - 1, ..centre }]
    }
}
