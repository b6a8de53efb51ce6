//! The rules of Coin Collector, Classic and Prospector, as a pure state machine.

mod board;
mod cell;
mod deal;
mod event;
mod game;
mod odds;
mod proof;
mod series;
#[cfg(test)]
mod tests;

pub use board::Tile;
pub use cell::{Cell, Cells};
pub use event::{Event, Refusal};
pub use game::CoinGame;
pub use odds::{Level, Mode, Odds, OutOfRange, RuleSet, Span};

/// The game's name in records, saves and daily seeds.
pub const GAME: &str = "coins";
