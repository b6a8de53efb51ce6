//! The rules of Coin Collector, in its three modes, as a pure state machine.

mod board;
mod count_range;
mod deal;
mod find;
mod game;
mod mode;
mod moves;
mod pack;
mod phase;
mod proof;
mod race;
mod rule_set;
mod seeds;
mod square;
#[cfg(test)]
mod tests;
mod trail;

pub use board::SquareView;
pub(super) use board::StoneBoard;
pub use count_range::{CountRange, OutOfRange};
pub use find::Find;
pub use game::CoinGame;
pub(super) use game::UncheckedCoinGame;
pub use mode::{CoinLevel, CoinMode};
pub use moves::{Event, Move, Refusal};
pub use pack::Pack;
pub use phase::Phase;
pub use race::{CoinRace, RaceMove};
pub use rule_set::{RuleNumbers, RuleSet};
pub use square::{NoSuchSquare, Square, SquareSet};
pub(super) use trail::Trail;

/// The game's name in records, saves and daily seeds.
pub const GAME: &str = "coins";
