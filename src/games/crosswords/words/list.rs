//! A list of answers and their clues.

use std::iter;

use indexmap::IndexMap;
use indexmap::map::Entry;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::near;
use super::wordings::{WordingKey, Wordings};
use crate::arcade::text;
use crate::games::crosswords::fill::WordIndex;
use crate::games::crosswords::model::{Answer, Board, Clue, Score, Size, Spelling, Wording};

/// Answers in the order in which they came, each once, some with a clue or a score.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    words: IndexMap<Answer, WordingKey, foldhash::fast::RandomState>,
    wordings: Wordings,
    /// Those of the first words. The rest have the default.
    scores: Vec<Score>,
}

/// Unlike the map, two lists are equal only in the same order.
impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries()) && self.scored().eq(other.scored())
    }
}

impl Eq for WordList {}

impl WordList {
    /// The fewest letters of a word that the builder can place.
    pub const SHORTEST: usize = 2;
    /// The most letters of a word that a board can hold.
    pub const LONGEST: usize = Size::BOARD_SIDE as usize;
    /// The most characters of a clue that is read from a list.
    pub const LONGEST_CLUE: usize = 1000;

    /// The list in a text.
    #[cfg(test)]
    pub fn of(text: &str) -> Self {
        super::read(text, &super::ReadOptions::default()).unwrap().list
    }

    /// `CAT=A pet|DOG`.
    #[cfg(test)]
    pub fn listing(&self) -> String {
        let entry = |answer| self.clue(answer).map_or(format!("{answer}"), |clue| format!("{answer}={clue}"));
        self.answers().map(entry).collect::<Vec<_>>().join("|")
    }

    pub(super) fn with_capacity(words: usize) -> Self {
        Self { words: IndexMap::with_capacity_and_hasher(words, Default::default()), ..Self::default() }
    }

    pub(super) fn reserve(&mut self, more_words: usize) {
        self.words.reserve(more_words);
    }

