//! The ways into solo play.

use std::path::Path;

use super::screen::SoloScreen;
use super::screen::library::SoloLibraryScreen;
use super::session::{SAVE, SoloGame};
use super::source;
use super::spec::PuzzleSpec;
use crate::arcade::{GameMeta, Save, SaveError, Session};
use crate::games::crosswords::Crosswords;
use crate::games::{self, Failure, MenuEntry};
use crate::ui::{BoxedScreen, Services};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    label: "Solve alone",
    about: "A crossword with clues: a new one from a word pack, a .puz or .ipuz file, or a board of your own.",
    open: |services| Ok(SoloLibraryScreen::new(services).into()),
};

pub fn daily(meta: GameMeta, services: &Services) -> BoxedScreen {
    let session = source::generate(PuzzleSpec::default(), meta).expect("the packs have words that fit");
    SoloScreen::new(session, services).into()
}

pub fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    let (session, _) = Session::from_save::<()>(save)?;
    Ok(SoloScreen::resumed(session).into())
}

/// Solves the puzzle in a file, going on with the attempt at it if one is under way.
pub fn play_file(path: &Path, services: &mut Services) -> Result<BoxedScreen, Failure> {
    Ok(open(source::open_file(path, services.new_meta(None))?, services))
}

/// The attempt at the same puzzle that is under way, or else this new one.
pub fn open(session: Session<SoloGame>, services: &mut Services) -> BoxedScreen {
    let tag = Some(session.game().fingerprint.clone());
    games::resume_newest(&Crosswords, services, |save| save.is(SAVE) && save.caption.tag == tag)
        .unwrap_or_else(|| SoloScreen::new(session, services).into())
}
