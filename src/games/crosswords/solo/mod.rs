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

use std::path::Path;

pub use self::command_line::Arguments;
pub use self::sitting::SAVE;
use self::sitting::Sitting;
pub use self::start::{DOOR, daily, resume};
use crate::games::Failure;
use crate::ui::{Mounted, World};

/// Solves the puzzle in a file, going on with the attempt at it if one is under way.
pub fn play_file(path: &Path, world: &mut World) -> Result<Mounted, Failure> {
    Ok(start::open(Sitting::of_file(path, world.ticket(None))?, world))
}
