//! The puzzles in a folder. A folder may be large or slow, so it is read on a worker.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::results::SoloResults;
use super::source;
use crate::arcade::{Archive, Progress};
use crate::disk::{self, Fault, FolderEntry};
use crate::games::crosswords::formats::{self, SourceFormat};
use crate::games::crosswords::model::Size;

/// The memo of the folder that was listed last.
const MEMO: &str = "solo-listed-folder";
/// The bytes of the largest file that is read although its name does not say that it is a puzzle.
const LARGEST_GUESS: u64 = 256 << 10;

/// A file that may be a puzzle.
#[derive(Clone, Debug)]
pub struct FolderFile {
    pub path: PathBuf,
    pub bytes: u64,
}

/// What a list shows of a puzzle.
#[derive(Clone, Debug)]
pub struct PuzzleSummary {
    pub title: String,
    pub size: Size,
    pub fingerprints: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum FileContent {
    Puzzle(PuzzleSummary),
    Broken(Fault),
    /// Something else, such as a letter or a word list.
    Other,
}

impl FolderFile {
    pub fn read(&self) -> FileContent {
        match source::open_file(&self.path) {
            Ok(game) => FileContent::Puzzle(PuzzleSummary {
                title: game.name(),
                size: game.grid().size(),
                fingerprints: game.fingerprints(),
            }),
            Err(error) if SourceFormat::names_puzzle(&self.path) || self.starts_as_puzzle() => {
                FileContent::Broken(error.fault)
            }
            Err(_) => FileContent::Other,
        }
    }

    /// Whether it starts as a puzzle or a board does.
    fn starts_as_puzzle(&self) -> bool {
        formats::holds_puzzle(&self.path)
            || disk::read_text(&self.path, 1).is_ok_and(|text| formats::board_in(&text).is_some())
    }
}

pub fn last_listed(archive: &dyn Archive) -> Option<PathBuf> {
    archive.recall(MEMO)
}

pub fn note_listed(folder: &Path, archive: &mut dyn Archive) {
    archive.remember(MEMO, &folder);
}

/// The files that may be puzzles, the last changed first. Of two as old, the later name comes first, as
/// names are often dates. Pipes, devices and hidden files are left out.
pub fn list(folder: &Path) -> Result<Vec<FolderFile>, Fault> {
    let dated = |entry: FolderEntry| {
        let metadata = entry.path.metadata().ok()?;
        let file = FolderFile { path: entry.path, bytes: metadata.len() };
        (SourceFormat::names_puzzle(&file.path) || file.bytes <= LARGEST_GUESS)
            .then_some((metadata.modified().ok(), file))
    };
    let entries = disk::list(folder)?.into_iter().rev();
    let mut files: Vec<_> = entries
        .filter(|entry| !entry.is_folder && !entry.name().starts_with('.'))
        .filter_map(dated)
        .collect();
    files.sort_by_key(|(changed, _)| Reverse(*changed));
    Ok(files.into_iter().map(|(_, file)| file).collect())
}

/// The first puzzle that is not finished, from the one after a file in its folder's list and round.
pub fn next_unsolved(
    after: &Path,
    results: &SoloResults,
    progress: &Progress,
) -> Option<(PathBuf, PuzzleSummary)> {
    let mut files = list(after.parent()?).ok()?;
    let start = files.iter().position(|file| file.path == after).map_or(0, |place| place + 1);
    files.rotate_left(start);
    files.retain(|file| file.path != after);
    files.into_iter().take_while(|_| !progress.is_cancelled()).find_map(|file| match file.read() {
        FileContent::Puzzle(puzzle) if results.get(&puzzle.fingerprints).is_none() => {
            Some((file.path, puzzle))
        }
        _ => None,
    })
}
