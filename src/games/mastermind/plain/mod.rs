//! Mastermind in plain mode: [`game`] for the three modes, and [`puzzle`].

mod computer;
mod game;
mod levels;
mod puzzle;
mod rows;
#[cfg(test)]
mod tests;

pub use self::game::GamePage;
pub use self::levels::LevelsPage;
pub use self::puzzle::PuzzlePage;
