//! The current clue and the one that crosses it, in full.

use ratatui::layout::Rect;

use super::Solver;
use super::action::{Action, Move};
use crate::games::crosswords::model::{Direction, Word};
use crate::ui::legacy::Cut;
use crate::ui::legacy::wrap;
use crate::ui::{Hue, Ink, Painter, Surface, columns};

/// The least width of a clue's number with its margins.
const BADGE: u16 = 6;

impl Solver {
    /// The rows kept for the two clues, so that what lies below them seldom moves.
    pub(super) fn usual_clue_rows(&self, width: u16) -> u16 {
        2 * self.usual_rows(width)
    }

    /// The rows that the two clues need now.
    pub(super) fn clue_rows(&self, width: u16) -> u16 {
        let attempt = self.attempt();
        self.rows_of(attempt.word(), width) + attempt.crossing().map_or(0, |word| self.rows_of(word, width))
    }

    pub(super) fn draw_clues(&self, painter: &mut Painter<Action>, mut area: Rect) {
        let attempt = self.attempt();
        let left =
            area.height.saturating_sub(attempt.crossing().map_or(0, |word| self.rows_of(word, area.width)));
        let rows = self.rows_of(attempt.word(), area.width).max(self.usual_rows(area.width).min(left));
        let current = area.cut_top(rows);
        if painter.theme.has_surfaces() {
            painter.fill(current, Surface::Tint(Hue::Blue));
        }
        painter.target(current, Move::Turn);
        self.draw_clue(painter, current, attempt.word(), Ink::Strong);
        if let Some(word) = attempt.crossing() {
            let place = area.cut_top(self.rows_of(word, area.width));
            if painter.target(place, Move::Turn) {
                painter.fill(place, Surface::Hover);
            }
            self.draw_clue(painter, place, word, Ink::Muted);
        }
    }

    fn draw_clue(&self, painter: &mut Painter<Action>, mut area: Rect, word: usize, ink: Ink) {
        let word = self.attempt().crossword().word(word);
        let number = area.cut_left(badge_width(word, area.width)).inset(1, 0);
        painter.right(number, &badge(word), if ink == Ink::Strong { Ink::Accent } else { ink });
        painter.paragraph(area, wording(word), ink);
    }

    fn usual_rows(&self, width: u16) -> u16 {
        self.rows_of(self.wordiest, width).clamp(2, 3)
    }

    fn rows_of(&self, word: usize, width: u16) -> u16 {
        let word = self.attempt().crossword().word(word);
        wrap(wording(word), width - badge_width(word, width)).len().clamp(1, 999) as u16
    }
}

pub fn wording(word: &Word) -> &str {
    word.clue.as_deref().unwrap_or("(no clue)")
}

/// Such as `12A`.
fn badge(word: &Word) -> String {
    let way = if word.direction == Direction::Across { "A" } else { "D" };
    let is_plain = word.label.ends_with(|last: char| last.is_ascii_digit()) && !word.cells.is_empty();
    format!("{}{}", word.label, if is_plain { way } else { "" })
}

fn badge_width(word: &Word, room: u16) -> u16 {
    (columns(&badge(word)) + 2).max(BADGE).min(room / 2)
}
