//! The ways into solo play.

use super::library::Library;
use super::recipe::Recipe;
use super::screen::Solver;
use super::sitting::{SAVE, Sitting};
use crate::arcade::{Save, SaveError, Ticket};
use crate::games::crosswords::Crosswords;
use crate::games::{self, Door};
use crate::ui::{Mounted, World};

pub const DOOR: Door = Door {
    label: "Solve alone",
    about: "A crossword with clues: a new one from a word pack, a .puz or .ipuz file, or a board of your own.",
    open: |world| Ok(Library::new(world).into()),
};

pub fn daily(ticket: Ticket, world: &World) -> Mounted {
    let sitting = Sitting::made(Recipe::default(), ticket).expect("the packs have words that fit");
    Solver::new(sitting, world).into()
}

pub fn resume(save: &Save) -> Result<Mounted, SaveError> {
    Ok(Solver::resumed(save.state(SAVE)?).into())
}

/// The attempt at this very puzzle that is under way, or else this new one.
pub fn open(sitting: Sitting, world: &mut World) -> Mounted {
    let tag = Some(sitting.tag());
    games::resume_newest(&Crosswords, world, |save| save.is(SAVE) && save.caption.tag == tag)
        .unwrap_or_else(|| Solver::new(sitting, world).into())
}
