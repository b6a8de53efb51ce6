//! The cells of a grid that looks like a printed puzzle, for solo play and the builder.

mod block;
mod colours;
mod edges;
mod square;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use self::block::PaperBlock;
pub use self::colours::{Highlight, PaperColours};
pub use self::edges::CellEdges;
pub use self::square::PaperSquare;

pub enum PaperCell<'a> {
    Omitted,
    Block(PaperBlock<'a>),
    Open(PaperSquare<'a>),
}

impl Widget for PaperCell<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self {
            Self::Omitted => {}
            Self::Block(block) => block.render(area, buf),
            Self::Open(square) => square.render(area, buf),
        }
    }
}
