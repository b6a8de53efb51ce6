//! Where the grid and its panels go.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::games::crosswords::builder::newspaper::widgets::{GridStatus, PatternView};
use crate::ui::Theme;
use crate::ui::layout::centered;

const SIDE_WIDTH: RangeInclusive<u16> = 31..=36;
/// The list of entries is shown where this much is left.
const ENTRIES_WIDTH: RangeInclusive<u16> = 28..=60;
const LOWEST_PAGE: u16 = 26;
/// The slot with its clue, and the message, each have this many rows under the grid and more at its side.
const NOTE_HEIGHT: u16 = 3;
const SIDE_NOTE_HEIGHT: u16 = 5;
/// A narrower grid has no room for them beneath it.
const NARROWEST_NOTE: u16 = 44;

pub struct NewspaperAreas {
    pub entries: Option<Rect>,
    pub grid: Rect,
    pub status: Rect,
    pub slot: Rect,
    pub words: Rect,
    pub message: Rect,
}

impl NewspaperAreas {
    /// The grid is as large as leaves room beside it, and the whole is centred.
    pub fn new(area: Rect, theme: &Theme, view: &PatternView) -> Self {
        let grid = view.extent(theme, Size::new(area.width.saturating_sub(*SIDE_WIDTH.start()), area.height));
        let column_width = grid.width.max(NARROWEST_NOTE);
        let spare = area.width.saturating_sub(column_width);
        let entries_width = spare.saturating_sub(*SIDE_WIDTH.start()).min(*ENTRIES_WIDTH.end());
        let entries_width = if ENTRIES_WIDTH.contains(&entries_width) { entries_width } else { 0 };
        let widths = [entries_width, column_width, (spare - entries_width).min(*SIDE_WIDTH.end())];

        let height_with_notes = grid.height + 2 * NOTE_HEIGHT;
        let has_notes_below = height_with_notes <= area.height;
        let height = if has_notes_below { height_with_notes + 1 } else { grid.height };
        let page = centered(area, widths.iter().sum(), height.max(LOWEST_PAGE));
        let [entries, column, side] = Layout::horizontal(widths.map(Length)).areas(page);
        let [status, side] = Layout::vertical([Length(GridStatus::HEIGHT), Fill(1)]).areas(side);
        let entries = (entries_width > 0).then_some(entries);
        let (column, [slot, words, message]) = if has_notes_below {
            let [column, slot, message] =
                Layout::vertical([Fill(1), Length(NOTE_HEIGHT), Length(NOTE_HEIGHT)]).areas(column);
            (Rect { height: column.height.max(grid.height + 1) - 1, ..column }, [slot, side, message])
        } else {
            let note =
                Length(if side.height > 4 * SIDE_NOTE_HEIGHT { SIDE_NOTE_HEIGHT } else { NOTE_HEIGHT });
            (column, Layout::vertical([note, Fill(1), Length(SIDE_NOTE_HEIGHT)]).areas(side))
        };
        let [slot, message] = [slot, message].map(|note| note.inner(Margin::new(1, 0)));
        Self { entries, grid: centered(column, grid.width, grid.height), status, slot, words, message }
    }
}
