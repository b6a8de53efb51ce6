//! The games.

pub mod coins;
pub mod crosswords;
pub mod mastermind;
