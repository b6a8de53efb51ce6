//! What can still stand in each slot and cell. Every change is followed through the crossings to its end.

use super::crossings::Crossings;
use super::index::{LetterSet, WordIndex, WordTable, ones};
use super::repeats::Repeats;
use super::word_sets::{Block, WordSets, WordSetsCheckpoint};
use crate::games::crosswords::model::Letter;

/// The letters of up to this many words are found by reading the words, and those of more from the bitsets.
const FEW_WORDS: usize = 160;
/// What a look at a slot costs, besides a step for each of its blocks.
const STEPS_PER_SLOT: u64 = 8;

/// A slot is left without a word.
#[derive(Clone, Copy, Debug)]
pub struct DeadEnd {
    pub slot: usize,
    /// A bit for each of its places whose letters have just become fewer.
    pub places: u64,
}

pub struct Possibilities<'a> {
    pub crossings: &'a Crossings,
    pub index: &'a WordIndex,
    pub words: WordSets,
    /// The work done so far.
    pub steps: u64,
    repeats: Repeats<'a>,
    /// For each cell where slots cross, the letters that both have a word for.
    letters: Vec<LetterSet>,
    /// For each spot, the letters that its cell has lost and its slot has yet to lose.
    lost: Vec<LetterSet>,
    /// The slots that have such a spot.
    waiting: Vec<usize>,
}

pub struct Checkpoint {
    words: WordSetsCheckpoint,
    letters: Vec<LetterSet>,
}

impl<'a> Possibilities<'a> {
    /// Takes a set of words for each slot, and drops those that their crossings rule out.
    pub fn new(
        crossings: &'a Crossings,
        index: &'a WordIndex,
        words: WordSets,
        repeats: Repeats<'a>,
    ) -> Result<Self, DeadEnd> {
        let (letters, lost) =
            (vec![index.all_classes(); crossings.cell_count], vec![0; crossings.spot_count()]);
        let mut all = Self { crossings, index, words, steps: 0, repeats, letters, lost, waiting: Vec::new() };
        let mut slots: Vec<usize> = (0..crossings.slots.len()).collect();
        slots.sort_by_key(|slot| all.words.count(*slot));
        slots.into_iter().try_for_each(|slot| all.follow_change(slot, 0))?;
        all.propagate()?;
        Ok(all)
    }

