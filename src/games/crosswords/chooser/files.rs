//! Finding the files that can be chosen.

use std::path::{Path, PathBuf};

use crate::arcade::Archive;
use crate::disk;
use crate::games::crosswords::formats::SourceFormat;
use crate::ui::dialogs::FilePicker;

/// What holds for one kind of file on every screen.
pub(super) struct FileKind {
    /// Of the files that are listed before anything is typed.
    extensions: &'static [&'static str],
    /// The memo of the folder from which one was last chosen.
    folder_memo: &'static str,
}

impl FileKind {
    pub const BOARD: Self = Self { extensions: SourceFormat::EXTENSIONS, folder_memo: "solo-folder" };
    pub const LIST: Self = Self {
        extensions: &["txt", "csv", "tsv", "md", "dict", "xlsx", "xlsm", "xlsb", "xls", "ods"],
        folder_memo: "list-folder",
    };
}

/// How a screen asks for a file.
pub struct FileQuestion {
    pub title: &'static str,
    pub start: StartFolder,
    /// What its row shows, in place of the selected file's name.
    pub remark: Option<&'static str>,
}

/// Where the picker opens. Failing that, it opens in the working folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartFolder {
    /// The selected file's folder, or else the one from which a file of its kind was last chosen.
    LastUsed,
    SavedBoards,
}

impl FileQuestion {
    pub const BOARD: Self = Self { title: "Choose a board", start: StartFolder::LastUsed, remark: None };
    pub const LIST: Self = Self { title: "Choose a word list", start: StartFolder::LastUsed, remark: None };

    pub(super) fn picker(
        &self,
        kind: &FileKind,
        selected: Option<&Path>,
        archive: &dyn Archive,
    ) -> FilePicker {
        let folder = match self.start {
            StartFolder::LastUsed => selected
                .and_then(Path::parent)
                .map(Path::to_owned)
                .or_else(|| archive.recall(kind.folder_memo)),
            StartFolder::SavedBoards => Some(archive.boards_folder()),
        };
        FilePicker::new(self.title, folder.as_deref(), kind.extensions)
    }

    pub(super) fn note_answer(&self, kind: &FileKind, file: &Path, archive: &mut dyn Archive) {
        if self.start == StartFolder::LastUsed {
            archive.remember(kind.folder_memo, &file.parent());
        }
    }
}

/// The files of a folder that are not hidden, by name. A folder that cannot be read has none.
pub fn visible_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = disk::list(folder).into_iter().flatten();
    entries.filter(|entry| !entry.is_folder && !entry.name().starts_with('.')).map(|entry| entry.path)
}

/// The boards and puzzles in the builder's folder.
pub(super) fn saved_boards(folder: &Path) -> Vec<PathBuf> {
    visible_files(folder).filter(|path| SourceFormat::of(path).is_some()).collect()
}
