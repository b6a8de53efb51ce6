//! The ways into solo play.

use super::recipe::Recipe;
use super::screen::Solver;
use super::screen::library::Library;
use super::sitting::{SAVE, Sitting};
use crate::arcade::{GameMeta, Save, SaveError};
use crate::games::crosswords::Crosswords;
use crate::games::{self, MenuEntry};
use crate::ui::{BoxedScreen, Services};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    label: "Solve alone",
    about: "A crossword with clues: a new one from a word pack, a .puz or .ipuz file, or a board of your own.",
    open: |services| Ok(Library::new(services).into()),
};

pub fn daily(ticket: GameMeta, services: &Services) -> BoxedScreen {
    let sitting = Sitting::made(Recipe::default(), ticket).expect("the packs have words that fit");
    Solver::new(sitting, services).into()
}

pub fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    Ok(Solver::resumed(save.state(SAVE)?).into())
}

/// The attempt at this very puzzle that is under way, or else this new one.
pub fn open(sitting: Sitting, services: &mut Services) -> BoxedScreen {
    let tag = Some(sitting.tag());
    games::resume_newest(&Crosswords, services, |save| save.is(SAVE) && save.caption.tag == tag)
        .unwrap_or_else(|| Solver::new(sitting, services).into())
}
