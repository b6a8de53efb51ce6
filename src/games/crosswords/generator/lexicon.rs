//! The words of one search, indexed by letter and place.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use super::slot::LINES;
use crate::arcade::Dice;
use crate::games::crosswords::model::{Answer, Letter, Placement, Size};

/// A longer list is sampled. More words would slow each step by more than they add to the choice.
const MOST_WORDS: usize = 2048;

/// A word's number in the lexicon.
pub type WordId = u16;
/// A letter's number in the lexicon.
pub type LetterId = u16;
/// One block of a set of words, a bit for each.
pub type WordBits = u64;
pub const BLOCK_WORDS: usize = WordBits::BITS as usize;

/// The words to choose from, shortest first, and after them those that are pinned to the board.
pub struct Lexicon<'a> {
    choices: Vec<&'a Answer>,
    pinned: &'a [Placement],
    spellings: Vec<Vec<LetterId>>,
    /// For each letter and place in a word, where the set of such words starts in `sets`.
    index: Vec<[u32; LINES]>,
    /// Sets of words end to end, the empty set first.
    sets: Vec<WordBits>,
    /// For each length, how many choices are shorter.
    counts: [usize; LINES],
    /// For each block and length, the choices that are shorter.
    shorter: Vec<[WordBits; LINES]>,
}

impl<'a> Lexicon<'a> {
    pub fn new(words: Vec<&'a Answer>, pinned: &'a [Placement], size: Size, dice: &mut Dice) -> Self {
        let mut choices = sample(words, pinned, size, dice);
        choices.sort_by_key(|word| word.len());
        let mut letter_ids = BTreeMap::new();
        let mut letter_id = |letter: &Letter| {
            let next = letter_ids.len() as LetterId;
            *letter_ids.entry(*letter).or_insert(next)
        };
        let answers = choices.iter().copied().chain(pinned.iter().map(|word| &word.answer));
        let spellings: Vec<Vec<LetterId>> =
            answers.map(|word| word.iter().map(&mut letter_id).collect()).collect();

        let blocks = choices.len().div_ceil(BLOCK_WORDS);
        let mut index = vec![[0; LINES]; letter_ids.len()];
        let mut sets = vec![0; blocks];
        for (word, spelling) in spellings[..choices.len()].iter().enumerate() {
            for (place, &letter_id) in spelling.iter().enumerate() {
                let set = &mut index[usize::from(letter_id)][place];
                if *set == 0 {
                    *set = sets.len() as u32;
                    sets.resize(sets.len() + blocks, 0);
                }
                sets[*set as usize + word / BLOCK_WORDS] |= 1 << (word % BLOCK_WORDS);
            }
        }
        let counts = std::array::from_fn(|length| choices.partition_point(|word| word.len() < length));
        let first = |count: usize| ((1u128 << count.min(BLOCK_WORDS)) - 1) as WordBits;
        let shorter = (0..blocks)
            .map(|block| counts.map(|count| first(count.saturating_sub(block * BLOCK_WORDS))))
            .collect();
        Self { choices, pinned, spellings, index, sets, counts, shorter }
    }

    pub fn choices(&self) -> &[&'a Answer] {
        &self.choices
    }

    /// The letters of all the choices together.
    pub fn letters(&self) -> usize {
        self.choices.iter().map(|word| word.len()).sum()
    }

    pub fn pinned(&self) -> impl Iterator<Item = (WordId, &'a Placement)> {
        (self.choices.len() as WordId..).zip(self.pinned)
    }

    pub fn is_pinned(&self, word: WordId) -> bool {
        usize::from(word) >= self.choices.len()
    }

    /// How many words there are, pinned ones too.
    pub fn count(&self) -> usize {
        self.spellings.len()
    }

    pub fn spelling(&self, word: WordId) -> &[LetterId] {
        &self.spellings[usize::from(word)]
    }

    /// One block of the set of choices that have `letter_id` at `place`.
    pub fn having(&self, letter_id: LetterId, place: usize, block: usize) -> WordBits {
        self.sets[self.index[usize::from(letter_id)][place] as usize + block]
    }

    /// One block of the set of choices with fewer letters than `length`.
    pub fn shorter(&self, length: usize, block: usize) -> WordBits {
        self.shorter[block][length]
    }

    /// The blocks that hold the choices of some lengths.
    pub fn blocks(&self, lengths: RangeInclusive<usize>) -> Range<usize> {
        self.counts[*lengths.start()] / BLOCK_WORDS..self.counts[lengths.end() + 1].div_ceil(BLOCK_WORDS)
    }
}

/// Up to [`MOST_WORDS`] different words that could lie on the board and are not on it, in random order.
fn sample<'a>(words: Vec<&'a Answer>, pinned: &[Placement], size: Size, dice: &mut Dice) -> Vec<&'a Answer> {
    let lengths = 2..=usize::from(size.rows.max(size.columns));
    let mut left: Vec<&Answer> = words.into_iter().filter(|word| lengths.contains(&word.len())).collect();
    let mut seen: BTreeSet<&Answer> = pinned.iter().map(|word| &word.answer).collect();
    let drawn = std::iter::from_fn(|| (!left.is_empty()).then(|| left.swap_remove(dice.below(left.len()))));
    drawn.filter(|word| seen.insert(word)).take(MOST_WORDS).collect()
}
