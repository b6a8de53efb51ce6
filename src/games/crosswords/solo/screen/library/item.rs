//! The rows of the page of puzzles.

use std::path::{Path, PathBuf};

use crate::arcade::{SaveInfo, Session, text};
use crate::disk;
use crate::games::crosswords::formats::Format;
use crate::games::crosswords::solo::history::{FinishedPuzzle, PuzzleHistory};
use crate::games::crosswords::solo::session::{SAVE, SoloGame};
use crate::games::crosswords::solo::source::{self, PuzzleSource};
use crate::games::crosswords::solo::spec::PuzzleSpec;
use crate::ui::Services;
use crate::ui::legacy::Row;

/// The most files of one folder that are listed.
const MOST_FILES: usize = 200;
/// The bytes of the largest file in the current folder that is read just to be listed.
const LARGEST_READ: u64 = 128 << 10;

pub enum Item {
    Heading(&'static str),
    New,
    Pack,
    Size,
    File,
    Saved(SaveInfo),
    Finished(FinishedPuzzle),
    /// A board with clues or a puzzle file, with its name and a remark.
    Nearby(PathBuf, String, String),
}

impl Item {
    pub fn all(services: &Services) -> Vec<Self> {
        let mut saved = services.archive.saves();
        saved.retain(|save| save.is(SAVE));
        let finished = PuzzleHistory::load(&*services.archive).finished;
        // A file is not offered again under the puzzles that were begun from it.
        let is_listed = |session: &Session<SoloGame>| {
            let SoloGame { fingerprint, source, .. } = session.game();
            saved.iter().any(|save| save.caption.tag.as_ref() == Some(fingerprint))
                || finished.iter().any(|done| done.fingerprint == *fingerprint && done.source == *source)
        };
        let read = |path: &Path| source::open_file(path, services.new_meta(None));
        let size = |sitting: &Session<SoloGame>| sitting.game().grid().size().to_string();
        let board = |file: disk::FolderEntry| {
            let sitting = read(&file.path).ok().filter(|sitting| !is_listed(sitting))?;
            Some(Self::Nearby(file.path, SoloGame::title(&sitting), size(&sitting)))
        };
        let puzzle = |file: disk::FolderEntry| {
            let is_small = file.path.metadata().is_ok_and(|metadata| metadata.len() <= LARGEST_READ);
            let remark = match is_small.then(|| read(&file.path)) {
                Some(Ok(sitting)) if is_listed(&sitting) => return None,
                Some(Ok(sitting)) => size(&sitting),
                Some(Err(_)) => "unreadable".to_owned(),
                None => String::new(),
            };
            Some(Self::Nearby(file.path.clone(), file.name(), remark))
        };
        let is_puzzle =
            |file: &disk::FolderEntry| matches!(Format::of(&file.path), Some(Format::Puz | Format::Ipuz));
        let boards_folder = services.archive.boards_folder();
        let boards = files(&boards_folder).take(MOST_FILES).filter_map(board).collect();
        let here = files(&services.files.working_folder)
            .filter(|_| services.files.working_folder != boards_folder)
            .filter(is_puzzle);
        let here = here.take(MOST_FILES).filter_map(puzzle).collect();
        let sections: [(_, Vec<Self>); 4] = [
            ("In progress", saved.into_iter().map(Self::Saved).collect()),
            ("Finished", finished.into_iter().map(Self::Finished).collect()),
            ("Your boards", boards),
            ("In this folder", here),
        ];
        let mut items = vec![Self::New, Self::Pack, Self::Size, Self::File];
        for (heading, section) in sections.into_iter().filter(|(_, section)| !section.is_empty()) {
            items.extend([Self::Heading(""), Self::Heading(heading)].into_iter().chain(section));
        }
        items
    }

    pub fn row(&self, recipe: PuzzleSpec) -> Row {
        match self {
            Self::Heading(label) => Row::heading(*label),
            Self::New => Row::item("New puzzle", ""),
            Self::Pack => Row::stepper("  Words", recipe.theme()),
            Self::Size => Row::stepper("  Size", recipe.size.to_string()),
            Self::File => Row::item("Open a file", ".puz .ipuz"),
            Self::Saved(save) => Row::item(&*save.caption.title, &*save.caption.progress),
            Self::Finished(finished) => Row::item(text::clean(&finished.title), finished.result()),
            Self::Nearby(_, name, remark) => Row::item(name, remark),
        }
    }

    /// One sentence on what choosing it does.
    pub fn about(&self) -> &'static str {
        match self {
            Self::Heading(_) => "",
            Self::New => "A fresh crossword, made on the spot from the built-in words and clues.",
            Self::Pack => "The new puzzle's theme. Mixed draws on every pack.",
            Self::Size => "The new puzzle's rows and columns. Best times go by size.",
            Self::File => "A .puz or .ipuz file, or a board with clues. The file is never changed.",
            Self::Saved(_) => "Go on with this puzzle where you left it.",
            Self::Finished(_) => "Solve this puzzle again. A second time is never a best time.",
            Self::Nearby(..) => "Solve this puzzle, or go on with it. The file is never changed.",
        }
    }

    /// The puzzle of a row that has one of its own, or why it cannot be had.
    pub fn sitting(&self, services: &mut Services) -> Result<Session<SoloGame>, String> {
        let of_file =
            |path: &Path| source::open_file(path, services.new_meta(None)).map_err(|error| error.to_string());
        match self {
            Self::Nearby(path, ..) => of_file(path),
            Self::Finished(FinishedPuzzle { source: PuzzleSource::File(path), .. }) => {
                of_file(Path::new(path))
            }
            Self::Finished(FinishedPuzzle { source: PuzzleSource::Generated(recipe), seed, .. }) => {
                source::generate(*recipe, services.new_meta(Some(*seed))).map_err(|error| error.to_string())
            }
            Self::Saved(info) => {
                let save = services.archive.claim(info.id).ok_or("this puzzle is open in another window")?;
                services.archive.release(info.id);
                Session::from_save::<()>(&save).map(|(session, _)| session).map_err(|error| error.to_string())
            }
            Self::Heading(_) | Self::New | Self::Pack | Self::Size | Self::File => {
                Err("there is no puzzle here".to_owned())
            }
        }
    }
}

/// The files of a folder that are not hidden.
fn files(folder: &Path) -> impl Iterator<Item = disk::FolderEntry> {
    let listed = disk::list(folder).unwrap_or_default().into_iter();
    listed.filter(|file| !file.is_folder && !file.name().starts_with('.'))
}
