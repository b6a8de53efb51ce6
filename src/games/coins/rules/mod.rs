//! The rules of Coin Collector, Classic and Prospector, as a pure state machine.

mod board;
mod count_range;
mod deal;
mod game;
mod mode;
mod moves;
mod proof;
mod rule_set;
mod seeds;
mod square;
#[cfg(test)]
mod tests;

pub use board::SquareView;
pub(super) use board::StoneBoard;
pub use count_range::{CountRange, OutOfRange};
pub use game::CoinGame;
pub(super) use game::UncheckedCoinGame;
pub use mode::{CoinLevel, CoinMode};
pub use moves::{Event, Move, Refusal};
pub use rule_set::{RuleNumbers, RuleSet};
pub use square::{Square, SquareSet};

/// The game's name in records, saves and daily seeds.
pub const GAME: &str = "coins";
