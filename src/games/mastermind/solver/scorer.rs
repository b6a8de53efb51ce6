//! Scores one guess against many codes at once, a byte for each.

use super::features::{self, FEATURES, LONGEST};
use crate::games::mastermind::rules::Code;

/// A clue as one byte, below [`CLUE_BYTES`].
pub type ClueByte = u8;
pub const CLUE_BYTES: usize = 64;

/// What a `+` adds to a clue's byte, beyond the 1 that every key peg adds.
const EXACT: usize = LONGEST + 1;
const WORDS: usize = 4;
/// The codes that are scored together.
const BLOCK: usize = WORDS * 8;

/// The bytes of every clue but the winning one.
pub fn losing_clue_bytes(length: usize) -> Vec<ClueByte> {
    features::losing_clues(length).map(|(exact, keys)| (exact * EXACT + keys) as ClueByte).collect()
}

/// How many codes give each clue.
pub struct PartSizes([u32; CLUE_BYTES]);

impl PartSizes {
    pub fn of(clue_bytes: impl Iterator<Item = ClueByte>) -> Self {
        let mut sizes = [0; CLUE_BYTES];
        clue_bytes.for_each(|clue_byte| sizes[usize::from(clue_byte) % CLUE_BYTES] += 1);
        Self(sizes)
    }

    pub fn get(&self, clue_byte: ClueByte) -> usize {
        self.0[usize::from(clue_byte) % CLUE_BYTES] as usize
    }
}

/// What each feature of a guess adds to the clue bytes of one block of codes.
#[derive(Clone)]
struct CodeBlock {
    places: [[u64; WORDS]; FEATURES],
    copies: [[u64; WORDS]; FEATURES],
}

/// A list of codes, laid out for scoring.
pub struct Scorer {
    blocks: Vec<CodeBlock>,
}

impl Scorer {
    pub fn new(codes: &[Code]) -> Self {
        let empty = CodeBlock { places: [[0; WORDS]; FEATURES], copies: [[0; WORDS]; FEATURES] };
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

    /// Appends the clue byte of each code, then padding up to a whole block.
    pub fn score(&self, guess: Code, clue_bytes: &mut Vec<ClueByte>) {
        let mut pegs = [features::PegFeatures { place: 0, copy: 0 }; LONGEST];
        pegs.iter_mut().zip(features::of(&guess)).for_each(|(slot, peg)| *slot = peg);
        for block in &self.blocks {
            let mut sums = [0_u64; WORDS];
            for peg in &pegs[..guess.pegs().len()] {
                let (places, copies) = (&block.places[peg.place], &block.copies[peg.copy]);
                sums = std::array::from_fn(|word| sums[word] + places[word] + copies[word]);
            }
            clue_bytes.extend_from_slice(sums.map(u64::to_le_bytes).as_flattened());
        }
    }
}
