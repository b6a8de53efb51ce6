//! A list of answers and their clues.

use indexmap::IndexMap;
use indexmap::map::Entry;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::near;
use crate::arcade::text;
use crate::games::crosswords::model::{Answer, Board, Size};

/// Answers in the order in which they came, each once, some with a clue.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    clues: IndexMap<Answer, Option<Box<str>>>,
}

/// Unlike the map, two lists are equal only in the same order.
impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries())
    }
}

impl Eq for WordList {}

impl WordList {
    /// The fewest letters of a word that the builder can place.
    pub const SHORTEST: usize = 2;
    /// The most letters of a word that a board can hold.
    pub const LONGEST: usize = Size::BOARD_SIDE as usize;

    pub(super) fn with_capacity(words: usize) -> Self {
        Self { clues: IndexMap::with_capacity(words) }
    }

    /// The answers, in order.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &Answer> + Clone {
        self.clues.keys()
    }

    /// The answer at an index of [`Self::answers`].
    pub fn answer(&self, index: usize) -> Option<&Answer> {
        self.clues.get_index(index).map(|(answer, _)| answer)
    }

    /// Each answer with its clue, in order.
    pub fn entries(&self) -> impl Iterator<Item = (&Answer, Option<&str>)> {
        self.clues.iter().map(|(answer, clue)| (answer, clue.as_deref()))
    }

    pub fn len(&self) -> usize {
        self.clues.len()
    }

    pub fn is_empty(&self) -> bool {
        self.clues.is_empty()
    }

    pub fn contains(&self, answer: &Answer) -> bool {
        self.clues.contains_key(answer)
    }

    pub fn clue(&self, answer: &Answer) -> Option<&str> {
        self.clues.get(answer)?.as_deref()
    }

    /// `20 words, 0 clues`.
    pub fn summary(&self) -> String {
        let clues = self.clues.values().flatten().count();
        format!("{}, {}", text::count(self.len(), "word"), text::count(clues, "clue"))
    }

    /// Adds a word at the end, and returns whether it was new. A word already there only gains a clue that it
    /// lacked. A word that no board could take is left out.
    pub fn add(&mut self, answer: Answer, clue: Option<&str>) -> bool {
        if !(Self::SHORTEST..=Self::LONGEST).contains(&answer.len()) {
            return false;
        }
        let clue = clue.map(text::clean);
        let clue = clue.as_deref().map(str::trim).filter(|clue| !clue.is_empty()).map(Box::from);
        let entry = self.clues.entry(answer);
        let is_new = matches!(entry, Entry::Vacant(_));
        let kept = entry.or_default();
        *kept = kept.take().or(clue);
        is_new
    }

    /// Adds the words of another list.
    pub fn merge(&mut self, other: &Self) {
        for (answer, clue) in other.entries() {
            self.add(answer.clone(), clue);
        }
    }

    /// Takes a word out, and returns whether it was there.
    pub fn remove(&mut self, answer: &Answer) -> bool {
        self.clues.shift_remove(answer).is_some()
    }

    /// Up to `limit` words that a missing one may be a misspelling of, the closest first.
    pub fn near(&self, missing: &Answer, limit: usize) -> Vec<&Answer> {
        near::matches(self.answers(), missing, limit)
    }

    /// Gives each word of a board that has no clue the one from this list.
    pub fn attach_clues(&self, board: &mut Board) {
        for index in 0..board.words().len() {
            let word = &board.words()[index];
            if word.clue.is_none() {
                board.set_clue(index, self.clue(&word.answer).map(str::to_owned));
            }
        }
    }
}

impl FromIterator<(Answer, Option<String>)> for WordList {
    fn from_iter<I: IntoIterator<Item = (Answer, Option<String>)>>(entries: I) -> Self {
        let mut list = Self::default();
        for (answer, clue) in entries {
            list.add(answer, clue.as_deref());
        }
        list
    }
}

/// The words of a board, so that one that is reopened can be edited without its first list.
impl From<&Board> for WordList {
    fn from(board: &Board) -> Self {
        board.words().iter().map(|word| (word.answer.clone(), word.clue.clone())).collect()
    }
}

/// Stored as pairs: `[["CAT", "Pet"], ["DOG", null]]`.
impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries())
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<(Answer, Option<String>)>::deserialize(deserializer).map(Self::from_iter)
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
        assert!(!list.add(answer("cat"), Some("Other")));
        assert!(!list.add(answer("dog"), Some(" It\tbarks\x07 ")));
        assert!(!list.add(answer("a"), None));
        assert!(list.add(answer("ox"), Some(" ")));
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
    fn a_list_is_stored_as_pairs() {
        let json = r#"[["DOG",null],["CAT","Pet"]]"#;
        assert_eq!(serde_json::to_string(&pets()).unwrap(), json);
        assert_eq!(serde_json::from_str::<WordList>(json).unwrap(), pets());
        assert!(serde_json::from_str::<WordList>(r#"[["R2",null]]"#).is_err());
    }
}
