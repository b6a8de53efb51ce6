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
use crate::games::MenuEntry;
use crate::games::crosswords::GAME;
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::model::{Board, Pattern, Size};
use crate::games::crosswords::newspaper::Style;

pub const MENU_ENTRY: MenuEntry = MenuEntry::new(
    "Build a newspaper grid",
    "Make a puzzle of your own around a theme, with help for its blocks, its words and its clues.",
    |_| Ok(super::opening(screen::NewspaperScreen::new(NewspaperProject::blank(Style::Full.size())))),
)
.full_screen_only();

pub type NewspaperProject = BuilderProject<NewspaperDraft>;

impl NewspaperProject {
    pub fn blank(size: Size) -> Self {
        Self::of_pattern(Pattern::new(size))
    }

    /// To be filled from the lexicon.
    pub fn of_pattern(pattern: Pattern) -> Self {
        let chosen_words = ChosenWords::unread(WordSource::Lexicon);
        Self { draft: NewspaperDraft::new(pattern), chosen_words, file: None, origin: None, seed: None }
    }

    /// A board that was just opened, if its words lie too close for a criss-cross.
    pub fn of_dense(opened: &BuilderProject) -> Option<Self> {
        let draft = NewspaperDraft::of_dense(opened.board())?;
        Some(Self {
            draft,
            file: opened.file.clone(),
            origin: opened.origin.clone(),
            ..Self::blank(opened.board().size())
        })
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

    fn has_more_than_its_file(&self) -> bool {
        self.has_locks() || !self.banned().is_empty()
    }

    fn fits_file(&self) -> bool {
        Pattern::from(self.board()) == *self.pattern()
    }
}
