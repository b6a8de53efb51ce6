//! The review of a finished game: what each guess did, and what the best one would have done.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use super::{PegFace, PegImage, PegSize};
use crate::arcade::text;
use crate::games::mastermind::rules::{Code, PegSet};
use crate::games::mastermind::solver::{GameReview, GuessReview};
use crate::ui::layout::centered;
use crate::ui::widgets::{VerticalScrollbar, WrappedText};
use crate::ui::{Ink, Theme, columns};

/// Each peg size with the lines from one row to the next, largest first.
const SCALES: [(u16, u16); 8] = [(4, 5), (3, 4), (2, 3), (2, 2), (1, 2), (1, 1), (0, 2), (0, 1)];
const HEADINGS: [[&str; 2]; 9] = [
    ["", ""],
    ["", "Guess"],
    ["", ""],
    ["Codes", "before"],
    ["Codes", "after"],
    ["Average", "after"],
    ["", ""],
    ["Best", "guess"],
    ["Average", "after"],
];
/// The columns that hold pegs.
const GUESS_COLUMN: usize = 1;
const BEST_COLUMN: usize = 7;
/// The rows for the computer's game beneath the table, with a gap above it.
const FOOTER_HEIGHT: u16 = 4;

/// A [`Table`] with a row for each guess, and beneath it the computer's game. Its state is the scroll.
#[derive(Clone, Copy)]
pub struct ReviewTable<'a> {
    theme: &'a Theme,
    review: &'a GameReview,
    peg_set: PegSet,
    peg_size: PegSize,
    /// The lines from one row to the next.
    pitch: u16,
}

impl<'a> ReviewTable<'a> {
    /// With the largest pegs that fit in the room, or else the smallest.
    pub fn fitting(room: Size, theme: &'a Theme, review: &'a GameReview, peg_set: PegSet) -> Self {
        let tables =
            SCALES.map(|(size, pitch)| Self { theme, review, peg_set, peg_size: PegSize(size), pitch });
        tables.into_iter().find(|table| table.fits(room)).unwrap_or(tables[SCALES.len() - 1])
    }

    pub fn fits(&self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }

    /// The room that it needs to show every row.
    pub fn size(&self) -> Size {
        let rows = self.review.steps.len() as u16;
        Size::new(
            self.column_offset(HEADINGS.len()) - 1,
            self.header_height() + rows * self.pitch + FOOTER_HEIGHT,
        )
    }

    fn header_height(&self) -> u16 {
        2 + u16::from(self.pitch > 1)
    }

    /// Flat pegs touch each other.
    fn peg_stride(&self) -> u16 {
        if self.peg_size >= PegSize::ROUND { self.peg_size.stride() } else { self.peg_size.width() }
    }

    fn column_widths(&self) -> [u16; HEADINGS.len()] {
        let first = self.review.steps.first();
        let holes = first.map_or(0, |step| step.turn.guess.pegs().len() as u16);
        let code = (holes * self.peg_stride()).max(6);
        let number = columns(&text::grouped(first.map_or(0, |step| step.before as u64))).max(7) + 1;
        [2, code, holes, number, number, number, 1, code, number]
    }

    fn column_offset(&self, column: usize) -> u16 {
        self.column_widths()[..column].iter().map(|width| width + 1).sum()
    }

    fn header(&self) -> Row<'a> {
        let cells = HEADINGS.into_iter().enumerate().map(|(column, words)| {
            let heading = Text::from_iter(words.map(|word| self.theme.line(word, Ink::Muted)));
            if [GUESS_COLUMN, BEST_COLUMN].contains(&column) { heading } else { heading.right_aligned() }
        });
        Row::new(cells).height(2).bottom_margin(self.header_height() - 2)
    }

    /// A row's text. Its pegs are drawn over the empty cells afterwards.
    fn row(&self, index: usize, step: &GuessReview) -> Row<'a> {
        let (theme, is_best) = (self.theme, step.best == step.turn.guess);
        let number = |number: String, ink| theme.line(number, ink).right_aligned();
        let after = if step.turn.wins() { "broken".to_owned() } else { text::grouped(step.after as u64) };
        let cells = [
            number((index + 1).to_string(), Ink::Muted),
            Line::default(),
            theme.line(String::from(step.turn.clue), Ink::Strong),
            number(text::grouped(step.before as u64), Ink::Text),
            number(after, Ink::Strong),
            number(rounded(step.average), if is_best { Ink::Good } else { Ink::Text }),
            Line::default(),
            if is_best { theme.line("✓ same", Ink::Good) } else { Line::default() },
            number(rounded(step.best_average), Ink::Good),
        ];
        Row::new(cells).top_margin((self.pitch - 1) / 2).bottom_margin(self.pitch / 2)
    }

    fn render_code(&self, code: Code, start: Position, buf: &mut Buffer) {
        for (hole, &peg) in (0..).zip(code.pegs()) {
            let centre = Position::new(start.x + hole * self.peg_stride() + self.peg_size.0, start.y);
            PegImage::new(self.theme, PegFace::of(peg, self.peg_set), self.peg_size)
                .render(self.peg_size.around(centre), buf);
        }
    }

    fn computers_game(&self) -> WrappedText<'a> {
        let turns = &self.review.computer;
        let guesses: Vec<String> = turns.iter().map(|turn| self.peg_set.spell(turn.guess)).collect();
        let heading = format!("The computer needs {} for this code:", text::count(turns.len(), "guess"));
        WrappedText::new(vec![
            self.theme.line(heading, Ink::Accent),
            self.theme.line(guesses.join(" → "), Ink::Text),
        ])
    }
}

impl StatefulWidget for ReviewTable<'_> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let (steps, Size { width, height }) = (&self.review.steps, self.size());
        let [table_area, footer] = Layout::vertical([Fill(1), Length(FOOTER_HEIGHT - 1)])
            .spacing(1)
            .areas(centered(area, width, height));
        let shown = usize::from(table_area.height.saturating_sub(self.header_height()) / self.pitch);
        let first = state.offset().min(steps.len().saturating_sub(shown));
        *state.offset_mut() = first;

        let rows = steps.iter().enumerate().map(|(index, step)| self.row(index, step));
        let table = Table::new(rows, self.column_widths()).header(self.header());
        StatefulWidget::render(table, table_area, buf, state);
        let first_line = table_area.y + self.header_height() + (self.pitch - 1) / 2;
        for (place, step) in (0..).zip(steps.iter().skip(first).take(shown)) {
            let start = |column| {
                Position::new(table_area.x + self.column_offset(column), first_line + place * self.pitch)
            };
            self.render_code(step.turn.guess, start(GUESS_COLUMN), buf);
            if step.best != step.turn.guess {
                self.render_code(step.best, start(BEST_COLUMN), buf);
            }
        }
        self.computers_game().render(footer, buf);
        VerticalScrollbar::new(self.theme, first, shown, steps.len()).render(area, buf);
    }
}

/// Decimals only where they tell something.
fn rounded(average: f64) -> String {
    if average < 100.0 { format!("{average:.1}") } else { text::grouped(average.round() as u64) }
}
