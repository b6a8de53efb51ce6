//! Coin Collector.

mod art;
mod cli;
mod game;
mod preview;
pub mod rules;
mod screen;
mod settings;

pub use game::CoinCollector;
