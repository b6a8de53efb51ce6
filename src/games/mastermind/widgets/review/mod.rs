//! The review of a finished game: its summary, and a verdict on each guess.

mod comment;
mod summary;
#[cfg(test)]
mod tests;
mod wording;

pub use comment::GuessComment;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use self::summary::ReviewSummary;
use super::PegFace;
use super::row::{PegRow, RowScale};
use crate::arcade::text;
use crate::games::mastermind::rules::{Code, PegSet};
use crate::games::mastermind::solver::{GameReview, GuessAmount};
use crate::ui::layout::{self, centered};
use crate::ui::widgets::VerticalScrollbar;
use crate::ui::{Ink, Surface, Theme, columns};

/// Each scale with the lines of a row and the lines from one row to the next, largest first.
const SCALES: [(RowScale, u16, u16); 6] = [
    (RowScale::new(3, 2, 6), 3, 4),
    (RowScale::new(2, 1, 4), 3, 3),
    (RowScale::new(1, 1, 4), 1, 2),
    (RowScale::new(1, 0, 2), 1, 2),
    (RowScale::new(1, 0, 2), 1, 1),
    (RowScale::new(1, 0, 1), 1, 1),
];
const HEADINGS: [&str; 6] = ["", "Guess", "   Verdict", "Cost", "Luck", "Left"];
const GUESS_COLUMN: usize = 1;
/// This column and those after it hold figures.
const FIRST_FIGURE: usize = 3;
/// The width that a table takes if it can, so that its sentences need few lines.
const USUAL_WIDTH: u16 = 76;

/// The summary, and a row for each guess. Its state is the scroll and the chosen row.
#[derive(Clone, Copy)]
pub struct ReviewTable<'a> {
    theme: &'a Theme,
    review: &'a GameReview,
    peg_set: PegSet,
    scale: RowScale,
    row_height: u16,
    /// The lines from one row to the next.
    pitch: u16,
    least_width: u16,
    hovered: Option<usize>,
}

impl<'a> ReviewTable<'a> {
    /// With the largest pegs that fit in the room, or else the closest rows that are narrow enough.
    pub fn fitting(room: Size, theme: &'a Theme, review: &'a GameReview, peg_set: PegSet) -> Self {
        let tables = SCALES.map(|(scale, row_height, pitch)| Self {
            theme,
            review,
            peg_set,
            scale,
            row_height,
            pitch,
            least_width: room.width.min(USUAL_WIDTH),
            hovered: None,
        });
        let scrolls = |table: &Self| table.pitch == 1 && table.size().width <= room.width;
        tables
            .into_iter()
            .find(|table| table.fits(room) || scrolls(table))
            .unwrap_or(tables[SCALES.len() - 1])
    }

    /// The row under the pointer.
    pub fn hovered(self, hovered: Option<usize>) -> Self {
        Self { hovered, ..self }
    }

    pub fn fits(&self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }

    /// The room that it needs to show every row.
    pub fn size(&self) -> Size {
        let row_width = self.column_widths().iter().map(|width| width + 1).sum::<u16>() - 1;
        let width = row_width.max(self.least_width);
        let rows = self.review.steps.len() as u16 * self.pitch - (self.pitch - self.row_height);
        Size::new(width, self.summary().height(width) + 2 + rows)
    }

    /// The index and the area of each row in view, after scrolling to the chosen one.
    pub fn rows(&self, area: Rect, state: &mut TableState) -> Vec<(usize, Rect)> {
        let ([_, _, body], total) = (self.areas(area), self.review.steps.len());
        let shown = usize::from((body.height + self.pitch - self.row_height) / self.pitch);
        let mut first = state.offset();
        if let Some(chosen) = state.selected() {
            first = first.min(chosen).max((chosen + 1).saturating_sub(shown));
        }
        *state.offset_mut() = first.min(total.saturating_sub(shown));
        let place = |place| Rect { y: body.y + place * self.pitch, height: self.row_height, ..body };
        (state.offset()..total).take(shown).zip((0..).map(place)).collect()
    }

