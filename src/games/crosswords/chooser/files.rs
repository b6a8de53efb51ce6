//! Finding the files that can be chosen.

use std::path::{Path, PathBuf};

use crate::arcade::Archive;
use crate::disk;
use crate::games::crosswords::formats::Format;
use crate::ui::dialogs::FilePicker;

/// How a screen asks for a file.
pub struct FileQuestion {
    pub title: &'static str,
    /// Of the files that are listed before anything is typed.
    pub extensions: &'static [&'static str],
    pub start: StartFolder,
    /// What its row shows, in place of the selected file's name.
    pub remark: Option<&'static str>,
}

/// Where the picker opens. Failing that, it opens in the working folder.
#[derive(Clone, Copy)]
pub enum StartFolder {
    OfSelectedFile,
    /// The folder of the last answer, which is kept in the memo with this key.
    Remembered(&'static str),
    SavedBoards,
}

impl FileQuestion {
    pub const BOARD: Self = Self {
        title: "Choose a board",
        extensions: &["txt", "board", "puz", "ipuz"],
        start: StartFolder::OfSelectedFile,
        remark: None,
    };
    pub const LIST: Self = Self {
        title: "Choose a word list",
        extensions: &["txt", "csv", "tsv"],
        start: StartFolder::OfSelectedFile,
        remark: None,
    };

    pub(super) fn picker(&self, selected: Option<&Path>, archive: &dyn Archive) -> FilePicker {
        let folder = match self.start {
            StartFolder::OfSelectedFile => selected.and_then(Path::parent).map(Path::to_owned),
            StartFolder::Remembered(memo) => archive.recall(memo),
            StartFolder::SavedBoards => Some(archive.boards_folder()),
        };
        FilePicker::new(self.title, folder.as_deref(), self.extensions)
    }

    pub(super) fn note_answer(&self, file: &Path, archive: &mut dyn Archive) {
        if let StartFolder::Remembered(memo) = self.start {
            archive.remember(memo, &file.parent());
        }
    }
}

/// The files of a folder, by name. A folder that cannot be read has none.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    disk::list(folder).into_iter().flatten().filter(|entry| !entry.is_folder).map(|entry| entry.path)
}

/// The boards and puzzles in the builder's folder.
pub(super) fn saved_boards(folder: &Path) -> Vec<PathBuf> {
    files_in(folder).filter(|path| Format::of(path).is_some_and(|format| format != Format::Html)).collect()
}
