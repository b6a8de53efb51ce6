//! A word list as it was read, line by line, to be checked and corrected.

mod correction;
mod panel;

pub use self::correction::Correction;
pub use self::panel::ReviewPanel;
use crate::disk::Fault;
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::model::Answer;
use crate::ui::dialogs::Prompt;
use crate::ui::{Command, Key};

/// The lines by which the page keys move.
const PAGE: isize = 10;

/// What is asked of the line with an index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReviewAction {
    Select(usize),
    Edit(usize),
    Remove(usize),
}

/// The lines come in this order.
#[derive(Clone, Copy)]
enum ReviewLine<'a> {
    AddWord,
    Skipped(&'a Fault),
    Word(&'a Answer),
}

impl<'a> ReviewLine<'a> {
    fn word(self) -> Option<&'a Answer> {
        match self {
            Self::Word(answer) => Some(answer),
            Self::AddWord | Self::Skipped(_) => None,
        }
    }
}

pub struct ListReview {
    words: ChosenWords,
    /// Counting the clues takes too long to do for each frame.
    summary: String,
    cursor: usize,
    pub has_focus: bool,
}

impl ListReview {
    pub fn new(words: ChosenWords) -> Self {
        Self { summary: words.summary(), words, cursor: 0, has_focus: false }
    }

    /// The list, with the corrections so far.
    pub fn words(&self) -> &ChosenWords {
        &self.words
    }

    fn skipped(&self) -> &[Fault] {
        self.words.report().map_or(&[], |report| &report.skipped.first)
    }

    fn length(&self) -> usize {
        1 + self.skipped().len() + self.words.list().len()
    }

    fn line(&self, index: usize) -> ReviewLine<'_> {
        let Some(index) = index.checked_sub(1) else { return ReviewLine::AddWord };
        match index.checked_sub(self.skipped().len()) {
            None => ReviewLine::Skipped(&self.skipped()[index]),
            Some(index) => self.words.list().answer(index).map_or(ReviewLine::AddWord, ReviewLine::Word),
        }
    }

    pub fn commands<A: From<ReviewAction>>(&self) -> Vec<Command<A>> {
        let edit = |label| Command::new(Key::Enter, label, ReviewAction::Edit(self.cursor));
        let remove =
            Command::new(Key::Delete, "Remove", ReviewAction::Remove(self.cursor)).or(Key::Backspace);
        match self.line(self.cursor).word() {
            Some(_) => vec![edit("Edit"), remove],
            None => vec![edit("Add a word")],
        }
    }

    /// A click selects a line, and a click on the selected line edits it.
    pub fn click_action(&self, index: usize) -> ReviewAction {
        let is_selected = self.has_focus && index == self.cursor;
        if is_selected || index == 0 { ReviewAction::Edit(index) } else { ReviewAction::Select(index) }
    }

    pub fn key(&mut self, key: Key) {
        match key {
            Key::Up | Key::Char('k') => self.move_by(-1),
            Key::Down | Key::Char('j') => self.move_by(1),
            Key::PageUp => self.move_by(-PAGE),
            Key::PageDown => self.move_by(PAGE),
            Key::Home => self.select(0),
            Key::End => self.select(usize::MAX),
            Key::Left => self.has_focus = false,
            _ => {}
        }
    }

    pub fn move_by(&mut self, lines: isize) {
        self.select(self.cursor.saturating_add_signed(lines));
    }

    /// Selects a line, or the last if there is no such line, and takes the focus.
    fn select(&mut self, index: usize) {
        (self.cursor, self.has_focus) = (index.min(self.length() - 1), true);
    }

    /// Returns the question to ask, if there is one. Its answer goes to [`ListReview::correct`].
    pub fn act(&mut self, action: ReviewAction) -> Option<Prompt<Correction>> {
        let (ReviewAction::Select(index) | ReviewAction::Edit(index) | ReviewAction::Remove(index)) = action;
        let word = self.line(index).word().cloned();
        if let (ReviewAction::Remove(_), Some(answer)) = (action, &word) {
            self.words.remove(answer);
            self.summary = self.words.summary();
        }
        self.select(index);
        matches!(action, ReviewAction::Edit(_)).then(|| Correction::prompt(word, &self.words))
    }

    /// The corrected word goes to the end of the list, and the cursor with it.
    pub fn correct(&mut self, correction: &Correction) {
        correction.apply(&mut self.words);
        self.summary = self.words.summary();
        self.select(usize::MAX);
    }
}
