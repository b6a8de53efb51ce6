//! Mastermind: break the computer's code, have it break yours, or duel.

mod cli;
mod game;
mod help;
mod look;
mod play;
pub mod rules;
mod screens;
mod settings;
mod solve;
pub mod solver;

pub use game::Mastermind;

/// The game's name in records, saves and the config.
const GAME: &str = "mastermind";
