//! Scores one guess against many codes at once, a byte for each.

use super::features::{self, FEATURES, LONGEST};
use crate::games::mastermind::rules::Code;

/// A clue as one byte, below [`MARKS`].
pub type Mark = u8;
pub const MARKS: usize = 64;

/// What a `+` adds to a mark, beyond the 1 that every key peg adds.
const EXACT: usize = LONGEST + 1;
const WORDS: usize = 4;
/// The codes that are scored together.
const BLOCK: usize = WORDS * 8;

/// The marks of every clue but the winning one.
pub fn losing_marks(length: usize) -> Vec<Mark> {
    features::losing_clues(length).map(|(exact, keys)| (exact * EXACT + keys) as Mark).collect()
}

/// How many codes give each mark.
pub struct Sizes([u32; MARKS]);

impl Sizes {
    pub fn of(marks: impl Iterator<Item = Mark>) -> Self {
        let mut sizes = [0; MARKS];
        marks.for_each(|mark| sizes[usize::from(mark) % MARKS] += 1);
        Self(sizes)
    }

    pub fn get(&self, mark: Mark) -> usize {
        self.0[usize::from(mark) % MARKS] as usize
    }
}

/// What each feature of a guess adds to the marks of one block of codes.
#[derive(Clone)]
struct Block {
    places: [[u64; WORDS]; FEATURES],
    copies: [[u64; WORDS]; FEATURES],
}

/// A list of codes, laid out for scoring.
pub struct Scorer {
    blocks: Vec<Block>,
}

impl Scorer {
    pub fn new(codes: &[Code]) -> Self {
        let empty = Block { places: [[0; WORDS]; FEATURES], copies: [[0; WORDS]; FEATURES] };
        let mut blocks = vec![empty; codes.len().div_ceil(BLOCK)];
        for (number, code) in codes.iter().enumerate() {
            let (block, word, shift) = (&mut blocks[number / BLOCK], number % BLOCK / 8, number % 8 * 8);
            for peg in features::of(code) {
                block.places[peg.place][word] |= (EXACT as u64) << shift;
                block.copies[peg.copy][word] |= 1 << shift;
            }
        }
        Self { blocks }
    }

    /// Appends the mark of each code, then padding up to a whole block.
    pub fn score(&self, guess: Code, marks: &mut Vec<Mark>) {
        let mut pegs = [features::Features { place: 0, copy: 0 }; LONGEST];
        pegs.iter_mut().zip(features::of(&guess)).for_each(|(slot, peg)| *slot = peg);
        for block in &self.blocks {
            let mut sums = [0_u64; WORDS];
            for peg in &pegs[..guess.pegs().len()] {
                let (places, copies) = (&block.places[peg.place], &block.copies[peg.copy]);
                sums = std::array::from_fn(|word| sums[word] + places[word] + copies[word]);
            }
            marks.extend_from_slice(sums.map(u64::to_le_bytes).as_flattened());
        }
    }
}
