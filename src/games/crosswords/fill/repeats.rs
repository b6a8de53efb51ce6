//! Keeping a word, and if asked its other forms, from standing in a grid twice.

use std::cell::OnceCell;

use super::crossings::Crossings;
use super::index::WordIndex;
use super::word_sets::WordSets;
use crate::games::crosswords::model::Letter;

/// Gives the roots of a word, as numbers. Two words that share one are forms of one word.
pub type Roots = fn(&[Letter]) -> Vec<u64>;

pub struct Repeats<'a> {
    crossings: &'a Crossings,
    index: &'a WordIndex,
    roots: Option<Roots>,
    /// The roots of the given words, and by length those of each word that has been met.
    given_roots: Vec<u64>,
    known_roots: Vec<OnceCell<Vec<OnceCell<Vec<u64>>>>>,
}

impl<'a> Repeats<'a> {
    pub fn new(crossings: &'a Crossings, index: &'a WordIndex, roots: Option<Roots>) -> Self {
        let given_roots = crossings.given.iter().filter_map(|word| Some(roots?(word))).flatten().collect();
        let longest = crossings.slots.iter().map(|slot| slot.length).max().unwrap_or(0);
        Self { crossings, index, roots, given_roots, known_roots: vec![OnceCell::new(); longest + 1] }
    }

    /// Whether a word is given already, or is the only one that another slot has left.
    pub fn is_repeat(&self, slot: usize, word: usize, words: &WordSets) -> bool {
        let slots = &self.crossings.slots;
        let (length, letters) = (slots[slot].length, self.index.table(slots[slot].length).letters(word));
        let roots = self.roots_of(length, word);
        let shares_root = |others: &[u64]| others.iter().any(|root| roots.contains(root));
        let is_in = |other: usize| {
            words.only_word(other).is_some_and(|placed| {
                (slots[other].length, placed) == (length, word)
                    || shares_root(self.roots_of(slots[other].length, placed))
            })
        };
        let could_have_it =
            |other: &usize| *other != slot && (slots[*other].length == length || !roots.is_empty());
        self.crossings.given.iter().any(|given| **given == *letters)
            || shares_root(&self.given_roots)
            || (0..slots.len()).filter(could_have_it).any(is_in)
    }

    fn roots_of(&self, length: usize, word: usize) -> &[u64] {
        let Some(roots) = self.roots else { return &[] };
        let table = self.index.table(length);
        let known = self.known_roots[length].get_or_init(|| vec![OnceCell::new(); table.word_count()]);
        known[word].get_or_init(|| roots(table.letters(word)))
    }
}
