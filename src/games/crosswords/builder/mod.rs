//! The board builder: a page on which a word list is chosen, and the screen on which words are placed.

mod board_file;
mod chosen_words;
mod cli;
mod file_name;
pub(super) mod project;
pub mod rules;
pub(super) mod screen;
mod widgets;

pub(super) use cli::Build;
pub(super) use project::SAVE;

use crate::arcade::{Save, SaveError};
use crate::games::MenuEntry;
use crate::ui::{BoxedScreen, Help};

pub(super) const MENU_ENTRY: MenuEntry = MenuEntry {
    label: "Build a board",
    about: "Turn a list of words into a board to play, print or share.",
    open: |services| Ok(screen::setup::BuilderSetupScreen::for_new_board(services).into()),
};

const HELP: Help = &[
    (
        "Placing words",
        "Type a word and press Enter to lay it at the cursor, or give its place too: Ak H EGGS starts in row A, column k and runs across; V runs down. Space turns the cursor. Tab steps through the words that fit there, best crossings first.",
    ),
    (
        "With the mouse",
        "Click a cell, and again to turn. Point at a suggestion to see it on the board, and click to place it. A right click takes a word off.",
    ),
    (
        "What fits",
        "A word must be in the list, stay on the board, agree with the letters it crosses and touch no other word at its sides or ends. Fill places as many of the remaining words as it can.",
    ),
    (
        "Saving",
        "Saved boards appear in the table game's setup. Until you save, your work is kept as a draft under Continue. Export writes .puz, .ipuz or a page to print.",
    ),
];

/// The builder, on a draft that was left unsaved.
pub(super) fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    Ok(screen::BuilderScreen::resumed(save.info.id, save.state(SAVE)?).into())
}
