//! The clues of a game with hidden letters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::arcade::Choice;
use crate::games::crosswords::model::{Answer, Direction, Placement, Position};
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::widgets::clue_line;
use crate::ui::widgets::{FormRow, WrappedText};
use crate::ui::{Ink, Theme, columns};

/// The columns of a clue's heading, with a gap.
const HEADING_WIDTH: u16 = 15;

/// Such as `Ak across (12)`.
fn heading(word: &Placement) -> String {
    format!("{} {} ({})", word.start, word.direction.name(), word.answer.len())
}

/// The unfinished words' clues as the rows of a [`Form`](crate::ui::widgets::Form). A row's id is its word.
pub fn clue_rows(game: &TableGame) -> Vec<FormRow<usize>> {
    let width = usize::from(HEADING_WIDTH);
    rows(game, |word, _| format!("{:width$}", heading(word)))
}

/// Like [`clue_rows`], but each is headed by the cell that can be tried, such as `Ac → `.
pub fn next_cell_rows(game: &TableGame) -> Vec<FormRow<usize>> {
    let [_, across] = game.board().reading_order().arranged(['←', '→']);
    rows(game, |word, next| {
        format!("{next} {} ", if word.direction == Direction::Across { across } else { '↓' })
    })
}

/// `heading` is given a word and its next cell.
fn rows(game: &TableGame, heading: impl Fn(&Placement, Position) -> String) -> Vec<FormRow<usize>> {
    let row = |index: usize| {
        let word = &game.board().words()[index];
        let clue = word.clue.iter().flat_map(|clue| clue_line(clue, Style::new()));
        let heading = Span::raw(heading(word, game.next_in(index)?));
        Some(FormRow::emphasised(index, [heading].into_iter().chain(clue).collect()))
    };
    game.unfinished_words().into_iter().filter_map(row).collect()
}

/// The clues of the words through a cell, and the tiles that have proved wrong for it.
pub struct CellClues<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
    cell: Position,
}

impl<'a> CellClues<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame, cell: Position) -> Self {
        Self { theme, game, cell }
    }

    /// Such as ` not EO`, or nothing.
    fn misses(&self) -> String {
        Answer::new(self.game.misses(self.cell)).map(|tiles| format!(" not {tiles}")).unwrap_or_default()
    }
}

impl Widget for CellClues<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, board) = (self.theme, self.game.board());
        let words: Vec<&Placement> = board.words_at(self.cell).map(|word| &board.words()[word]).collect();
        let places =
            Layout::vertical(vec![Constraint::Fill(1); words.len()]).split(area.inner(Margin::new(1, 0)));
        // The misses are shown once, beside the first clue.
        let misses = [self.misses(), String::new()];
        for ((word, place), misses) in words.into_iter().zip(places.iter()).zip(misses) {
            let widths = [
                Constraint::Length(HEADING_WIDTH),
                Constraint::Fill(1),
                Constraint::Length(columns(&misses)),
            ];
            let [heading_area, clue_area, misses_area] = Layout::horizontal(widths).areas(*place);
            theme.line(heading(word), Ink::Accent).render(heading_area, buf);
            if let Some(clue) = &word.clue {
                WrappedText::new(clue_line(clue, theme.ink(Ink::Text))).render(clue_area, buf);
            }
            theme.line(misses, Ink::Bad).render(misses_area, buf);
        }
    }
}