    /// The summary, the headings and the rows.
    fn areas(&self, area: Rect) -> [Rect; 3] {
        let summary = Length(self.summary().height(area.width));
        let [summary, _, headings, body] = Layout::vertical([summary, Length(1), Length(1), Fill(1)])
            .areas(centered(area, area.width, self.size().height));
        [summary, headings, body]
    }

    fn summary(&self) -> ReviewSummary<'a> {
        let Self { theme, review, peg_set, .. } = *self;
        ReviewSummary { theme, review, peg_set, is_large: self.row_height > 1 }
    }

    fn holes(&self) -> usize {
        self.review.computer.first().map_or(0, |turn| turn.guess.pegs().len())
    }

    /// The columns of a guess without its clue.
    fn pegs_width(&self) -> u16 {
        self.holes() as u16 * self.scale.peg.stride()
    }

    fn column_widths(&self) -> [u16; HEADINGS.len()] {
        let most_left = self.review.steps.first().map_or(0, |step| step.after as u64);
        [3, self.scale.width(self.holes()), 13, 4, 5, columns(&text::grouped(most_left)).max(4)]
    }

    fn cells(&self, row: Rect) -> [Rect; HEADINGS.len()] {
        Layout::horizontal(self.column_widths()).spacing(1).flex(Flex::SpaceBetween).areas(row)
    }

    fn pegs(&self, code: Code) -> PegRow<'a> {
        PegRow::new(self.theme, self.scale, code.pegs().iter().map(|&peg| PegFace::of(peg, self.peg_set)))
    }

    /// A line in the middle of each cell of a row, with the figures at the right of theirs.
    fn render_cells(&self, lines: [Line; HEADINGS.len()], row: Rect, buf: &mut Buffer) {
        for (column, (line, cell)) in lines.into_iter().zip(self.cells(row)).enumerate() {
            let line = if column >= FIRST_FIGURE { line.right_aligned() } else { line };
            line.render(centered(cell, cell.width, 1), buf);
        }
    }

    fn render_row(&self, index: usize, is_chosen: bool, row: Rect, buf: &mut Buffer) {
        let (theme, step) = (self.theme, &self.review.steps[index]);
        let surface = match self.hovered {
            _ if is_chosen => Surface::Lit,
            Some(hovered) if hovered == index => Surface::Hover,
            _ => Surface::Panel,
        };
        // Without surfaces the mark is an underline, of which one is enough.
        let marked = if theme.has_surfaces() { row } else { layout::row(row, self.row_height - 1) };
        buf.set_style(marked, theme.surface(surface));
        let (name, mark, ink) = wording::verdict(step.verdict);
        let figure = |amount, written, ink| match amount {
            GuessAmount::ZERO => theme.line("·", Ink::Faint),
            _ => theme.line(written, ink),
        };
        let (pointer, number_ink) = if is_chosen { ('»', Ink::Accent) } else { (' ', Ink::Muted) };
        let luck_ink = wording::luck(step.luck).map_or(Ink::Muted, |(_, ink)| ink);
        let lines = [
            theme.line(format!("{pointer}{:>2}", index + 1), number_ink),
            Line::default(),
            theme.line(format!("{mark:>2} {name}"), ink),
            figure(step.cost, step.cost.to_string(), ink),
            figure(step.luck, format!("{:+}", step.luck), luck_ink),
            theme.line(text::grouped(step.after as u64), Ink::Text),
        ];
        self.render_cells(lines, row, buf);
        let pegs = self.pegs(step.turn.guess).keys(step.turn.clue.into(), PegFace::UnusedHole);
        pegs.on(surface).render(self.cells(row)[GUESS_COLUMN], buf);
    }
}

impl StatefulWidget for ReviewTable<'_> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let [summary, headings, body] = self.areas(area);
        self.summary().render(summary, buf);
        self.render_cells(HEADINGS.map(|heading| self.theme.line(heading, Ink::Muted)), headings, buf);
        let rows = self.rows(area, state);
        for &(index, row) in &rows {
            self.render_row(index, state.selected() == Some(index), row, buf);
        }
        // The bar stands in the padding of the frame around the table.
        VerticalScrollbar::new(self.theme, state.offset(), rows.len(), self.review.steps.len())
            .render(Rect { width: body.width + 1, ..body }, buf);
    }
}
