//! The games. Each is a folder with a [`Game`], and a line in [`ALL`].

pub mod coins;
pub mod crosswords;
mod game;
pub mod mastermind;
mod start;
mod usage;

pub use game::{Game, MenuEntry};
pub use start::{delete, resume, resume_newest, resume_with, start_daily};
pub use usage::{Deal, Failure, Launch, Printout, choice, number};

/// In the order of the menu.
pub const ALL: &[&dyn Game] = &[&mastermind::Mastermind, &crosswords::Crosswords, &coins::CoinCollector];
