//! Building a newspaper grid: it is typed cell by cell, and the filler helps.

mod help;
mod request;
pub mod rules;
pub mod screen;
mod widgets;

use self::rules::NewspaperDraft;
use super::chosen_words::ChosenWords;
use super::draft::Draft;
use super::project::BuilderProject;
use crate::arcade::SaveKind;
use crate::games::crosswords::GAME;
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::model::{Board, Pattern, Size};

pub type NewspaperProject = BuilderProject<NewspaperDraft>;

impl NewspaperProject {
    /// An empty grid, to be filled from a list or else from the lexicon.
    pub fn blank(size: Size, words: Option<ChosenWords>) -> Self {
        let project = Self::of_pattern(Pattern::new(size));
        Self { chosen_words: words.unwrap_or(project.chosen_words), ..project }
    }

    pub fn of_pattern(pattern: Pattern) -> Self {
        let chosen_words = ChosenWords::unread(WordSource::Lexicon);
        Self { draft: NewspaperDraft::new(pattern), chosen_words, file: None, seed: None }
    }

    /// A board that was just opened, if its words lie too close for a criss-cross.
    pub fn of_dense(opened: &BuilderProject) -> Option<Self> {
        let draft = NewspaperDraft::of_dense(opened.board())?;
        Some(Self { draft, file: opened.file.clone(), ..Self::blank(opened.board().size(), None) })
    }
}

impl Draft for NewspaperDraft {
    const SAVE: SaveKind = SaveKind { game: GAME, name: "grid-draft", version: 1 };

    fn board(&self) -> &Board {
        self.board()
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved()
    }

    fn is_new(&self) -> bool {
        self.is_new()
    }

    fn mark_saved(&mut self) {
        self.mark_saved();
    }

    fn set_title(&mut self, title: &str) {
        self.set_detail(rules::Detail::Title, title);
    }

    fn progress(&self) -> String {
        format!("{} of {} words", self.board().words().len(), self.pattern().slots().len())
    }

    fn unfinished(&self) -> Option<&'static str> {
        (!self.fits_file() || self.board().words().is_empty()).then_some("An unfinished grid")
    }

    fn fits_file(&self) -> bool {
        Pattern::from(self.board()) == *self.pattern()
    }
}
