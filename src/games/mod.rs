//! The games. Each is a folder with a [`Cabinet`], and a line in [`ALL`].

mod cabinet;
pub mod coins;
pub mod crosswords;
pub mod mastermind;
mod start;
mod usage;

pub use cabinet::{Cabinet, Door};
pub use start::{resume, resume_newest, start_daily};
pub use usage::{Deal, Failure, Launch, Printout, choice, number};

/// In the order of the menu.
pub const ALL: &[&dyn Cabinet] = &[&mastermind::Mastermind, &crosswords::Crosswords, &coins::CoinCollector];
