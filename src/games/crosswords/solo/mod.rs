//! Solving a clued crossword alone: from a file, or made on the spot from a word pack.

mod cli;
mod recipe;
mod rules;
pub(super) mod screen;
mod shelf;
pub(super) mod sitting;
pub(super) mod start;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use self::cli::Arguments;
pub use self::sitting::SAVE;
use self::sitting::Sitting;
pub use self::start::{MENU_ENTRY, daily, resume};
use crate::games::Failure;
use crate::ui::{BoxedScreen, Services};

/// Solves the puzzle in a file, going on with the attempt at it if one is under way.
pub fn play_file(path: &Path, services: &mut Services) -> Result<BoxedScreen, Failure> {
    Ok(start::open(Sitting::of_file(path, services.new_meta(None))?, services))
}