    /// The answers, in order.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &Answer> + Clone {
        self.words.keys()
    }

    /// The answer at an index of [`Self::answers`].
    pub fn answer(&self, index: usize) -> Option<&Answer> {
        self.words.get_index(index).map(|(answer, _)| answer)
    }

    /// Each answer with its clue and spelling, in order.
    pub fn entries(&self) -> impl Iterator<Item = (&Answer, Wording)> {
        self.words.iter().map(|(answer, key)| (answer, self.wordings.get(*key, answer)))
    }

    /// Each answer with its score, in order.
    pub fn scored(&self) -> impl Iterator<Item = (&Answer, Score)> {
        self.answers().zip(self.scores.iter().copied().chain(iter::repeat(Score::default())))
    }

    /// The words of some lengths, as the filler takes them.
    pub fn index(&self, takes_length: impl Fn(usize) -> bool) -> WordIndex {
        let taken: [bool; Self::LONGEST + 1] = std::array::from_fn(takes_length);
        WordIndex::new(
            self.scored()
                .filter(|(answer, _)| taken[answer.len()])
                .map(|(answer, score)| (answer.iter().copied(), score)),
        )
    }

    /// Scores the words from an index of [`Self::answers`] on.
    pub fn score_from(&mut self, first: usize, score: Score) {
        self.scores.resize(first, Score::default());
        self.scores.resize(self.words.len(), score);
    }

    /// Takes out the words that score less.
    pub fn drop_below(&mut self, minimum: Score) {
        self.scores.resize(self.words.len(), Score::default());
        let mut scores = self.scores.iter();
        self.words.retain(|_, _| scores.next().is_some_and(|score| *score >= minimum));
        self.scores.retain(|score| *score >= minimum);
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn contains(&self, answer: &Answer) -> bool {
        self.words.contains_key(answer)
    }

    pub fn clue(&self, answer: &Answer) -> Option<&str> {
        self.wordings.clue(*self.words.get(answer)?)
    }

    /// It is empty for a word that is not in the list.
    pub fn wording(&self, answer: &Answer) -> Wording {
        self.words.get(answer).map(|key| self.wordings.get(*key, answer)).unwrap_or_default()
    }

    /// The answers that have no clue.
    pub fn unclued(&self) -> impl Iterator<Item = &Answer> {
        self.words.iter().filter(|(_, key)| self.wordings.clue(**key).is_none()).map(|(answer, _)| answer)
    }

    /// `20 words, 0 clues`.
    pub fn summary(&self) -> String {
        let clues = self.len() - self.unclued().count();
        format!("{}, {}", text::count(self.len(), "word"), text::count(clues, "clue"))
    }

    /// Adds a word at the end, and returns whether it was new. A word already there only gains a clue that it
    /// lacked. A word that no board could take is left out.
    pub fn add(&mut self, answer: Answer, wording: Wording) -> bool {
        if !(Self::SHORTEST..=Self::LONGEST).contains(&answer.len()) {
            return false;
        }
        match self.words.entry(answer) {
            Entry::Vacant(entry) => {
                let key =
                    self.wordings.add(entry.key(), wording.spelling.as_deref().unwrap_or(""), wording.clue);
                entry.insert(key);
                true
            }
            Entry::Occupied(mut entry) => {
                let kept = self.wordings.get(*entry.get(), entry.key());
                self.wordings.replace(entry.get_mut(), kept.or(wording));
                false
            }
        }
    }

    /// Adds a word as a list writes it, and returns whether it was new. The clue of a word that is there
    /// already joins the first, as in `bank; bench`. `None` if a clue would be too long.
    pub(super) fn add_meaning(&mut self, answer: Answer, written: &str, clue: Option<Clue>) -> Option<bool> {
        let fits =
            |clue: &Clue| clue.len() <= Self::LONGEST_CLUE || clue.chars().count() <= Self::LONGEST_CLUE;
        if !clue.as_ref().is_none_or(fits) {
            return None;
        }
        let mut entry = match self.words.entry(answer) {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => {
                let key = self.wordings.add(entry.key(), written, clue);
                entry.insert(key);
                return Some(true);
            }
        };
        let is_known = |clue: &Clue| {
            self.wordings
                .clue(*entry.get())
                .is_some_and(|kept| kept == &**clue || kept.split("; ").any(|meaning| meaning == &**clue))
        };
        if let Some(clue) = clue.filter(|clue| !is_known(clue)) {
            let kept = self.wordings.get(*entry.get(), entry.key());
            let joined = match &kept.clue {
                Some(first) => first.followed_by(&"; ".into()).followed_by(&clue),
                None => clue,
            };
            let joined = Some(joined).filter(fits)?;
            self.wordings.replace(entry.get_mut(), Wording { clue: Some(joined), ..kept });
        }
        Some(false)
    }

    /// Adds the words of another list.
    pub fn merge(&mut self, other: &Self) {
        for (answer, wording) in other.entries() {
            self.add(answer.clone(), wording);
        }
    }

    /// Takes a word out, and returns whether it was there.
    pub fn remove(&mut self, answer: &Answer) -> bool {
        let Some((index, ..)) = self.words.shift_remove_full(answer) else { return false };
        if index < self.scores.len() {
            self.scores.remove(index);
        }
        true
    }

    /// Up to `limit` words that a missing one may be a misspelling of, the closest first.
    pub fn near(&self, missing: &Answer, limit: usize) -> Vec<&Answer> {
        near::matches(self.answers(), missing, limit)
    }

    /// Gives each word of a board the clue and the spelling from this list, where it lacks them.
    pub fn attach_clues(&self, board: &mut Board) {
        for index in 0..board.words().len() {
            let word = &board.words()[index];
            board.set_wording(index, word.wording().or(self.wording(&word.answer)));
        }
    }
}

