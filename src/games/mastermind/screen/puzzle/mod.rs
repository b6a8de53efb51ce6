//! The puzzles' screens: [`game`] plays one, and [`levels`] chooses among them.

mod action;
mod ending;
mod game;
mod levels;
mod render;
mod route;
#[cfg(test)]
mod tests;

pub use self::route::{PuzzleChoice, PuzzleRoute, resume_puzzle};
