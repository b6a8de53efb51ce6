//! The scores at the end of a game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, Table, Widget};

use super::seat_style::SeatStyle;
use crate::arcade::{Placing, text};
use crate::games::crosswords::table::rules::{SeatStanding, TableGame};
use crate::ui::{Ink, Theme, columns};

/// In fewer columns a score is a bare number.
const WIDTH_FOR_UNITS: u16 = 33;
/// The columns of a place, with the gap after it.
const PLACE_WIDTH: u16 = 2;

/// The scores as in `25-6`, best first, each in its seat's ink.
pub fn scoreline(theme: &Theme, game: &TableGame) -> Vec<(char, Ink)> {
    let figures = |standing: &SeatStanding| -> Vec<(char, Ink)> {
        let ink = SeatStyle::new(theme, standing.seat).ink();
        standing.score.to_string().chars().map(|digit| (digit, ink)).collect()
    };
    game.standings().iter().map(figures).collect::<Vec<_>>().join(&('-', Ink::Muted))
}

/// A [`Table`] of the seats, best first, each with its place, its score and the words that it won.
#[derive(Clone, Copy)]
pub struct StandingsTable<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
    is_spaced: bool,
    scroll: usize,
}

impl<'a> StandingsTable<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame) -> Self {
        Self { theme, game, is_spaced: false, scroll: 0 }
    }

    /// Leaves a row between the seats, and shows each word on a background of its own.
    pub fn spaced(self, is_spaced: bool) -> Self {
        Self { is_spaced, ..self }
    }

    /// The rows to skip at the top.
    pub fn scroll(self, scroll: usize) -> Self {
        Self { scroll, ..self }
    }

    /// The rows that it needs at this width.
    pub fn height(&self, width: u16) -> u16 {
        self.rows(width).len() as u16
    }

    fn rows(&self, width: u16) -> Vec<Row<'a>> {
        let below_name = |line: Line<'a>| Row::new([Cell::new(""), Cell::new(line).column_span(2)]);
        let mut rows = Vec::new();
        for standing in self.game.standings() {
            if self.is_spaced && !rows.is_empty() {
                rows.push(Row::new([""]));
            }
            rows.push(self.heading(standing, width));
            if standing.placing == Placing::Forfeit {
                rows.push(below_name(self.theme.line("Left the table: a forfeit", Ink::Muted)));
            }
            let words = self.word_lines(standing.seat, width.saturating_sub(PLACE_WIDTH));
            rows.extend(words.into_iter().map(below_name));
        }
        rows
    }

    /// A seat's place among those who stayed to the end, so a winner's is 1. A forfeit has none.
    fn place(&self, standing: SeatStanding) -> Line<'a> {
        if standing.placing == Placing::Forfeit {
            return self.theme.line("-", Ink::Muted);
        }
        let is_ahead =
            |other: &SeatStanding| other.placing != Placing::Forfeit && other.score > standing.score;
        let ahead = self.game.standings().into_iter().filter(is_ahead).count();
        self.theme.line((ahead + 1).to_string(), Ink::Strong)
    }

    fn heading(&self, standing: SeatStanding, width: u16) -> Row<'a> {
        let SeatStanding { seat, score, .. } = standing;
        let (theme, style) = (self.theme, SeatStyle::new(self.theme, seat));
        let name = Span::styled(style.title(self.game), style.text().bold());
        let points = theme.line(points(score, width), Ink::Strong).right_aligned();
        Row::new([self.place(standing), name.into(), points])
    }

    /// A seat's words in alphabetical order, with as many on each line as fit.
    fn word_lines(&self, seat: usize, width: u16) -> Vec<Line<'a>> {
        let mut words = self.game.answers_of(self.game.words_won(seat));
        words.sort_unstable();
        let mut lines: Vec<Line> = Vec::new();
        for word in words {
            let word = if self.is_spaced && self.theme.has_surfaces() {
                Span::styled(format!(" {word} "), SeatStyle::new(self.theme, seat).tinted())
            } else {
                self.theme.span(word, Ink::Text)
            };
            match lines.last_mut() {
                Some(line) if line.width() + 1 + word.width() <= width.into() => {
                    line.extend([" ".into(), word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }
}

fn points(score: u32, table_width: u16) -> String {
    if table_width < WIDTH_FOR_UNITS { score.to_string() } else { text::count(score as usize, "point") }
}

impl Widget for StandingsTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scores = (0..self.game.players().len()).map(|seat| self.game.score(seat));
        let points_width = scores.map(|score| columns(&points(score, area.width))).max().unwrap_or(0);
        let widths =
            [Constraint::Length(PLACE_WIDTH - 1), Constraint::Fill(1), Constraint::Length(points_width)];
        Table::new(self.rows(area.width).into_iter().skip(self.scroll), widths).render(area, buf);
    }
}
