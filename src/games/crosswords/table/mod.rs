//! The table game: its rules, its computer players, and the two screens on which it is set up and played.

mod bots;
mod cli;
mod help;
pub(super) mod preset;
pub mod rules;
pub(super) mod screen;
pub(super) mod session;
mod shared;
mod widgets;

use std::path::Path;

pub(super) use self::cli::Arguments;
use self::rules::LetterMode;
use self::screen::TableScreen;
use self::screen::setup::TableSetupScreen;
pub(super) use self::session::SAVE;
pub(super) use self::shared::SharedTableSetup;
use super::boards;
use crate::arcade::{Save, SaveError, Session};
use crate::games::{Failure, MenuEntry};
use crate::ui::{BoxedScreen, Services};

pub(super) const MENU_ENTRY: MenuEntry = MenuEntry::new(
    "Table game",
    "Cover a board with tiles, against the computer or up to three friends.",
    |services| Ok(TableSetupScreen::new(services).into()),
);

/// The screen of a saved table game.
pub(super) fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    let (session, options) = Session::from_save(save)?;
    Ok(TableScreen::new(session, options.unwrap_or_default()).into())
}

/// A new game on the board in a file, at a table of two seats of which the last `computers` are computers.
pub(super) fn play_file(
    path: &Path,
    computers: usize,
    mode: LetterMode,
    services: &mut Services,
) -> Result<BoxedScreen, Failure> {
    Arguments::two_seats(path, computers, mode).run(services)
}
