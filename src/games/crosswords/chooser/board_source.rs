//! Where a board comes from, and getting it from there.

use std::path::{Path, PathBuf};

use super::WordSource;
use crate::arcade::{Progress, Seed, text};
use crate::disk::{self, FileError};
use crate::games::crosswords::boards::{self, BuiltIn, LoadedBoard, NoWordFits};
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::model::Size;
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::words::ReadOptions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardSource {
    BuiltIn(BuiltIn),
    File(PathBuf),
    /// Words to generate it from.
    Words(WordSource),
    Newspaper(Style),
}

impl From<WordSource> for BoardSource {
    fn from(words: WordSource) -> Self {
        Self::Words(words)
    }
}

/// Why there is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoBoard {
    #[error("No board has been saved yet. The builder makes them.")]
    NoneSaved,
    #[error("Choose a board file or a puzzle.")]
    NoFileChosen,
    #[error("Choose a word list to make the board from.")]
    NoListChosen,
    #[error("{}", text::sentence(&.0.to_string()))]
    NoWordFits(#[from] NoWordFits),
    #[error("{0}")]
    Unreadable(FileError),
}

/// The file is named without its folders, which would crowd out the cause.
impl From<FileError> for NoBoard {
    fn from(error: FileError) -> Self {
        Self::Unreadable(error.fault.in_file(Path::new(&disk::file_name(&error.path))))
    }
}

impl BoardSource {
    /// Reads the board, or generates one of `size` from `seed`. Generating is work for a worker.
    pub fn load(&self, size: Option<Size>, seed: Seed, progress: &Progress) -> Result<LoadedBoard, NoBoard> {
        Ok(match self {
            Self::BuiltIn(built_in) => built_in.board().into(),
            Self::File(path) => boards::open(path)?,
            Self::Newspaper(style) => NewspaperSpec::new(*style, ClueLevel::Easy).generate(seed).into(),
            Self::Words(words) => {
                let import = words.read(&ReadOptions::default())?;
                let generated = import.list.generate(size, Effort::Quick, seed, progress);
                let mut board = boards::require_words(generated.board)?;
                board.about.title = words.name();
                let warning = import.warnings().into_iter().next();
                LoadedBoard { board: board.into(), warning, is_own: !words.is_built_in() }
            }
        })
    }
}
