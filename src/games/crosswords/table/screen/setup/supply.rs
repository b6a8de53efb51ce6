//! Getting the board that a plan names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::plan::{Plan, Source};
use crate::arcade::{Choice, Difficulty, Progress, Seed};
use crate::disk::{self, FileError};
use crate::games::crosswords::formats::Format;
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::table::boards;
use crate::games::crosswords::words::{self, WordList};

/// A board to play on.
#[derive(Clone, Debug)]
pub struct Supplied {
    pub board: Arc<Board>,
    /// What was odd in its file.
    pub warning: Option<String>,
}

/// Reads or generates the board, or says why there is none.
pub fn supply(
    plan: &Plan,
    difficulty: Difficulty,
    seed: Seed,
    progress: &Progress,
) -> Result<Supplied, String> {
    let generate = |list: &WordList, title: String| {
        let size = plan.size(difficulty);
        let mut board = list.generate(Some(size), Effort::Quick, seed, progress).board;
        board.about.title = title;
        let has_words = !board.words().is_empty();
        has_words.then_some(board).ok_or_else(|| format!("No word of the list fits on a {size} board."))
    };
    let (board, warning) = match plan.source {
        Source::BuiltIn => (plan.built_in(difficulty).board(), None),
        Source::Saved => {
            let path = plan.saved.as_deref().ok_or("No board has been saved yet. The builder makes them.")?;
            boards::open(path).map_err(briefly)?
        }
        Source::File => boards::open(plan.file.as_deref().ok_or("Choose a board file, .puz or .ipuz.")?)
            .map_err(briefly)?,
        Source::Pack => (generate(&plan.pack.list(), plan.pack.label())?, None),
        Source::List => {
            let path = plan.list.as_deref().ok_or("Choose a word list to make the board from.")?;
            let import = words::open(path, words::ReadOptions::default()).map_err(briefly)?;
            (generate(&import.list, disk::file_name(path))?, import.warnings().into_iter().next())
        }
    };
    Ok(Supplied { board: board.into(), warning })
}

/// The boards and puzzles in the builder's folder.
pub fn saved_boards(folder: &Path) -> Vec<PathBuf> {
    let files = disk::list(folder).into_iter().flatten().filter(|entry| !entry.is_folder);
    let is_board = |path: &PathBuf| Format::of(path).is_some_and(|format| format != Format::Html);
    files.map(|entry| entry.path).filter(is_board).collect()
}

/// An error without the folders of its path, which would crowd out its cause.
fn briefly(error: FileError) -> String {
    error.fault.in_file(Path::new(&disk::file_name(&error.path))).to_string()
}
