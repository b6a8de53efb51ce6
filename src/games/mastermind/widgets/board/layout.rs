//! The size of the board's pegs, and where its rows lie.

use ratatui::layout::{Position, Rect, Size};

use crate::games::mastermind::widgets::PegSize;
use crate::games::mastermind::widgets::row::RowScale;
use crate::ui::Theme;
use crate::ui::layout::centered;

/// Each scale, largest first, with the columns that it must leave beside the board.
const SCALES: &[(RowScale, u16)] = &[
    (RowScale::new(5, 3, 8), 57),
    (RowScale::new(4, 3, 8), 53),
    (RowScale::new(3, 3, 8), 49),
    (RowScale::new(3, 2, 5), 42),
    (RowScale::new(2, 2, 5), 42),
    (RowScale::new(2, 1, 3), 36),
    (RowScale::new(1, 1, 3), 0),
];
const SCALES_WITHOUT_ART: &[(RowScale, u16)] = &[
    (RowScale::new(3, 1, 4), 45),
    (RowScale::new(2, 1, 4), 42),
    (RowScale::new(2, 0, 2), 40),
    (RowScale::new(1, 0, 2), 0),
];
/// Few games take more guesses, so the rows beyond them may be flat for the sake of larger pegs.
const USUAL_GUESSES: u16 = 8;

/// The measures of a board for some rules.
#[derive(Clone, Copy, Debug)]
pub struct PegBoardLayout {
    pub(super) scale: RowScale,
    pub(super) holes: usize,
    rows: u16,
    /// The columns before the pegs, which hold a row's number, and between the pegs and the key pegs.
    pub(super) margin: u16,
    pub(super) key_gap: u16,
}

/// The parts of a board. Each is as wide as the board.
pub(super) struct PegBoardAreas {
    /// The strip at the top that holds the code's row.
    pub header: Rect,
    pub code: Rect,
    /// Round pegs end in half rows, so neighbours may share a line.
    pub rows: Vec<Rect>,
    /// Whether they do, so that the pegs must be low to keep apart.
    pub is_tight: bool,
}

impl PegBoardLayout {
    /// The largest pegs that fit in a window and leave room for the panels beside the board.
    pub fn fitting(window: Size, holes: usize, rows: usize, theme: &Theme) -> Self {
        let layout = |scale: RowScale| {
            // The narrowest key pegs of a theme with art bring their own margins.
            let padding = u16::from(!theme.has_art() || scale.key > PegSize::FLAT);
            Self { scale, holes, rows: rows as u16, margin: 4 + padding, key_gap: padding }
        };
        let fits = |&&(scale, beside): &&(RowScale, u16)| {
            layout(scale).least_height() <= window.height && layout(scale).width() + beside <= window.width
        };
        let scales = if theme.has_art() { SCALES } else { SCALES_WITHOUT_ART };
        layout(scales.iter().find(fits).unwrap_or(&scales[scales.len() - 1]).0)
    }

    pub fn width(self) -> u16 {
        self.margin + self.scale.width(self.holes) + 3 * self.key_gap
    }

    /// The height at which every row has its full size, and a gap below it.
    pub fn full_height(self) -> u16 {
        let size = self.spacing_size();
        size.rows() + self.rows * (size.0 + 1) + 3
    }

    /// The height below which smaller pegs are better.
    fn least_height(self) -> u16 {
        match self.scale.peg {
            PegSize(..=2) => 0,
            size @ PegSize(3) => size.rows() + self.spaced_height() + 1,
            _ => self.full_height(),
        }
    }

    /// The height at which the rows that most games use have their full size, and a gap below them.
    fn spaced_height(self) -> u16 {
        self.rows + self.spacing_size().0 * self.rows.saturating_sub(1).clamp(1, USUAL_GUESSES)
    }

    /// The height from which the code's row has margins, at the cost of rows that few games reach.
    fn roomy_height(self) -> u16 {
        Self { rows: self.rows.min(USUAL_GUESSES), ..self }.full_height()
            + self.rows.saturating_sub(USUAL_GUESSES)
    }

    /// The part of a row's area from its first peg on.
    pub(super) fn after_margin(self, row: Rect) -> Rect {
        Rect { x: row.x + self.margin, width: row.width.saturating_sub(self.margin), ..row }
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
            height if height < self.roomy_height() => (spacing.rows(), self.scale.peg),
            _ => (spacing.rows() + 2, self.scale.peg),
        };
        let header = Rect { height: header_height.min(area.height), ..area };
        let body = Rect { y: header.bottom(), height: area.height - header.height, ..area };
        let code = row_area(area, header.y + header.height / 2, code_size);
        let is_tight = spacing == PegSize::ROUND && body.height < self.spaced_height();
        let rows = self.row_areas(body, spacing.0 + u16::from(!is_tight), focus as u16);
        PegBoardAreas { header, code, rows, is_tight }
    }

    /// `pitch` is the lines from one full-size row to the next.
    fn row_areas(self, area: Rect, pitch: u16, focus: u16) -> Vec<Rect> {
        let count = self.rows;
        let shared_line = u16::from(pitch.is_multiple_of(2));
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
