//! The table game: its rules, its computer players, and the screens and pages on which it is set up and played.

mod bots;
mod cli;
mod help;
mod plain;
pub(super) mod preset;
pub mod rules;
pub(super) mod screen;
pub(super) mod session;
mod shared;
pub(super) mod start;
mod widgets;

use std::path::Path;

pub(super) use self::cli::Arguments;
use self::rules::LetterMode;
pub(super) use self::session::SAVE;
pub(super) use self::shared::SharedTableSetup;
use crate::games::{Failure, MenuEntry, Opening};
use crate::ui::Services;

pub(super) const MENU_ENTRY: MenuEntry = MenuEntry::new(
    "Table game",
    "Cover a board with tiles, against the computer or up to three friends.",
    |_| Ok(start::TableChoice.into()),
);

/// A new game on the board in a file, at a table of two seats of which the last `computers` are computers.
pub(super) fn play_file(
    path: &Path,
    computers: usize,
    mode: LetterMode,
    services: &mut Services,
) -> Result<Opening, Failure> {
    Arguments::two_seats(path, computers, mode).run(services)
}