impl FromIterator<(Answer, Wording)> for WordList {
    fn from_iter<I: IntoIterator<Item = (Answer, Wording)>>(entries: I) -> Self {
        let mut list = Self::default();
        for (answer, wording) in entries {
            list.add(answer, wording);
        }
        list
    }
}

/// The words of a board, so that one that is reopened can be edited without its first list.
impl From<&Board> for WordList {
    fn from(board: &Board) -> Self {
        board.words().iter().map(|word| (word.answer.clone(), word.wording())).collect()
    }
}

/// `["CAT", "Pet"]`, with a spelling `["SEALION", null, "sea lion"]`, and with a score `["OX", null, null, 40]`.
#[derive(Serialize, Deserialize)]
struct StoredEntry(
    Answer,
    Option<Clue>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Option<Spelling>>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Score>,
);

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries().zip(self.scored()).map(|((answer, wording), (_, score))| {
            let score = Some(score).filter(|score| *score != Score::default());
            let spelling = Some(wording.spelling).filter(|spelling| spelling.is_some() || score.is_some());
            StoredEntry(answer.clone(), wording.clue, spelling, score)
        }))
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self::default();
        for StoredEntry(answer, clue, spelling, score) in Vec::deserialize(deserializer)? {
            let first = list.len();
            list.add(answer, Wording { clue, spelling: spelling.flatten() });
            score.into_iter().for_each(|score| list.score_from(first, score));
        }
        Ok(list)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(text: &str) -> Answer {
        text.parse().unwrap()
    }

    fn pets() -> WordList {
        WordList::from(&Board::of("5x5", &["Aa H DOG", "Ca H CAT: Pet"]))
    }

    #[test]
    fn a_word_comes_once_and_keeps_its_first_clue() {
        let mut list = pets();
        assert!(!list.add(answer("cat"), Wording::of_clue("Other")));
        assert!(!list.add(answer("dog"), Wording::of_clue(" It\tbarks\x07 ")));
        assert!(!list.add(answer("a"), Wording::default()));
        assert!(list.add(answer("ox"), Wording::of_clue(" ")));
        assert_eq!(list.clue(&answer("dog")), Some("It barks"));
        assert_eq!(list.clue(&answer("cat")), Some("Pet"));
        assert_eq!(list.summary(), "3 words, 2 clues");
        assert!(list.remove(&answer("cat")) && !list.remove(&answer("cat")));
        assert!(list.answers().eq(&["dog", "ox"].map(answer)));
        assert_eq!((list.answer(1), list.answer(2)), (Some(&answer("ox")), None));
        assert!(list.contains(&answer("ox")) && list.clue(&answer("dog")) == Some("It barks"));
    }

    #[test]
    fn attaching_clues_keeps_those_already_written() {
        let mut board = Board::of("5x5", &["Aa H CAT", "Ca H CAT: Mine", "Ea H OX"]);
        pets().attach_clues(&mut board);
        assert_eq!(board, Board::of("5x5", &["Aa H CAT: Pet", "Ca H CAT: Mine", "Ea H OX"]));
    }

    #[test]
    fn a_score_stays_with_its_word() {
        let mut list = WordList::of("ANT;10\nBEE;70\nCAT;40\nDOG;50\nEEL;39");
        list.remove(&answer("ant"));
        list.add(answer("fox"), Wording::default());
        list.drop_below(Score(40));
        let json = r#"[["BEE",null,null,70],["CAT",null,null,40],["DOG",null],["FOX",null]]"#;
        assert_eq!(serde_json::to_string(&list).unwrap(), json);
        assert_eq!(serde_json::from_str::<WordList>(json).unwrap(), list);
    }

    #[test]
    fn a_list_is_stored_as_pairs() {
        let json = r#"[["DOG",null],["CAT","Pet"]]"#;
        assert_eq!(serde_json::to_string(&pets()).unwrap(), json);
        assert_eq!(serde_json::from_str::<WordList>(json).unwrap(), pets());
        assert!(serde_json::from_str::<WordList>(r#"[["R2",null]]"#).is_err());
    }
}
