//! Depth-first search for a fill, which learns where the grid is hard and starts again from there.

use super::crossings::Spot;
use super::index::ones;
use super::propagation::{Checkpoint, DeadEnd, Possibilities};
use super::rating::{DOUBLING, WordRating};
use crate::arcade::{Dice, Progress};

/// The dead ends before the first restart. Each later run may meet a tenth more, so the search is complete.
const FIRST_PATIENCE: u64 = 300;
/// What a crossing weighs before any dead end, besides the square of the crossing word's length.
const PLAIN_WEIGHT: u64 = 16;
/// What a dead end adds to the weights of the cells that led to it.
const BLAME: u64 = 4;
/// The most that chance adds to a word's rating.
const CHANCE: u64 = 3 * DOUBLING as u64;

/// The word of each slot.
pub type Fill = Vec<usize>;

/// Why a search gave no fill. The slot is the one where it failed most.
#[derive(Clone, Copy, Debug)]
pub enum Unfilled {
    Impossible(usize),
    OutOfSteps(usize),
}

struct Decision {
    before: Checkpoint,
    slot: usize,
    word: usize,
}

pub struct Search<'a> {
    pub possibilities: Possibilities<'a>,
    dice: Dice,
    progress: &'a Progress,
    /// The steps that are the whole of the progress.
    effort: u64,
    /// For each cell, how much it has had to do with dead ends.
    blame: Vec<u64>,
    /// For each slot, its dead ends.
    dead_ends: Vec<u64>,
    /// For each slot, the word that stood there last. Trying it first keeps a corner that was done.
    last_words: Vec<Option<usize>>,
}

impl<'a> Search<'a> {
    pub fn new(possibilities: Possibilities<'a>, dice: Dice, effort: u64, progress: &'a Progress) -> Self {
        let (cells, slots) = (possibilities.crossings.cell_count, possibilities.crossings.slots.len());
        let (blame, dead_ends, last_words) = (vec![0; cells], vec![0; slots], vec![None; slots]);
        Self { possibilities, dice, progress, effort, blame, dead_ends, last_words }
    }

    /// Lets `prepare` place or rule out words, searches for up to `steps` more steps, and undoes both.
    pub fn run(
        &mut self,
        steps: u64,
        prepare: impl FnOnce(&mut Possibilities) -> Result<(), DeadEnd>,
    ) -> Result<Fill, Unfilled> {
        let (start, limit) =
            (self.possibilities.checkpoint(), self.possibilities.steps.saturating_add(steps));
        let outcome = match prepare(&mut self.possibilities) {
            Ok(()) => self.descend(limit),
            Err(dead_end) => Err(Unfilled::Impossible(dead_end.slot)),
        };
        self.possibilities.restore(start);
        outcome
    }

    pub fn forget_words(&mut self) {
        self.last_words.fill(None);
    }

    /// Whether the steps so far have reached a limit, or the work was cancelled.
    pub fn must_stop(&self, limit: u64) -> bool {
        self.possibilities.steps >= limit || self.progress.is_cancelled()
    }

    fn descend(&mut self, limit: u64) -> Result<Fill, Unfilled> {
        let (mut decisions, mut patience, mut failures) = (Vec::new(), FIRST_PATIENCE, 0);
        while let Some(slot) = self.next_slot() {
            if self.must_stop(limit) {
                return Err(Unfilled::OutOfSteps(self.hardest_slot()));
            }
            let word = self.next_word(slot);
            decisions.push(Decision { before: self.possibilities.checkpoint(), slot, word });
            self.last_words[slot] = Some(word);
            let mut outcome = self.possibilities.place([(slot, word)]);
            while let Err(dead_end) = outcome {
                failures += 1;
                self.learn_from(dead_end);
                let last = decisions.pop().ok_or_else(|| Unfilled::Impossible(self.hardest_slot()))?;
                let (slot, word) = self.take_back(last);
                outcome = self.possibilities.restrict(slot, |block| !block.bit_of(word));
            }
            if failures >= patience {
                (patience, failures) = (patience + patience / 10, 0);
                self.restart(std::mem::take(&mut decisions));
            }
        }
        let words = &self.possibilities.words;
        Ok((0..self.dead_ends.len()).filter_map(|slot| words.only_word(slot)).collect())
    }

    /// Undoes a decision and all that came after it, and returns its slot and word.
    fn take_back(&mut self, Decision { before, slot, word }: Decision) -> (usize, usize) {
        self.possibilities.restore(before);
        self.last_words[slot] = None;
        (slot, word)
    }

    fn restart(&mut self, decisions: Vec<Decision>) {
        if let Some(first) = decisions.into_iter().next() {
            self.take_back(first);
        }
        self.blame.iter_mut().for_each(|blame| *blame -= *blame / 10);
        self.progress.report((self.possibilities.steps >> 16) as usize, (self.effort >> 16) as usize);
    }

    /// The open slot with the fewest words for the weight of its open crossings.
    fn next_slot(&self) -> Option<usize> {
        let Possibilities { crossings, words, .. } = &self.possibilities;
        let weight = |spot: &Spot| match spot.crossing.filter(|other| words.count(other.slot) > 1) {
            Some(other) => {
                PLAIN_WEIGHT + crossings.slots[other.slot].length.pow(2) as u64 + self.blame[spot.cell]
            }
            None => 0,
        };
        let ease = |slot: &usize| {
            let weight = (crossings.spots(*slot).iter().map(weight).sum::<u64>() + 1) as f64;
            // Every machine multiplies and divides alike, and the bits of positive numbers sort as they do.
            (words.count(*slot) as f64 / (weight * weight * weight)).to_bits()
        };
        (0..crossings.slots.len()).filter(|slot| words.count(*slot) > 1).min_by_key(ease)
    }

    /// The slot's last word if that is still possible, or else the best rated, give or take a little chance.
    fn next_word(&mut self, slot: usize) -> usize {
        self.possibilities.steps += self.dead_ends.len() as u64;
        if let Some(word) =
            self.last_words[slot].filter(|word| self.possibilities.words.contains(slot, *word))
        {
            return word;
        }
        self.possibilities.steps += self.possibilities.words.count(slot) as u64;
        let (rating, salt) = (WordRating::new(&self.possibilities, slot), self.dice.below(1 << 30) as u64);
        let chance = |word: usize| {
            let mixed = (word as u64 + 1).wrapping_mul(salt * 2 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (((mixed >> 48) * CHANCE) >> 16) as i32
        };
        let words = self.possibilities.words.words(slot);
        words.max_by_key(|word| rating.of(*word) + chance(*word)).expect("an open slot has words")
    }

    fn learn_from(&mut self, DeadEnd { slot, places }: DeadEnd) {
        self.dead_ends[slot] += 1;
        let spots = self.possibilities.crossings.spots(slot);
        for place in ones(places) {
            self.blame[spots[place].cell] += BLAME / u64::from(places.count_ones());
        }
    }

    /// The first of them, if several have failed as often.
    fn hardest_slot(&self) -> usize {
        (0..self.dead_ends.len()).rev().max_by_key(|slot| self.dead_ends[*slot]).unwrap_or(0)
    }
}
