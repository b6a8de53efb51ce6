//! The parts of the table game's screen. Each draws a borrowed [`TableGame`](super::rules::TableGame).

mod banners;
mod board;
mod clues;
mod controls;
mod hands;
mod play_log;
mod rack;
mod seat_style;
mod section;
mod standings;
#[cfg(test)]
mod tests;

pub use banners::{TurnBanner, VerdictBanner};
pub use board::{TableBoard, hidden_legend, marks_legend};
pub use clues::{CellClues, clue_rows, next_cell_rows};
pub use controls::{ControlButton, PLAY_BUTTONS, PlayControls};
pub use hands::{HandCards, HandCardsState};
pub use play_log::PlayLog;
pub use section::section;
pub use standings::{StandingsTable, scoreline};
