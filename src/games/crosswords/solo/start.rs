//! The ways into solo play, on the full screen or in plain mode.

use std::path::{Path, PathBuf};

use super::plain::{self, SoloPage};
use super::progress::{is_of_same_file, is_save_of};
use super::results::{SoloResult, SoloResults};
use super::screen::SoloScreen;
use super::screen::folder::SoloFolderScreen;
use super::screen::library::SoloLibraryScreen;
use super::session::{SAVE, SoloGame};
use super::source;
use crate::arcade::{Rules, Save, SaveError, Session};
use crate::games::{self, Failure, MenuEntry, Openable, Opening};
use crate::ui::plain::BoxedPage;
use crate::ui::{BoxedScreen, Services};

pub const MENU_ENTRY: MenuEntry = MenuEntry::new(
    "Solve alone",
    "A crossword with clues: today's mini, midi or full, a new one, a puzzle file, or your own board.",
    |_| Ok(SoloStart::Library.into()),
);

pub enum SoloStart {
    /// The choice of a puzzle.
    Library,
    /// The choice of one of a folder's puzzles.
    Folder(PathBuf),
    New(Session<SoloGame>),
    /// With the place where the puzzle's file has just been found.
    Resumed(Session<SoloGame>, Option<PathBuf>),
    /// A puzzle that was finished earlier, to be read.
    Finished(Session<SoloGame>, SoloResult),
}

impl SoloStart {
    /// A puzzle whose every letter is given opens finished.
    pub fn new(session: Session<SoloGame>) -> Self {
        if session.game().is_over() {
            let result = SoloResult::of(&session);
            return Self::Finished(session, result);
        }
        Self::New(session)
    }
}

impl Openable for SoloStart {
    fn screen(self: Box<Self>, services: &mut Services) -> BoxedScreen {
        match *self {
            Self::Library => SoloLibraryScreen::new(services).into(),
            Self::Folder(path) => SoloFolderScreen::new(&path, services).into(),
            Self::New(session) => SoloScreen::new(session, services).into(),
            Self::Resumed(session, file) => SoloScreen::resumed(session).found_in(file.as_deref()).into(),
            Self::Finished(session, result) => SoloScreen::finished(&session, result).into(),
        }
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(match *self {
            Self::Library => plain::library(),
            Self::Folder(path) => plain::folder(&path)?,
            Self::New(session) | Self::Resumed(session, _) => SoloPage::new(session).into(),
            Self::Finished(session, result) => {
                plain::ending(&session.game().finished(&result), &result).into()
            }
        })
    }
}

pub fn resume(save: &Save) -> Result<Opening, SaveError> {
    let (session, _) = Session::from_save::<()>(save)?;
    Ok(SoloStart::Resumed(session, None).into())
}

/// Opens the puzzle in a file as it was left.
pub fn play_file(path: &Path, services: &mut Services) -> Result<Opening, Failure> {
    Ok(open(Session::new(services.new_meta(None), source::open_file(path)?), services))
}

/// The attempt at the same puzzle that is under way, or else the one that was finished, or else this new one.
pub fn open(session: Session<SoloGame>, services: &mut Services) -> Opening {
    let (fingerprints, file) = (session.game().fingerprints(), session.game().source.file());
    let resume_here = |save: &Save, _: &mut Services| {
        let (mut saved, _) = Session::<SoloGame>::from_save::<()>(save)?;
        saved.amend(|game| game.rename_after(session.game()));
        Ok(SoloStart::Resumed(saved, file.map(Path::to_owned)).into())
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

fn finished_or_new(session: Session<SoloGame>, services: &mut Services) -> Opening {
    match SoloResults::load(&mut *services.archive).get(&session.game().fingerprints()) {
        Some(result) => SoloStart::Finished(session, result.clone()).into(),
        None => SoloStart::new(session).into(),
    }
}
