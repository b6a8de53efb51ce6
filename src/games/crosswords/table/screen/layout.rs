//! Where the parts of the screen go.

use ratatui::layout::{Rect, Size};

use super::TableScreen;
use crate::games::crosswords::board_view::BoardView;
use crate::ui::legacy::Cut;

/// From this size on the board has the whole height, and all else is in a column beside it.
const ROOMY: Size = Size::new(104, 29);
/// The least and the greatest width of what is beside the board, in a small window and in a roomy one.
const NARROW_SIDE: (u16, u16) = (32, 46);
const WIDE_SIDE: (u16, u16) = (50, 58);
/// What a frame adds to the board.
pub const FRAME: Size = Size::new(4, 2);

pub struct Places {
    pub board: Rect,
    /// Whose turn it is, or who has won.
    pub banner: Rect,
    /// The hands and the log, or the standings.
    pub side: Rect,
    pub clues: Rect,
    pub message: Rect,
    pub buttons: Rect,
}

impl TableScreen {
    pub(super) fn places(&self, area: Rect) -> Places {
        if area.width >= ROOMY.width && area.height >= ROOMY.height {
            self.roomy(area)
        } else {
            self.compact(area)
        }
    }

    /// The banner above and the controls below, both the whole width.
    fn compact(&self, area: Rect) -> Places {
        let strips = 3 + self.clue_rows(2);
        let room = Size::new(area.width - NARROW_SIDE.0 - 1, area.height.saturating_sub(strips));
        let width = self.framed_board(room).width.max(area.width.min(80) - NARROW_SIDE.1 - 1);
        let page = area.middle(width + 1 + NARROW_SIDE.1, area.height);
        let mut rest = page;
        let banner = rest.cut_top(1);
        let mut board = rest.cut_left(width);
        rest.cut_left(1);
        let mut foot = Rect { x: page.x, width: page.width, ..board.cut_bottom(strips - 1) };
        let side = if self.finale.is_some() { rest } else { rest.cut_top(board.height) };
        Places { board, banner, side, buttons: foot.cut_bottom(1), message: foot.cut_bottom(1), clues: foot }
    }

    fn roomy(&self, area: Rect) -> Places {
        let board = self.framed_board(Size::new(area.width - WIDE_SIDE.0 - 4, area.height));
        let height = board.height.max(ROOMY.height + 4 + self.clue_rows(8));
        let mut side = area.inset(1, 0).middle(board.width.max(30) + 2 + WIDE_SIDE.1, height);
        let board = side.cut_left(board.width.max(30));
        side.cut_left(2);
        let banner = side.cut_top(3);
        let mut foot = side.cut_bottom(if self.finale.is_some() { 0 } else { 3 + self.clue_rows(4) });
        Places { board, banner, side, buttons: foot.cut_bottom(1), message: foot.cut_bottom(2), clues: foot }
    }

    fn clue_rows(&self, rows: u16) -> u16 {
        if self.hides_letters() { rows } else { 0 }
    }

    /// The board as large as the room allows, with as much margin for its frame as is left.
    fn framed_board(&self, room: Size) -> Size {
        let extent = BoardView::extent(room, self.game().board().size());
        Size::new(
            (extent.width + FRAME.width).min(room.width),
            (extent.height + FRAME.height).min(room.height),
        )
    }
}
