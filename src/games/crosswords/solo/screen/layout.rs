//! Sharing the window among the grid, the current clues and the lists.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::games::crosswords::model::Grid;
use crate::games::crosswords::solo::widgets::{CurrentClues, SoloStatus};
use crate::games::crosswords::widgets::GridLook;
use crate::ui::Theme;
use crate::ui::layout::centered;

/// Room for the end of a puzzle above the clues, where the window has it.
const LOWEST_PAGE: u16 = 26;
/// A lower grid would leave the footer far below it.
const LOWEST_GRID_WITH_FOOTER: u16 = 14;
/// The widths of what is beside the grid, with a margin on each side.
const NARROWEST_SIDE: u16 = 32;
const WIDEST_SIDE: u16 = 90;

/// The areas that stay the same throughout a puzzle.
pub struct SoloLayout {
    pub grid: Rect,
    pub side: Rect,
    /// The full width below the grid, if the current clues and the message usually fit there.
    pub footer: Option<Rect>,
}

/// The side and the footer, shared out while the puzzle is being solved.
pub struct SolvingAreas {
    pub status: Rect,
    pub current_clues: Rect,
    pub message: Rect,
    pub lists: Rect,
}

impl SoloLayout {
    /// The grid is as large as leaves room beside it, and the whole is centred.
    pub fn new(area: Rect, theme: &Theme, puzzle: &Grid, clues: &CurrentClues) -> Self {
        let room = Size::new(area.width.saturating_sub(NARROWEST_SIDE), area.height);
        let grid = GridLook::Paper(puzzle).extent(theme, puzzle.size(), room);
        let width = area.width.min(grid.width + WIDEST_SIDE);

        let (wanted, spare) = (clues.usual_height(width.saturating_sub(2)) + 1, area.height - grid.height);
        let has_footer = wanted <= spare && grid.height >= LOWEST_GRID_WITH_FOOTER;
        let (footer_height, gap) = if has_footer { (wanted, u16::from(spare > wanted)) } else { (0, 0) };
        let needed = grid.height + gap + footer_height;
        let page = centered(area, width, needed.max(LOWEST_PAGE));
        let top_margin = u16::from(has_footer && page.height > needed);

        let [_, body, _, footer] =
            Layout::vertical([Length(top_margin), Fill(1), Length(gap), Length(footer_height)]).areas(page);
        let [grid_column, side] = Layout::horizontal([Length(grid.width), Fill(1)]).areas(body);
        Self {
            grid: centered(grid_column, grid.width, grid.height),
            side: side.inner(Margin::new(1, 0)),
            footer: has_footer.then(|| footer.inner(Margin::new(1, 0))),
        }
    }

    /// The side, down to the bottom of the footer.
    pub fn whole_side(&self) -> Rect {
        Rect { height: self.footer.unwrap_or(self.side).bottom() - self.side.y, ..self.side }
    }

    pub fn solving_areas(&self, clues: &CurrentClues) -> SolvingAreas {
        let [status, rest] = Layout::vertical([Length(SoloStatus::HEIGHT), Fill(1)]).areas(self.side);
        if let Some(footer) = self.footer.filter(|footer| clues.height(footer.width) < footer.height) {
            let [current_clues, message] = Layout::vertical([Fill(1), Length(1)]).areas(footer);
            return SolvingAreas { status, current_clues, message, lists: rest };
        }
        // A clue that would not otherwise fit takes the room of the lists, and then of the message.
        let clues_height = clues.height(rest.width).max(clues.usual_height(rest.width)).min(rest.height);
        let message_height = (rest.height - clues_height).min(2);
        let [current_clues, message, lists] =
            Layout::vertical([Length(clues_height), Length(message_height), Fill(1)]).areas(rest);
        SolvingAreas { status, current_clues, message, lists }
    }
}
