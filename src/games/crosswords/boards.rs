//! Getting a board: one that comes with the game, one from a file, or one that was generated.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::arcade::Archive;
use crate::arcade::Difficulty;
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::formats::{self, SourceFormat};
use crate::games::crosswords::model::{Board, Size};

/// Smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BuiltIn {
    Menagerie,
    Picnic,
    HighTide,
    NightSky,
    GrandTour,
    Concert,
}

impl BuiltIn {
    /// The default board of a difficulty.
    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Menagerie,
            Difficulty::Normal => Self::HighTide,
            Difficulty::Hard => Self::GrandTour,
        }
    }

    pub fn board(self) -> Board {
        macro_rules! asset {
            ($name:literal) => {
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/boards/", $name, ".txt"))
            };
        }
        let file: &[u8] = match self {
            Self::Menagerie => asset!("menagerie"),
            Self::Picnic => asset!("picnic"),
            Self::HighTide => asset!("high-tide"),
            Self::NightSky => asset!("night-sky"),
            Self::GrandTour => asset!("grand-tour"),
            Self::Concert => asset!("concert"),
        };
        let board = formats::read(file, None).ok().and_then(|puzzle| puzzle.board().ok());
        board.expect("a built-in board is a board file")
    }
}

#[derive(Clone, Debug)]
pub struct LoadedBoard {
    pub board: Arc<Board>,
    /// The first thing that was odd in its file or its word list.
    pub warning: Option<String>,
    /// Whether it comes from a board file or a word list of the player's, where the answers are there to read.
    pub is_own: bool,
}

impl From<Board> for LoadedBoard {
    fn from(board: Board) -> Self {
        Self { board: board.into(), warning: None, is_own: false }
    }
}

/// The board in a file of any format. One without a title is called after its file.
pub fn open(path: &Path) -> Result<LoadedBoard, FileError> {
    let puzzle = formats::open(path)?;
    let mut board = puzzle.board().map_err(|error| Fault::new(error).in_file(path))?;
    if board.about.title.is_empty() {
        board.about.title = disk::file_name(path);
    }
    let warning = puzzle.warnings.first().map(|warning| format!("{}: {warning}", disk::file_name(path)));
    Ok(LoadedBoard { board: board.into(), warning, is_own: puzzle.format == SourceFormat::Board })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no word of the list fits on a {0} board")]
pub struct NoWordFits(pub Size);

/// Refuses a board that the generator has left empty.
pub fn require_words(generated: Board) -> Result<Board, NoWordFits> {
    if generated.words().is_empty() { Err(NoWordFits(generated.size())) } else { Ok(generated) }
}

/// Makes the folder of the saved boards private, if a file is about to go there. The write reports any fault.
pub fn prepare_folder_for(path: &Path, archive: &dyn Archive) {
    let folder = archive.boards_folder();
    if path.starts_with(&folder) {
        _ = disk::create_private_folder(&folder);
    }
}

/// A board's title, or else its size.
pub fn title(board: &Board) -> String {
    match board.about.title.as_str() {
        "" => format!("{} board", board.size()),
        title => title.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::Choice;

    #[test]
    fn every_board_has_its_title_and_a_clue_for_each_word() {
        for built_in in BuiltIn::ALL {
            let board = built_in.board();
            assert_eq!(title(&board), built_in.label());
            assert!(board.words().len() >= 10 && board.words().iter().all(|word| word.clue.is_some()));
        }
    }

    #[test]
    fn the_default_board_grows_with_the_difficulty() {
        let sizes: Vec<Size> =
            Difficulty::ALL.iter().map(|level| BuiltIn::of(*level).board().size()).collect();
        assert_eq!(sizes, [9, 12, 15].map(Size::square));
    }
}
