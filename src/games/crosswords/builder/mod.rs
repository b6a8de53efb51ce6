//! The board builder: a page on which a word list is chosen, and the screen on which words are placed.

mod board_file;
mod chosen_words;
mod cli;
mod help;
pub(super) mod project;
pub mod rules;
pub(super) mod screen;
mod widgets;

pub(super) use cli::Build;
pub(super) use project::SAVE;

use crate::arcade::{Save, SaveError};
use crate::games::MenuEntry;
use crate::ui::BoxedScreen;

pub(super) const MENU_ENTRY: MenuEntry = MenuEntry {
    label: "Build a board",
    about: "Turn a list of words into a board to play, print or share.",
    open: |services| Ok(screen::setup::BuilderSetupScreen::for_new_board(services).into()),
};

/// The builder, on a draft that was left unsaved.
pub(super) fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    Ok(screen::BuilderScreen::resumed(save.info.id, save.state(SAVE)?).into())
}
