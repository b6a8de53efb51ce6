//! A word list, arranged so that the words with a letter in a place are one bitset.

use indexmap::IndexSet;

use super::word_sets::Block;
use crate::games::crosswords::model::{Answer, Letter, Score, Size};

/// A set of letter classes, a bit for each.
pub(super) type LetterSet = u64;

/// In an alphabet of more letters than this, several share a class.
const MOST_CLASSES: usize = LetterSet::BITS as usize;
/// Scores of a list that goes higher are scaled down to this.
const TOP_MERIT: u32 = 100;

/// The words that a grid may be filled from.
#[derive(Clone, Debug)]
pub struct WordIndex {
    alphabet: IndexSet<Letter, foldhash::fast::RandomState>,
    /// By length.
    tables: Vec<WordTable>,
    top_score: Score,
}

/// The words of one length. They are numbered from 0, and 64 of them make a block.
#[derive(Clone, Debug, Default)]
pub(super) struct WordTable {
    pub length: usize,
    pub best_score: Score,
    /// The words' letters end to end, and the class of each.
    letters: Vec<Letter>,
    classes: Vec<u8>,
    scores: Vec<Score>,
    class_count: usize,
    block_count: usize,
    /// For each place and class, the blocks of the words that have it there.
    having: Vec<u64>,
}

impl WordIndex {
    /// No word may come twice. One that no grid can hold is left out.
    pub fn new<Word: IntoIterator<Item = Letter>>(words: impl IntoIterator<Item = (Word, Score)>) -> Self {
        let table = |length| WordTable { length, ..WordTable::default() };
        let mut tables: Vec<WordTable> = (0..=WordTable::LONGEST).map(table).collect();
        let (mut alphabet, mut top_score) = (IndexSet::default(), Score(TOP_MERIT));
        let (mut letters, mut ascii_classes) = (Vec::new(), [None; 128]);
        for (word, score) in words {
            letters.clear();
            letters.extend(word);
            let Some(table) = tables.get_mut(letters.len()) else { continue };
            table.letters.extend_from_slice(&letters);
            table.classes.extend(letters.iter().map(|letter| {
                let mut class = || (alphabet.insert_full(*letter).0 % MOST_CLASSES) as u8;
                match letter.ascii() {
                    Some(code) => *ascii_classes[usize::from(code)].get_or_insert_with(class),
                    None => class(),
                }
            }));
            table.scores.push(score);
            top_score = top_score.max(score);
        }
        tables.iter_mut().for_each(|table| table.index_letters(alphabet.len().min(MOST_CLASSES)));
        Self { alphabet, tables, top_score }
    }

    pub(super) fn table(&self, length: usize) -> &WordTable {
        &self.tables[length]
    }

    pub(super) fn all_classes(&self) -> LetterSet {
        (0..self.alphabet.len().min(MOST_CLASSES)).fold(0, |all, class| all | 1 << class)
    }

    /// It is empty for a letter that no word has.
    pub(super) fn class_of(&self, letter: Letter) -> LetterSet {
        self.alphabet.get_index_of(&letter).map_or(0, |index| 1 << (index % MOST_CLASSES))
    }

    /// Whether two words can agree in a class and still differ in the letter.
    pub(super) fn shares_classes(&self) -> bool {
        self.alphabet.len() > MOST_CLASSES
    }

    /// A score on a scale from 0 to 100.
    pub(super) fn merit(&self, score: Score) -> i32 {
        (u64::from(score.0) * u64::from(TOP_MERIT) / u64::from(self.top_score.0)) as i32
    }
}

impl WordTable {
    pub const LONGEST: usize = Size::BOARD_SIDE as usize;

    fn index_letters(&mut self, class_count: usize) {
        let blocks = self.word_count().div_ceil(64);
        (self.class_count, self.block_count) = (class_count, blocks);
        self.best_score = self.scores.iter().copied().max().unwrap_or_default();
        self.having = vec![0; self.length * class_count * blocks];
        for (word, classes) in self.classes.chunks(self.length.max(1)).enumerate() {
            for (place, class) in classes.iter().enumerate() {
                self.having[(place * class_count + usize::from(*class)) * blocks + word / 64] |=
                    1 << (word % 64);
            }
        }
    }

    pub fn word_count(&self) -> usize {
        self.scores.len()
    }

    pub fn letters(&self, word: usize) -> &[Letter] {
        &self.letters[word * self.length..][..self.length]
    }

    #[inline]
    pub fn classes(&self, word: usize) -> &[u8] {
        &self.classes[word * self.length..][..self.length]
    }

    pub fn score(&self, word: usize) -> Score {
        self.scores[word]
    }

    /// The words that score enough and are not banned.
    pub fn allowed(&self, min_score: Score, banned: &[Answer]) -> Vec<Block> {
        let banned: Vec<&[Letter]> =
            banned.iter().map(|word| &**word).filter(|word| word.len() == self.length).collect();
        let is_allowed = |word| {
            word < self.word_count()
                && self.scores[word] >= min_score
                && !banned.contains(&self.letters(word))
        };
        let block = |number| Block { number, bits: Block { number, bits: u64::MAX }.bits_where(is_allowed) };
        (0..self.block_count).map(block).collect()
    }

    /// The blocks of the words that have a class in a place.
    #[inline]
    pub fn having(&self, place: usize, class: usize) -> &[u64] {
        &self.having[(place * self.class_count + class) * self.block_count..]
    }
}

/// The numbers of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
