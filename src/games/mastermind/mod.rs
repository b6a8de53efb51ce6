//! Mastermind: break the computer's code, have it break yours, or duel.

mod cabinet;
mod command_line;
mod help;
mod look;
mod play;
pub mod rules;
mod screens;
mod settings;
mod solve;
pub mod solver;

pub use cabinet::Mastermind;

/// The game's name in records, saves and the config.
const GAME: &str = "mastermind";
