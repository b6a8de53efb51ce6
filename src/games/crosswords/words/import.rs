//! The result of reading a word list.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{WordList, encoding_warning};
use crate::arcade::{Choice, text};
use crate::disk::{EncodingDoubt, Fault};
use crate::games::crosswords::model::Board;

/// What a line of a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ListLayout {
    /// One word or several.
    Words,
    /// A word and its clue.
    Clues,
    /// Like `Words`, but a space never ends a word: `polar bear` is one.
    Phrases,
}

impl ListLayout {
    /// What this reading takes a line for, such as `a word and its clue`.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Words => "separate words",
            Self::Clues => "a word and its clue",
            Self::Phrases => "a single entry",
        }
    }
}

/// A list, and what a player should know of how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub list: WordList,
    pub layout: ListLayout,
    /// Another layout that the text may have. There is none when the layout was given.
    pub alternative: Option<ListLayout>,
    pub skipped: SkippedEntries,
    /// How many entries repeated an earlier word.
    pub duplicates: usize,
    /// Why the file may have been read in the wrong encoding.
    pub encoding_doubt: Option<EncodingDoubt>,
}

/// A list that needed no interpreting.
impl From<WordList> for Import {
    fn from(list: WordList) -> Self {
        Self {
            list,
            layout: ListLayout::Words,
            alternative: None,
            skipped: SkippedEntries::default(),
            duplicates: 0,
            encoding_doubt: None,
        }
    }
}

impl WordList {
    /// `20 words, 0 clues`, and then `2 duplicates` and `1 skipped` if its import had any.
    pub fn summary_with(&self, duplicates: usize, skipped: &SkippedEntries) -> String {
        let mut parts = vec![self.summary()];
        parts.extend((duplicates > 0).then(|| text::count(duplicates, "duplicate")));
        parts.extend((skipped.count > 0).then(|| format!("{} skipped", text::grouped(skipped.count as u64))));
        parts.join(", ")
    }
}

impl Import {
    pub(super) fn of_board(board: &Board) -> Self {
        Self { layout: ListLayout::Clues, ..WordList::from(board).into() }
    }

    pub fn summary(&self) -> String {
        self.list.summary_with(self.duplicates, &self.skipped)
    }

    /// For a command's standard error: the reading taken where there were two, and what was skipped.
    pub fn warnings(&self) -> Vec<String> {
        let layout = self.alternative.map(|other| {
            let (taken, name, meaning) = (self.layout.meaning(), other.name(), other.meaning());
            format!("each line was read as {taken}; --layout {name} reads it as {meaning}")
        });
        let unlisted = self.skipped.count - self.skipped.first.len();
        let more = (unlisted > 0).then(|| format!("{} more skipped", text::grouped(unlisted as u64)));
        let encoding = self.encoding_doubt.map(encoding_warning);
        encoding
            .into_iter()
            .chain(layout)
            .chain(self.skipped.first.iter().map(Fault::to_string))
            .chain(more)
            .collect()
    }
}

/// The entries that could not be used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkippedEntries {
    pub count: usize,
    /// The first [`Self::KEPT`], each with its line and cause.
    pub first: Vec<Fault>,
}

impl SkippedEntries {
    pub const KEPT: usize = 100;

    pub(super) fn add(&mut self, line: usize, entry: &str, cause: impl std::fmt::Display) {
        self.count += 1;
        if self.first.len() < Self::KEPT {
            self.first.push(Fault::at(line, format!("skipped {}: {cause}", text::excerpt(entry))));
        }
    }
}
