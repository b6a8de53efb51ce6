//! The game that is about to be dealt, and its board.

use super::more_page::MorePage;
use super::preview::PreviewLetters;
use crate::arcade::Seed;
use crate::games::crosswords::chooser::{BoardSource, NoBoard, WordSource};
use crate::games::crosswords::model::{Board, Size};
use crate::games::crosswords::table::preset::Preset;
use crate::games::crosswords::table::rules::{LetterMode, TableSetup};
use crate::games::crosswords::table::session::TableOptions;
use crate::games::crosswords::words::Pack;

/// Where the choices come from, which is also the page that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// The one last selected. It takes the difficulty and the person's name from the other page.
    Preset(Preset),
    More,
}

impl Plan {
    /// A preset's theme follows from the seed.
    pub fn source(self, more: &MorePage, seed: Seed) -> (Result<BoardSource, NoBoard>, Option<Size>) {
        match self {
            Self::Preset(preset) => {
                (Ok(WordSource::Pack(Pack::of_seed(seed)).into()), Some(preset.size(more.rules.difficulty)))
            }
            Self::More => (more.chooser.source(), more.chooser.size()),
        }
    }

    pub fn setup(self, more: &MorePage, board: &Board) -> TableSetup {
        match self {
            Self::Preset(preset) => preset.setup(more.rules.first_name(), more.rules.difficulty),
            Self::More => more.rules.setup(board),
        }
    }

    pub fn options(self, more: &MorePage) -> TableOptions {
        match self {
            Self::Preset(preset) => preset.options(more.rules.difficulty),
            Self::More => more.options(),
        }
    }

    pub fn mode(self, more: &MorePage) -> LetterMode {
        match self {
            Self::Preset(preset) => preset.mode(),
            Self::More => more.rules.choices.mode,
        }
    }

    pub fn must_insert(self, more: &MorePage) -> bool {
        self == Self::More && more.rules.choices.must_insert
    }

    /// A board with every clue could yet be played hidden, unless it is generated, since hiding the
    /// letters then makes another.
    pub fn preview_letters(self, more: &MorePage, board: &Board) -> PreviewLetters {
        let could_be_hidden = board.words().iter().all(|word| word.clue.is_some());
        match self.mode(more) {
            LetterMode::HiddenLetters => PreviewLetters::Hidden,
            LetterMode::Open if could_be_hidden && !self.options(more).is_generated => {
                PreviewLetters::Withheld
            }
            LetterMode::Open => PreviewLetters::Shown,
        }
    }
}
