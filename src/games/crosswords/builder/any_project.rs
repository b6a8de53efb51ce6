//! A project of either kind, as a file or a save gives it.

use std::path::Path;

use super::board_file::BoardFile;
use super::chosen_words::ChosenWords;
use super::draft::Draft;
use super::newspaper::NewspaperProject;
use super::newspaper::rules::NewspaperDraft;
use super::newspaper::screen::NewspaperScreen;
use super::project::{BuilderProject, SAVE};
use super::screen::BuilderScreen;
use crate::arcade::{PlayId, Save, SaveError, SaveInfo, Seed};
use crate::disk::FileError;
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::formats;
use crate::games::crosswords::model::{Score, Size};
use crate::ui::BoxedScreen;

pub enum AnyProject {
    CrissCross(Box<BuilderProject>),
    Newspaper(Box<NewspaperProject>),
}

pub fn is_draft(save: &SaveInfo) -> bool {
    save.is(SAVE) || save.is(NewspaperDraft::SAVE)
}

impl AnyProject {
    /// A pattern or a dense board is a newspaper grid. The warnings are those of reading the file.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>), FileError> {
        let (project, warnings) = match BuilderProject::open(path) {
            Ok(opened) => opened,
            Err(error) => {
                let pattern =
                    formats::open_pattern(path).ok().filter(formats::is_likely_pattern).ok_or(error)?;
                let origin = BoardFile::seen(path).tag_with_content();
                let project = NewspaperProject { origin, ..NewspaperProject::of_pattern(pattern) };
                return Ok((Self::Newspaper(Box::new(project)), Vec::new()));
            }
        };
        let opened = match NewspaperProject::of_dense(&project) {
            Some(newspaper) => Self::Newspaper(Box::new(newspaper)),
            None => Self::CrissCross(Box::new(project)),
        };
        Ok((opened, warnings))
    }

    pub fn from_save(save: &Save) -> Result<Self, SaveError> {
        if save.info.is(SAVE) {
            return save.state(SAVE).map(Self::CrissCross);
        }
        save.state(NewspaperDraft::SAVE).map(Self::Newspaper)
    }

    /// Takes what is given in place of its own. A newspaper grid keeps the words that score less, so that
    /// its screen can lower the minimum again.
    pub fn choose(
        &mut self,
        words: Option<ChosenWords>,
        min_score: Option<Score>,
        seed: Option<Seed>,
    ) -> Result<(), FileError> {
        let (own_words, own_seed, dropped_below) = match self {
            Self::CrissCross(project) => (&mut project.chosen_words, &mut project.seed, min_score),
            Self::Newspaper(project) => {
                project.draft.min_score = min_score.unwrap_or(project.draft.min_score);
                (&mut project.chosen_words, &mut project.seed, None)
            }
        };
        *own_seed = seed.or(*own_seed);
        if words.is_some() || dropped_below.is_some() {
            let words = words.unwrap_or_else(|| own_words.clone()).with_min_score(dropped_below);
            // A file is read now, to fail early, unless it needs a worker.
            let can_wait = words.source().is_some_and(WordSource::is_built_in) && dropped_below.is_none();
            *own_words = if can_wait || words.is_slow_to_read() { words } else { words.read()? };
        }
        Ok(())
    }

    pub fn resize(&mut self, size: Size) -> Result<(), String> {
        match self {
            Self::CrissCross(project) => project.draft.resize(size).map_err(|error| error.to_string()),
            Self::Newspaper(project) => project.draft.resize(size).map_err(|error| error.to_string()),
        }
    }

    pub fn screen(self, warnings: &[String]) -> BoxedScreen {
        match self {
            Self::CrissCross(project) => BuilderScreen::new(*project).with_warnings(warnings).into(),
            Self::Newspaper(project) => NewspaperScreen::new(*project).with_warnings(warnings).into(),
        }
    }

    /// Its screen, on the draft that is stored under an id.
    pub fn resumed(self, id: PlayId) -> BoxedScreen {
        match self {
            Self::CrissCross(project) => BuilderScreen::resumed(id, *project).into(),
            Self::Newspaper(project) => NewspaperScreen::resumed(id, *project).into(),
        }
    }
}
