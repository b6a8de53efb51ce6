//! The words that a board is built from: a list, where it came from, and the user's corrections.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::arcade::text;
use crate::disk::FileError;
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::model::{Answer, Board, Casing, Score, Size, Wording};
use crate::games::crosswords::words::{Import, ImportReport, ReadOptions, Reading, WordList};

/// A draft holds a list of up to this many words. Of a longer one it holds the source.
const MOST_STORED_WORDS: usize = 500;
/// So few words, or so small a board, can be laid out in so few ways that a short search will do.
const FEW_WORDS: usize = 8;
const TINY_SIDE: u8 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredWords", into = "StoredWords")]
pub struct ChosenWords {
    name: String,
    /// Shared with the workers that fill a board.
    list: Arc<WordList>,
    source: Option<WordSource>,
    /// What the user has decided about reading it.
    options: ReadOptions,
    added: WordList,
    removed: Vec<Answer>,
    /// How the source was understood. There is none until it has been read.
    report: Option<ImportReport>,
}

/// [`ChosenWords`] in a draft. With a source, `words` are only those that were added to it.
#[derive(Serialize, Deserialize)]
struct StoredWords {
    name: String,
    words: Arc<WordList>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<WordSource>,
    #[serde(flatten)]
    options: ReadOptions,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed: Vec<Answer>,
}

impl From<ChosenWords> for StoredWords {
    fn from(chosen_words: ChosenWords) -> Self {
        let is_unread = chosen_words.is_unread();
        let options = ReadOptions { casing: chosen_words.casing(), ..chosen_words.options.clone() };
        let ChosenWords { name, list, source, added, removed, .. } = chosen_words;
        match source.filter(|source| source.can_be_stored() && (is_unread || list.len() > MOST_STORED_WORDS))
        {
            None => Self { name, words: list, source: None, options, removed: Vec::new() },
            source => Self { name, words: Arc::new(added), source, options, removed },
        }
    }
}

impl From<StoredWords> for ChosenWords {
    fn from(StoredWords { name, words, source, options, removed }: StoredWords) -> Self {
        let added = if source.is_some() { WordList::clone(&words) } else { WordList::default() };
        let name = text::clean(&name).into_owned();
        Self { name, list: words, source, options, added, removed, report: None }
    }
}

impl ChosenWords {
    /// The words of a source, which is not read yet.
    pub fn unread(source: WordSource) -> Self {
        let name = source.name();
        Self { source: Some(source), ..Self::of(name, WordList::default()) }
    }

    /// The words of a board that is reopened without its list.
    pub fn of_board(board: &Board) -> Self {
        Self::of("This board".to_owned(), WordList::from(board))
    }

    fn of(name: String, list: WordList) -> Self {
        StoredWords {
            name,
            words: Arc::new(list),
            source: None,
            options: ReadOptions::default(),
            removed: Vec::new(),
        }
        .into()
    }

    /// The same source and corrections, to be read with these options.
    pub fn with_options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// The same source and corrections, to be read without the words that score less.
    pub fn with_min_score(mut self, min_score: Option<Score>) -> Self {
        self.options.min_score = min_score;
        self
    }

    /// The same source and corrections, to be read another way.
    pub fn with_reading(&self, reading: Reading) -> Self {
        self.clone().with_options(self.options.clone().with(reading))
    }

    /// Reads the source, and makes the corrections again.
    pub fn read(self) -> Result<Self, FileError> {
        let Some(source) = &self.source else { return Ok(self) };
        let Import { mut list, report } = source.read(&self.options)?;
        for answer in &self.removed {
            list.remove(answer);
        }
        list.merge(&self.added);
        let source = self.source.filter(|source| !source.is_pipe());
        Ok(Self { list: Arc::new(list), source, report: Some(report), ..self })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn list(&self) -> &Arc<WordList> {
        &self.list
    }

    pub fn source(&self) -> Option<&WordSource> {
        self.source.as_ref()
    }

    pub fn report(&self) -> Option<&ImportReport> {
        self.report.as_ref()
    }

    /// The casing of words that are added to the list, if it is known.
    pub fn casing(&self) -> Option<Casing> {
        self.report.as_ref().and_then(ImportReport::casing).or(self.options.casing)
    }

    pub fn is_unread(&self) -> bool {
        self.source.is_some() && self.report.is_none()
    }

    pub fn is_slow_to_read(&self) -> bool {
        self.source.as_ref().is_some_and(WordSource::is_slow_to_read)
    }

    /// How long the generator should search on a board of this size, or of one that it chooses.
    pub fn effort(&self, size: Option<Size>) -> Effort {
        if self.list.len() <= FEW_WORDS || size.is_some_and(|size| size.is_within(TINY_SIDE)) {
            Effort::Quick
        } else {
            Effort::Full
        }
    }

    /// Whether it holds typed words or corrections, which exist nowhere else.
    pub fn has_own_edits(&self) -> bool {
        matches!(self.source, None | Some(WordSource::Typed(_)))
            || !self.added.is_empty()
            || !self.removed.is_empty()
    }

    /// `20 words, 0 clues`, and then `2 duplicates` and `1 skipped` if there were any.
    pub fn summary(&self) -> String {
        match &self.report {
            Some(report) => report.summary(&self.list),
            None => self.list.summary(),
        }
    }

    /// Adds a word, unless it is there.
    pub fn add(&mut self, answer: &Answer, wording: Wording) {
        if !self.list.contains(answer) {
            Arc::make_mut(&mut self.list).add(answer.clone(), wording.clone());
            self.added.add(answer.clone(), wording);
        }
    }

    pub fn remove(&mut self, answer: &Answer) {
        Arc::make_mut(&mut self.list).remove(answer);
        self.added.remove(answer);
        self.removed.push(answer.clone());
    }
}
