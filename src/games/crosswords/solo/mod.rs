//! Solving a clued crossword alone: from a file, from the lexicon or from a word pack.

mod cli;
pub(super) mod daily;
#[cfg(test)]
mod fixtures;
mod folder;
mod help;
mod history;
mod plain;
mod progress;
mod results;
mod rules;
pub(super) mod screen;
pub(super) mod session;
mod shared;
mod source;
mod spec;
pub(super) mod start;
mod widgets;
mod wording;

pub use self::cli::Arguments;
pub(super) use self::rules::Crossword;
pub use self::session::SAVE;
pub use self::shared::TeamSetup;
pub use self::start::{MENU_ENTRY, play_file, resume};
