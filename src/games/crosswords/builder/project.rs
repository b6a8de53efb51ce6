//! Everything that the builder works on, which is also what a draft stores.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::board_file::BoardFile;
use super::chosen_words::ChosenWords;
use super::draft::Draft;
use super::rules::BoardDraft;
use crate::arcade::{Caption, SaveKind, Seed, text};
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::file_name;
use crate::games::crosswords::formats::{self, Format, SourceFormat};
use crate::games::crosswords::model::{Board, Size};

pub const SAVE: SaveKind = BoardDraft::SAVE;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BuilderProject<D = BoardDraft> {
    pub draft: D,
    #[serde(rename = "vocabulary")]
    pub chosen_words: ChosenWords,
    #[serde(default, skip_serializing_if = "cannot_be_stored")]
    pub file: Option<BoardFile>,
    /// The tag of the puzzle or pattern that it was opened from, if that is not its own file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// For the next automatic fill, if the user has chosen one.
    pub seed: Option<Seed>,
}

fn cannot_be_stored(file: &Option<BoardFile>) -> bool {
    file.as_ref().and_then(BoardFile::tag).is_none()
}

impl BuilderProject {
    /// An empty board in no file.
    pub fn new(size: Size, chosen_words: ChosenWords) -> Self {
        let board = Board::new(size).expect("a chosen size is a board's");
        Self { draft: BoardDraft::new(board), chosen_words, file: None, origin: None, seed: None }
    }

    /// The board in a file of any format, with any warnings from reading it.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>), FileError> {
        let file = BoardFile::seen(path);
        let mut puzzle = formats::open(path)?;
        let board = puzzle.board().map_err(|error| Fault::new(error).in_file(path))?;
        let origin = file.tag_with_content().filter(|_| puzzle.format != SourceFormat::Board);
        // A puzzle may hold more than a board does, so its file does not become the board's own.
        let file = Some(file).filter(|_| puzzle.format == SourceFormat::Board);
        if file.is_none() {
            puzzle
                .warnings
                .extend(puzzle.write(Format::Board).into_iter().flat_map(|written| written.losses));
        }
        let chosen_words = match board.words() {
            [] => ChosenWords::unread(WordSource::AllPacks),
            _ => ChosenWords::of_board(&board),
        };
        Ok((
            Self { draft: BoardDraft::opened(board), chosen_words, file, origin, seed: None },
            puzzle.warnings,
        ))
    }

    /// Lists the board's words, so that one that is taken off can be placed again.
    pub fn add_placed_words_to_list(&mut self) {
        for word in self.draft.board().words() {
            self.chosen_words.add(&word.answer, word.wording());
        }
    }
}

impl<D: Draft> BuilderProject<D> {
    pub fn board(&self) -> &Board {
        self.draft.board()
    }

    /// The board's title, or else its file's name.
    pub fn name(&self) -> String {
        match (self.board().about.title.as_str(), &self.file) {
            ("", Some(file)) => disk::file_name(file.path()),
            ("", None) => "New board".to_owned(),
            (title, _) => text::clean(title).into_owned(),
        }
    }

    /// For a new file's name: that of the board's file, or else one made from its title or its list.
    pub fn file_stem(&self) -> String {
        self.file.as_ref().and_then(|file| file_name::stem(file.path())).unwrap_or_else(|| {
            match self.board().about.title.as_str() {
                "" => file_name::stem_from(
                    &file_name::stem(Path::new(self.chosen_words.name())).unwrap_or_default(),
                ),
                title => file_name::stem_from(title),
            }
        })
    }

    /// The board's file, if that holds the board just as it is.
    pub fn up_to_date_path(&self) -> Option<&Path> {
        let file =
            self.file.as_ref().filter(|file| file.path().exists() && file.overwrite_warning().is_none())?;
        (!self.draft.is_unsaved()).then(|| file.path())
    }

    /// The file beside which exports go: the board's own, or else its word list.
    pub fn related_path(&self) -> Option<&Path> {
        match (&self.file, self.chosen_words.source()) {
            (Some(file), _) => Some(file.path()),
            (None, Some(WordSource::File(list))) => Some(list),
            (None, _) => None,
        }
    }

    /// Whether closing it would lose work, were it not kept as a draft.
    pub fn has_unsaved_work(&self) -> bool {
        self.draft.is_unsaved()
            || self.draft.has_more_than_its_file()
            || (self.draft.is_new() && self.chosen_words.has_own_edits())
    }

    pub fn caption(&self) -> Caption {
        Caption {
            title: format!("{} (draft)", self.name()),
            progress: format!("{}, {}", self.board().size(), self.draft.progress()),
            tag: self.file.as_ref().and_then(BoardFile::tag).or_else(|| self.origin.clone()),
        }
    }

    /// Moves a chosen seed on, so that filling again gives another board.
    pub fn advance_seed(&mut self) {
        self.seed = self.seed.map(|Seed(seed)| Seed(seed.wrapping_add(1)));
    }
}
