//! The rules of the table game: two to four players cover a board's letters with matching tiles.
//!
//! A [`Setup`] deals a [`TableGame`], which takes one [`Play`] at a time and answers with an [`Event`] or a
//! [`Refusal`]. Seats are numbered from 0, and words by their place in the board's list.

mod cover;
mod game;
mod play;
mod player;
mod record;
mod setup;
mod sight;
mod standings;
mod stored;
#[cfg(test)]
pub(super) mod tests;
mod tiles;
mod turn;
mod view;

pub use game::TableGame;
pub use play::{Deed, Event, Play, Refusal};
pub use player::Player;
pub use setup::{HandSizes, Mode, SEATS, Setup, SetupError};
pub use standings::Standing;
pub use tiles::Tiles;
pub use turn::{Ending, PLAYS_PER_TURN, Phase, Turn};
pub use view::{Spot, View};
