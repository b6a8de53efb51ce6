//! The size of the board's pegs, and where its rows lie.

use ratatui::layout::{Position, Rect, Size};

use crate::games::mastermind::rules::RuleSet;
use crate::games::mastermind::widgets::PegSize;
use crate::games::mastermind::widgets::row::RowScale;
use crate::ui::Theme;
use crate::ui::layout::centered;

/// Each scale, largest first, with the columns that it must leave beside the board.
const SCALES: [(RowScale, u16); 9] = [
    (RowScale::new(5, 2, 6), 57),
    (RowScale::new(4, 2, 6), 53),
    (RowScale::new(3, 2, 6), 49),
    (RowScale::new(3, 1, 4), 45),
    (RowScale::new(3, 0, 2), 40),
    (RowScale::new(2, 1, 4), 51),
    (RowScale::new(2, 0, 2), 40),
    (RowScale::new(2, 0, 1), 36),
    (RowScale::new(1, 0, 2), 0),
];
/// The columns before the pegs, which hold a row's number.
pub(super) const LEFT_MARGIN: u16 = 5;
/// The extra columns between the pegs and the key pegs.
pub(super) const KEY_GAP: u16 = 1;
const RIGHT_MARGIN: u16 = 2;
/// Few games take more guesses, so the rows beyond them may be flat for the sake of larger pegs.
const USUAL_GUESSES: u16 = 8;

/// The measures of a board for some rules.
#[derive(Clone, Copy, Debug)]
pub struct PegBoardLayout {
    pub(super) scale: RowScale,
    pub(super) holes: usize,
    rows: u16,
}

/// The parts of a board. Each is as wide as the board.
pub(super) struct PegBoardAreas {
    /// The strip at the top that holds the code's row.
    pub header: Rect,
    pub code: Rect,
    /// Round pegs end in half rows, so neighbours may share a line.
    pub rows: Vec<Rect>,
}

impl PegBoardLayout {
    /// The largest pegs that fit in a window and leave room for the panels beside the board.
    pub fn fitting(window: Size, rules: RuleSet, theme: &Theme) -> Self {
        let layout = |scale| Self { scale, holes: rules.length(), rows: rules.guesses() as u16 };
        let fits = |&(scale, beside): &(RowScale, u16)| {
            layout(scale).least_height() <= window.height
                && layout(scale).width() + beside <= window.width
                && (theme.has_art() || scale.peg <= PegSize(3) && scale.key <= PegSize::FLAT)
        };
        layout(SCALES.into_iter().find(fits).unwrap_or(SCALES[SCALES.len() - 1]).0)
    }

    pub fn width(self) -> u16 {
        LEFT_MARGIN + self.scale.width(self.holes) + KEY_GAP + RIGHT_MARGIN
    }

    /// The height at which every row has its full size.
    pub fn full_height(self) -> u16 {
        self.height_with(self.scale.peg)
    }

    fn height_with(self, size: PegSize) -> u16 {
        size.rows() + self.rows * size.0 + 3
    }

    /// The height below which smaller pegs are better.
    fn least_height(self) -> u16 {
        match self.scale.peg {
            PegSize(..=2) => 0,
            size @ PegSize(3) => size.rows() + self.rows + 2 * self.rows.min(USUAL_GUESSES) + 1,
            _ => self.full_height(),
        }
    }

    /// Flat pegs are spaced like the smallest round ones.
    fn spacing_size(self) -> PegSize {
        self.scale.peg.max(PegSize::ROUND)
    }

    /// Where not all rows can be at full size, those up to `focus` come first and the rest are flat.
    pub(super) fn areas(self, area: Rect, focus: usize) -> PegBoardAreas {
        let spacing = self.spacing_size();
        let (header_height, code_size) = match area.height {
            height if height < spacing.rows() + self.rows => (1, PegSize::FLAT),
            height if height < self.height_with(spacing) => (spacing.rows(), self.scale.peg),
            _ => (spacing.rows() + 2, self.scale.peg),
        };
        let header = Rect { height: header_height.min(area.height), ..area };
        let body = Rect { y: header.bottom(), height: area.height - header.height, ..area };
        let code = row_area(area, header.y + header.height / 2, code_size);
        PegBoardAreas { header, code, rows: self.row_areas(body, focus as u16) }
    }

    fn row_areas(self, area: Rect, focus: u16) -> Vec<Rect> {
        let (count, least_pitch) = (self.rows, self.spacing_size().0);
        // The lines from one full-size row to the next.
        let pitch = least_pitch + u16::from(area.height >= count * (least_pitch + 1));
        let shared_line = u16::from(pitch % 2 == 0);
        let large_rows = (area.height.saturating_sub(count + shared_line) / (pitch - 1)).min(count);
        let first_large = (focus.min(count - 1) + 1).saturating_sub(large_rows);
        let large_height = if large_rows == 0 { 0 } else { large_rows * pitch + shared_line };
        let top = centered(area, area.width, large_height + count - large_rows).y.min(area.y + 1);
        let place = |row: u16| match row.checked_sub(first_large) {
            None => row_area(area, top + row, PegSize::FLAT),
            Some(large) if large < large_rows => {
                row_area(area, top + first_large + large * pitch + pitch / 2, self.scale.peg)
            }
            Some(_) => row_area(area, top + large_height + row - large_rows, PegSize::FLAT),
        };
        (0..count).map(place).collect()
    }
}

/// The cells across a board that pegs of some size touch, when their letters are on line `y`.
fn row_area(board: Rect, y: u16, size: PegSize) -> Rect {
    Rect { x: board.x, width: board.width, ..size.around(Position::new(board.x, y)) }
}
