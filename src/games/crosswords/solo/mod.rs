//! Solving a clued crossword alone: from a file, or generated from a word pack.

mod cli;
#[cfg(test)]
mod fixtures;
mod folder;
mod help;
mod history;
mod progress;
mod results;
mod rules;
pub(super) mod screen;
pub(super) mod session;
mod source;
mod spec;
pub(super) mod start;
mod widgets;

pub use self::cli::Arguments;
pub use self::session::SAVE;
pub use self::start::{MENU_ENTRY, daily, play_file, resume};
