//! The board builder: a page on which a word list is chosen, and a screen for each of the two kinds of board.
//!
//! `rules`, `widgets` and `screen` place the words of a criss-cross, and `newspaper` has the same three for a grid
//! that is typed cell by cell. The other modules serve both.

mod any_project;
mod autosave;
mod board_file;
mod chosen_words;
mod cli;
mod draft;
mod help;
pub(super) mod newspaper;
mod playing;
pub(super) mod project;
mod reading;
pub mod rules;
mod saving;
pub(super) mod screen;
mod widgets;

pub(super) use cli::Build;

use self::any_project::AnyProject;
pub(super) use self::any_project::is_draft;
use crate::arcade::{Save, SaveError};
use crate::games::{MenuEntry, Opening};
use crate::ui::BoxedScreen;

pub(super) const MENU_ENTRY: MenuEntry = MenuEntry::new(
    "Build a board",
    "Turn a list of words into a board to play, print or share.",
    |services| Ok(opening(screen::setup::BuilderSetupScreen::for_new_board(services))),
)
.full_screen_only();

fn opening(screen: impl Into<BoxedScreen>) -> Opening {
    Opening::full_screen_only("the builder", screen)
}

/// The builder, on a draft that was left unsaved.
pub(super) fn resume(save: &Save) -> Result<Opening, SaveError> {
    Ok(opening(AnyProject::from_save(save)?.resumed(save.info.id)))
}
