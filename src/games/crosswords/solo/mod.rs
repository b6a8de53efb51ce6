//! Solving a clued crossword alone: from a file, or made on the spot from a word pack.

mod command_line;
mod library;
mod recipe;
mod rules;
mod screen;
mod shelf;
mod sitting;
mod start;
#[cfg(test)]
mod tests;

pub use command_line::Arguments;
pub use sitting::SAVE;
pub use start::{DOOR, daily, resume};
