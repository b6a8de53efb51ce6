//! Mastermind: break the computer's code, have it break yours, or duel.

mod cli;
mod game;
mod help;
mod plain;
mod puzzle_route;
pub mod rules;
mod screen;
mod session;
mod settings;
mod shared;
pub mod solver;
mod start;
mod widgets;
mod wording;

pub use game::Mastermind;

/// The game's name in records, saves and the config.
const GAME: &str = "mastermind";
