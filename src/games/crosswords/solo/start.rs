//! The ways into solo play.

use std::path::Path;

use super::progress::{is_of_same_file, is_save_of};
use super::results::SoloResults;
use super::screen::SoloScreen;
use super::screen::library::SoloLibraryScreen;
use super::session::{SAVE, SoloGame};
use super::source;
use crate::arcade::{Save, SaveError, Session};
use crate::games::{self, Failure, MenuEntry};
use crate::ui::{BoxedScreen, Services};

pub const MENU_ENTRY: MenuEntry = MenuEntry::new(
    "Solve alone",
    "A crossword with clues: today's mini, midi or full, a new one, a puzzle file, or your own board.",
    |services| Ok(SoloLibraryScreen::new(services).into()),
);

pub fn resume(save: &Save) -> Result<BoxedScreen, SaveError> {
    let (session, _) = Session::from_save::<()>(save)?;
    Ok(SoloScreen::resumed(session).into())
}

/// Opens the puzzle in a file as it was left.
pub fn play_file(path: &Path, services: &mut Services) -> Result<BoxedScreen, Failure> {
    Ok(open(Session::new(services.new_meta(None), source::open_file(path)?), services))
}

/// The attempt at the same puzzle that is under way, or else the one that was finished, or else this new one.
pub fn open(session: Session<SoloGame>, services: &mut Services) -> BoxedScreen {
    let (fingerprints, file) = (session.game().fingerprints(), session.game().source.file());
    let resume_here = |save: &Save, _: &mut Services| {
        let (mut saved, _) = Session::<SoloGame>::from_save::<()>(save)?;
        saved.amend(|game| game.rename_after(session.game()));
        Ok(SoloScreen::resumed(saved).found_in(file).into())
    };
    let (mut saves, others): (Vec<_>, Vec<_>) = services
        .archive
        .saves()
        .into_iter()
        .filter(|save| save.is(SAVE))
        .partition(|save| is_save_of(save, &fingerprints));
    if saves.is_empty() && file.is_some() {
        saves.extend(
            others.into_iter().find(|save| is_of_same_file(save.id, session.game(), &mut *services.archive)),
        );
    }
    let resumed = saves.into_iter().find_map(|save| games::resume_with(save.id, services, resume_here).ok());
    resumed.unwrap_or_else(|| finished_or_new(session, services))
}

fn finished_or_new(session: Session<SoloGame>, services: &mut Services) -> BoxedScreen {
    match SoloResults::load(&mut *services.archive).get(&session.game().fingerprints()) {
        Some(result) => SoloScreen::finished(&session, result.clone()).into(),
        None => SoloScreen::new(session, services).into(),
    }
}
