//! The words that each slot can still take, as bitsets that are cheap to restore.

use super::index::ones;

/// 64 words of a table, of which at least one is in the set.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub number: usize,
    pub bits: u64,
}

impl Block {
    pub fn words(self) -> impl Iterator<Item = usize> {
        ones(self.bits).map(move |bit| self.number * 64 + bit)
    }

    /// The bits of those of its words that pass a test.
    pub fn bits_where(self, test: impl Fn(usize) -> bool) -> u64 {
        self.words().filter(|word| test(*word)).fold(0, |bits, word| bits | 1 << (word % 64))
    }

    /// The word's bit, if it is one of these 64.
    pub fn bit_of(self, word: usize) -> u64 {
        u64::from(word / 64 == self.number) << (word % 64)
    }
}

/// Where a slot's blocks lie, and how many words they hold.
#[derive(Clone, Copy, Debug)]
struct Extent {
    start: usize,
    end: usize,
    words: usize,
}

/// A set is copied to the end of `blocks` at its first change after a checkpoint, so going back only truncates.
#[derive(Default)]
pub struct WordSets {
    blocks: Vec<Block>,
    extents: Vec<Extent>,
    /// The blocks before this belong to a checkpoint.
    kept: usize,
}

pub struct WordSetsCheckpoint {
    extents: Vec<Extent>,
    block_count: usize,
    kept: usize,
}

impl WordSets {
    /// Adds the set of the next slot.
    pub fn push(&mut self, blocks: impl Iterator<Item = Block>) {
        let start = self.blocks.len();
        self.blocks.extend(blocks.filter(|block| block.bits != 0));
        let words = self.blocks[start..].iter().map(|block| block.bits.count_ones() as usize).sum();
        self.extents.push(Extent { start, end: self.blocks.len(), words });
    }

    #[inline]
    pub fn blocks(&self, slot: usize) -> &[Block] {
        let Extent { start, end, .. } = self.extents[slot];
        &self.blocks[start..end]
    }

    pub fn count(&self, slot: usize) -> usize {
        self.extents[slot].words
    }

    pub fn words(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.blocks(slot).iter().flat_map(|block| block.words())
    }

    pub fn contains(&self, slot: usize, word: usize) -> bool {
        self.blocks(slot).iter().any(|block| block.bits & block.bit_of(word) != 0)
    }

    /// The slot's word, once only one is left.
    #[inline]
    pub fn only_word(&self, slot: usize) -> Option<usize> {
        (self.count(slot) == 1).then(|| self.blocks[self.extents[slot].start].words().next())?
    }

    /// Lets `clear` take bits out of a slot's blocks, and returns whether it took any.
    pub fn narrow(&mut self, slot: usize, clear: impl FnOnce(&mut [Block])) -> bool {
        let Extent { mut start, mut end, words: before } = self.extents[slot];
        if start < self.kept {
            self.blocks.extend_from_within(start..end);
            (start, end) = (self.blocks.len() - (end - start), self.blocks.len());
        }
        let blocks = &mut self.blocks[start..end];
        clear(blocks);
        let (mut left, mut words) = (0, 0);
        for from in 0..blocks.len() {
            let block = blocks[from];
            blocks[left] = block;
            left += usize::from(block.bits != 0);
            words += block.bits.count_ones() as usize;
        }
        self.extents[slot] = Extent { start, end: start + left, words };
        words < before
    }

    pub fn checkpoint(&mut self) -> WordSetsCheckpoint {
        let block_count = self.blocks.len();
        let kept = std::mem::replace(&mut self.kept, block_count);
        WordSetsCheckpoint { extents: self.extents.clone(), block_count, kept }
    }

    pub fn restore(&mut self, checkpoint: WordSetsCheckpoint) {
        self.blocks.truncate(checkpoint.block_count);
        (self.extents, self.kept) = (checkpoint.extents, checkpoint.kept);
    }
}
