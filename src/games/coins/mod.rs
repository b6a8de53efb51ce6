//! Coin Collector.

mod art;
mod cabinet;
mod command_line;
mod preview;
pub mod rules;
mod screen;
mod settings;

pub use cabinet::CoinCollector;
