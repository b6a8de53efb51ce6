//! The rules of the table game: two to four players cover a board's letters with matching tiles.
//!
//! A [`TableSetup`] deals a [`TableGame`], which takes one [`Move`] at a time and answers with an [`Event`]
//! or a [`Refusal`]. Seats are numbered from 0, and words by their place in the board's list.

mod computer_view;
mod covered_board;
mod duty;
mod game;
mod play;
mod player;
mod queries;
mod setup;
mod standings;
mod stored;
mod table_key;
#[cfg(test)]
pub(super) mod tests;
mod tiles;
mod turn;
mod typed_play;
mod viewer;

pub use computer_view::{ComputerView, OpenCell};
pub use duty::{Duty, DutyCause};
pub use game::TableGame;
pub use play::{Event, LoggedPlay, Move, Play, PlayResult, Refusal};
pub use player::TablePlayer;
pub use setup::{HandSizes, LetterMode, SEATS, SetupError, TableSetup};
pub use standings::{SeatStanding, Verdict};
pub use tiles::LetterTiles;
pub use turn::{EndReason, PLAYS_PER_TURN, TablePhase, TableTurn};
pub use typed_play::{NotAPosition, TypedPlay};
use viewer::Viewer;
