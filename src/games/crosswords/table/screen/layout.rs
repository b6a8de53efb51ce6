//! Where the parts of the game's screen go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::table::widgets::{TableBoard, VerdictBanner};
use crate::ui::Theme;
use crate::ui::layout::centered;

/// From this size on the board has the whole height, and all else is in a column beside it.
const ROOMY: Size = Size::new(104, 29);

/// Once the game is over, `clues`, `message` and `controls` are empty.
pub struct TableAreas {
    pub board: Rect,
    /// Whose turn it is, or who has won.
    pub banner: Rect,
    /// The hands and the log, or the game-over panel.
    pub side: Rect,
    /// The clues of one cell. It is empty unless the letters are hidden.
    pub clues: Rect,
    pub message: Rect,
    pub controls: Rect,
}

impl TableAreas {
    pub fn new(area: Rect, theme: &Theme, game: &TableGame) -> Self {
        if area.width >= ROOMY.width && area.height >= ROOMY.height {
            Self::roomy(area, theme, game)
        } else {
            Self::compact(area, theme, game)
        }
    }

    /// The banner is above the board and the side, and the controls are below both.
    fn compact(area: Rect, theme: &Theme, game: &TableGame) -> Self {
        const NARROWEST_SIDE: u16 = 32;
        const WIDEST_SIDE: u16 = 46;
        const NARROWEST_PAGE: u16 = 80;
        const GAP: u16 = 1;

        let foot = [if game.hides_letters() { 2 } else { 0 }, 1, 1];
        let room = Size::new(
            area.width.saturating_sub(GAP + NARROWEST_SIDE),
            area.height.saturating_sub(1 + foot.iter().sum::<u16>()),
        );
        let board_width =
            TableBoard::new(theme, game).extent(room).width.max(NARROWEST_PAGE - GAP - WIDEST_SIDE);
        let page = centered(area, board_width + GAP + WIDEST_SIDE, area.height);
        let banner_height =
            if game.is_over() { VerdictBanner::new(theme, game).height(page.width) } else { 1 };
        let [banner, body, clues, message, controls] = stack(page, banner_height, foot, game);
        let [board, side] = Layout::horizontal([Length(board_width), Fill(1)]).spacing(GAP).areas(body);
        Self { board, banner, side, clues, message, controls }
    }

    fn roomy(area: Rect, theme: &Theme, game: &TableGame) -> Self {
        const NARROWEST_COLUMN: u16 = 50;
        const WIDEST_COLUMN: u16 = 58;
        const NARROWEST_BOARD: u16 = 30;
        const GAP: u16 = 2;

        let (clue_rows, column_height) = if game.hides_letters() { (4, 41) } else { (0, 33) };
        let area = area.inner(Margin::new(1, 0));
        let room = Size::new(area.width - GAP - NARROWEST_COLUMN, area.height);
        let extent = TableBoard::new(theme, game).extent(room);
        let board_width = extent.width.max(NARROWEST_BOARD);
        let page = centered(area, board_width + GAP + WIDEST_COLUMN, extent.height.max(column_height));
        let [board, column] = Layout::horizontal([Length(board_width), Fill(1)]).spacing(GAP).areas(page);
        let [banner, side, clues, message, controls] = stack(column, 3, [clue_rows, 2, 1], game);
        // The scoreline is in the winner's colour too, so it must not touch the banner.
        let [_, side] = Layout::vertical([Length(game.is_over().into()), Fill(1)]).areas(side);
        Self { board, banner, side, clues, message, controls }
    }
}

/// Splits an area into the banner, the main part and, until the game is over, three parts at the foot.
fn stack(area: Rect, banner: u16, foot: [u16; 3], game: &TableGame) -> [Rect; 5] {
    let [clues, message, controls] = if game.is_over() { [0; 3] } else { foot };
    Layout::vertical([Length(banner), Fill(1), Length(clues), Length(message), Length(controls)]).areas(area)
}
