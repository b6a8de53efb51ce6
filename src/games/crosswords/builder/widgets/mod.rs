//! The builder's board and panels.

mod board_summary;
mod draft_grid;
mod input_line;
mod next_steps;
mod placed_words;
mod suggestion_panel;
#[cfg(test)]
mod tests;
mod unplaced_panel;

pub use board_summary::BoardSummary;
pub use draft_grid::{DraftGrid, PreviewedWord};
pub use input_line::{InputLine, TurnButton};
pub use next_steps::{NextStep, NextStepsPanel};
pub use placed_words::PlacedWordsPanel;
pub use suggestion_panel::{SuggestionPanel, SuggestionTarget};
pub use unplaced_panel::UnplacedPanel;

use super::rules::BuilderCursor;
use crate::arcade::{Choice, text};
use crate::games::crosswords::model::{Direction, ReadingOrder};

fn arrow(direction: Direction, order: ReadingOrder) -> char {
    match (direction, order) {
        (Direction::Across, ReadingOrder::LeftToRight) => '▸',
        (Direction::Across, ReadingOrder::RightToLeft) => '◂',
        (Direction::Down, _) => '▾',
    }
}

/// `Ak ▸`.
fn place_label(cursor: BuilderCursor, order: ReadingOrder) -> String {
    format!("{} {}", cursor.position, arrow(cursor.direction, order))
}

/// `Fits Ak across`.
fn fits_title(cursor: BuilderCursor) -> String {
    format!("Fits {} {}", cursor.position, cursor.direction.name())
}

/// `6 words left`.
fn words_left(count: usize) -> String {
    format!("{} left", text::count(count, "word"))
}
