//! The table game: its rules, its computer players, and the two screens on which it is set up and played.

mod arguments;
mod boards;
pub mod bots;
mod help;
pub mod rules;
mod screen;
mod setup;
mod sitting;
#[cfg(test)]
mod tests;

pub use self::arguments::Arguments;
use self::screen::Table;
use self::setup::SetupScreen;
pub use self::sitting::SAVE;
use crate::arcade::{Save, SaveError};
use crate::games::Door;
use crate::ui::Mounted;

pub const DOOR: Door = Door {
    label: "Table game",
    about: "Cover a board with tiles, against the computer or up to three friends.",
    open: |world| Ok(SetupScreen::new(world).into()),
};

/// The screen of a saved table game.
pub fn resume(save: &Save) -> Result<Mounted, SaveError> {
    Ok(Table::new(save.state(SAVE)?).into())
}