    pub fn table(&self, slot: usize) -> &'a WordTable {
        self.index.table(self.crossings.slots[slot].length)
    }

    pub fn letters(&self, cell: usize) -> LetterSet {
        self.letters[cell]
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint { words: self.words.checkpoint(), letters: self.letters.clone() }
    }

    /// The only thing that may follow a dead end.
    pub fn restore(&mut self, checkpoint: Checkpoint) {
        self.words.restore(checkpoint.words);
        self.letters = checkpoint.letters;
        for slot in self.waiting.drain(..) {
            self.lost[self.crossings.spot_numbers(slot)].fill(0);
        }
    }

    /// Puts each word in its slot.
    pub fn place(&mut self, words: impl IntoIterator<Item = (usize, usize)>) -> Result<(), DeadEnd> {
        words.into_iter().try_for_each(|(slot, word)| self.keep(slot, |block| block.bit_of(word)))?;
        self.propagate()
    }

    /// Leaves a slot only the words whose bits are given.
    pub fn restrict(&mut self, slot: usize, bits: impl Fn(Block) -> u64) -> Result<(), DeadEnd> {
        self.keep(slot, bits)?;
        self.propagate()
    }

    fn keep(&mut self, slot: usize, bits: impl Fn(Block) -> u64) -> Result<(), DeadEnd> {
        self.steps += STEPS_PER_SLOT + self.words.blocks(slot).len() as u64;
        let clear = |blocks: &mut [Block]| blocks.iter_mut().for_each(|block| block.bits &= bits(*block));
        if self.words.narrow(slot, clear) { self.follow_change(slot, 0) } else { Ok(()) }
    }

    /// The slot with the fewest words goes first, as it is the cheapest and the likeliest to fail.
    fn propagate(&mut self) -> Result<(), DeadEnd> {
        while let Some(next) = (0..self.waiting.len()).min_by_key(|at| self.words.count(self.waiting[*at])) {
            let slot = self.waiting.swap_remove(next);
            self.drop_lost_letters(slot)?;
        }
        Ok(())
    }

    fn drop_lost_letters(&mut self, slot: usize) -> Result<(), DeadEnd> {
        self.steps += STEPS_PER_SLOT + self.words.blocks(slot).len() as u64;
        let (table, spots, mut places) = (self.table(slot), self.crossings.spots(slot), 0);
        let (letters, lost) = (&self.letters, &mut self.lost[self.crossings.spot_numbers(slot)]);
        let has_changed = self.words.narrow(slot, |blocks| {
            for (place, lost) in lost.iter_mut().enumerate().filter(|(_, lost)| **lost != 0) {
                places |= 1 << place;
                let (lost, left) = (std::mem::take(lost), letters[spots[place].cell]);
                if left.is_power_of_two() {
                    let having = table.having(place, left.trailing_zeros() as usize);
                    blocks.iter_mut().for_each(|block| block.bits &= having[block.number]);
                } else {
                    for having in ones(lost).map(|class| table.having(place, class)) {
                        blocks.iter_mut().for_each(|block| block.bits &= !having[block.number]);
                    }
                }
            }
        });
        if has_changed { self.follow_change(slot, places) } else { Ok(()) }
    }

    /// Takes the letters that a slot no longer has a word for out of its cells.
    fn follow_change(&mut self, slot: usize, places: u64) -> Result<(), DeadEnd> {
        let dead_end = DeadEnd { slot, places };
        let only_word = self.words.only_word(slot);
        if self.words.count(slot) == 0
            || only_word.is_some_and(|word| self.repeats.is_repeat(slot, word, &self.words))
        {
            return Err(dead_end);
        }
        let (table, blocks) = (self.table(slot), self.words.blocks(slot));
        let read = (self.words.count(slot) <= FEW_WORDS).then(|| letters_of(blocks, table));
        for (place, spot) in self.crossings.spots(slot).iter().enumerate() {
            let Some(crossing) = spot.crossing else { continue };
            let before = self.letters[spot.cell];
            // Where one place alone has lost letters, each that is left there has kept its words.
            if places == 1 << place {
                continue;
            }
            let has_word = |class: &usize| {
                let having = table.having(place, *class);
                blocks.iter().any(|block| block.bits & having[block.number] != 0)
            };
            let left = match &read {
                Some(letters) => before & letters[place],
                None => ones(before).filter(has_word).fold(0, |left, class| left | 1 << class),
            };
            if left == 0 {
                return Err(dead_end);
            }
            if left != before {
                self.letters[spot.cell] = left;
                self.lost[self.crossings.spot_numbers(crossing.slot).start + crossing.place] |=
                    before & !left;
                if !self.waiting.contains(&crossing.slot) {
                    self.waiting.push(crossing.slot);
                }
            }
        }
        match only_word.filter(|_| self.index.shares_classes()) {
            Some(word) => self.match_letters(slot, table.letters(word)),
            None => Ok(()),
        }
    }

    /// Leaves the slots that cross a word only those words that have its very letter, not another of the class.
    fn match_letters(&mut self, slot: usize, letters: &[Letter]) -> Result<(), DeadEnd> {
        for (spot, letter) in self.crossings.spots(slot).iter().zip(letters) {
            let Some(crossing) = spot.crossing else { continue };
            let table = self.table(crossing.slot);
            let having = table.having(crossing.place, self.index.class_of(*letter).trailing_zeros() as usize);
            self.keep(crossing.slot, |block| {
                Block { bits: block.bits & having[block.number], ..block }
                    .bits_where(|word| table.letters(word)[crossing.place] == *letter)
            })?;
        }
        Ok(())
    }
}

/// The letters that some words have in each place.
fn letters_of(blocks: &[Block], table: &WordTable) -> [LetterSet; WordTable::LONGEST] {
    let mut letters = [0; WordTable::LONGEST];
    for block in blocks {
        for word in block.words() {
            for (letters, class) in letters.iter_mut().zip(table.classes(word)) {
                *letters |= 1 << class;
            }
        }
    }
    letters
}
