//! Where the builder's board and panels go.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::games::crosswords::model::Board;
use crate::games::crosswords::widgets::GridLook;
use crate::ui::Theme;
use crate::ui::layout::centered;

/// The rows of the input line and the message beneath it.
const FOOTER_HEIGHT: u16 = 3;
/// From this width one row will do for a message, if the board needs the other.
const ONE_ROW_MESSAGE_WIDTH: u16 = 116;
/// The width of the summary and the suggestions, right of the board.
const SIDE_WIDTH: RangeInclusive<u16> = 25..=36;
/// The width of the word lists, left of the board, with the gap after them.
const LISTS_WIDTH: RangeInclusive<u16> = 30..=52;
/// The word lists are shown where the board leaves this many columns.
const ROOM_FOR_LISTS: u16 = *SIDE_WIDTH.start() + *LISTS_WIDTH.start() + 8;
const MIN_PANEL_HEIGHT: u16 = 19;

pub struct BuilderAreas {
    /// Only a wide window has room for the word lists.
    pub word_lists: Option<Rect>,
    pub board: Rect,
    pub summary: Rect,
    pub suggestions: Rect,
    pub input: Rect,
    pub message: Rect,
}

impl BuilderAreas {
    pub fn new(area: Rect, theme: &Theme, board: &Board) -> Self {
        let board = board_extent(area, theme, board);
        let height = board.height.max(MIN_PANEL_HEIGHT);
        let page = centered(area, area.width, height + 1 + FOOTER_HEIGHT);
        let footer_height = FOOTER_HEIGHT.min(page.height.saturating_sub(height));
        let [body, _, footer] =
            Layout::vertical([Length(height), Fill(1), Length(footer_height)]).areas(page);
        let [input, message] = Layout::vertical([Length(1), Fill(1)]).areas(footer.inner(Margin::new(1, 0)));

        let spare = area.width.saturating_sub(board.width);
        let gap = if spare >= SIDE_WIDTH.start() + 8 { 2 } else { 1 };
        let has_lists = spare >= ROOM_FOR_LISTS;
        let kept_for_lists = if has_lists { LISTS_WIDTH.start() + gap } else { 0 };
        let side_width =
            spare.saturating_sub(kept_for_lists + 2 * gap).clamp(*SIDE_WIDTH.start(), *SIDE_WIDTH.end());
        let lists_width = if has_lists { (spare - side_width - 2 * gap).min(*LISTS_WIDTH.end()) } else { 0 };
        let widths = [lists_width, board.width, gap, side_width];
        let [lists, board, _, side] =
            Layout::horizontal(widths.map(Length)).areas(centered(body, widths.iter().sum(), body.height));

        let summary_height = if side.height > 26 { 9 } else { 8 };
        let [summary, suggestions] = Layout::vertical([Length(summary_height), Fill(1)]).areas(side);
        let word_lists = has_lists.then(|| Rect { width: lists.width - gap, ..lists });
        Self { word_lists, board, summary, suggestions, input, message }
    }
}

/// The board is as large as it can be, but leaves room for the word lists if its tiles stay tall.
fn board_extent(area: Rect, theme: &Theme, board: &Board) -> Size {
    let footer_height = FOOTER_HEIGHT - u16::from(area.width >= ONE_ROW_MESSAGE_WIDTH);
    let extent_leaving = |columns: u16| {
        let room = Size::new(area.width.saturating_sub(columns), area.height.saturating_sub(footer_height));
        GridLook::labelled(board).extent(theme, board.size(), room)
    };
    let beside_lists = extent_leaving(ROOM_FOR_LISTS);
    let has_tall_tiles = beside_lists.height > 2 * u16::from(board.size().rows);
    if has_tall_tiles { beside_lists } else { extent_leaving(SIDE_WIDTH.start() + 1) }
}
