//! The puzzles' screens: [`game`] plays one, and [`levels`] chooses among them.

mod action;
mod ending;
mod game;
mod levels;
mod render;
#[cfg(test)]
mod tests;

pub use self::game::PuzzleScreen;
pub use self::levels::LevelsScreen;
