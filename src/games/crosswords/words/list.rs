//! A list of answers and their clues.

use indexmap::IndexMap;
use indexmap::map::Entry;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::near;
use super::wordings::{WordingKey, Wordings};
use crate::arcade::text;
use crate::games::crosswords::model::{Answer, Board, Clue, Size, Spelling, Wording};

/// Answers in the order in which they came, each once, some with a clue.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    words: IndexMap<Answer, WordingKey, foldhash::fast::RandomState>,
    wordings: Wordings,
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
        self.words.shift_remove(answer).is_some()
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

/// `["CAT", "Pet"]`, or with a spelling `["SEALION", null, "sea lion"]`.
#[derive(Serialize, Deserialize)]
struct StoredEntry(
    Answer,
    Option<Clue>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Spelling>,
);

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.entries()
                .map(|(answer, Wording { clue, spelling })| StoredEntry(answer.clone(), clue, spelling)),
        )
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = Vec::<StoredEntry>::deserialize(deserializer)?.into_iter();
        Ok(entries.map(|StoredEntry(answer, clue, spelling)| (answer, Wording { clue, spelling })).collect())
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
    fn a_list_is_stored_as_pairs() {
        let json = r#"[["DOG",null],["CAT","Pet"]]"#;
        assert_eq!(serde_json::to_string(&pets()).unwrap(), json);
        assert_eq!(serde_json::from_str::<WordList>(json).unwrap(), pets());
        assert!(serde_json::from_str::<WordList>(r#"[["R2",null]]"#).is_err());
    }
}
