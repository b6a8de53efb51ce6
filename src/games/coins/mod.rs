//! Coin Collector.
//!
//! `rules` is the game as a state machine, and `session` lets a `Session` time, save and record it.
//! `widgets` draw it, and `screen` turns input into moves. `plain` does both in lines of text, and `start`
//! leads to either. `game` lists it in the arcade, with its `settings` and its `cli`.

mod cli;
mod game;
mod help;
mod plain;
pub mod rules;
mod screen;
mod session;
mod settings;
mod shared;
mod start;
mod widgets;
mod wording;

pub use game::CoinCollector;

const TITLE: &str = "Coin Collector";
