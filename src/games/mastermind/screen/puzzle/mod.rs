//! The puzzles' screens: [`game`] plays one, and [`levels`] chooses among them.

mod action;
mod ending;
pub mod game;
pub mod levels;
mod render;
#[cfg(test)]
mod tests;
