//! Filling a pattern with words. `docs/filler.md` describes the method.

mod candidates;
mod crossings;
mod error;
mod index;
mod polish;
mod propagation;
mod rating;
mod repeats;
mod search;
#[cfg(test)]
mod tests;
mod word_sets;

use std::collections::{BTreeMap, BTreeSet};

pub use candidates::Candidate;
pub use error::FillError;
pub use index::WordIndex;
pub use repeats::Roots;

use self::crossings::Crossings;
use self::index::WordTable;
use self::propagation::Possibilities;
use self::repeats::Repeats;
use self::search::{Search, Unfilled};
use self::word_sets::{Block, WordSets};
use crate::arcade::{Dice, Progress, Seed};
use crate::games::crosswords::model::{Answer, Breach, Letter, Pattern, PatternCell, Score, Slot};

/// How much a search may do. A million take about 20 ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps(pub u64);

impl Steps {
    /// For what follows the cursor.
    pub const BRIEF: Self = Self(8_000_000);
    /// For a fill that was asked for.
    pub const USUAL: Self = Self(250_000_000);
    /// The most that is spent on raising the scores of a fill.
    const POLISH: Self = Self(3_000_000);
}

/// Fills patterns from a list. The same list, settings and seed give the same fill on every machine.
///
/// A slot that has all its letters is taken as it is, whether its word is in the list or not.
#[derive(Clone, Copy)]
pub struct Filler<'a> {
    index: &'a WordIndex,
    min_score: Score,
    banned: &'a [Answer],
    roots: Option<Roots>,
    /// Whether two forms of one word are better than no fill.
    may_repeat_forms: bool,
    steps: Steps,
    seed: Seed,
}

impl<'a> Filler<'a> {
    pub fn new(index: &'a WordIndex) -> Self {
        Self {
            index,
            min_score: Score(0),
            banned: &[],
            roots: None,
            may_repeat_forms: false,
            steps: Steps::USUAL,
            seed: Seed(0),
        }
    }

    pub fn min_score(self, min_score: Score) -> Self {
        Self { min_score, ..self }
    }

    pub fn banned(self, banned: &'a [Answer]) -> Self {
        Self { banned, ..self }
    }

    /// Keeps two forms of one word out of a grid.
    pub fn one_form_each(self, roots: Roots) -> Self {
        Self { roots: Some(roots), ..self }
    }

    /// [`Self::one_form_each`], unless there is no such fill.
    pub fn one_form_if_possible(self, roots: Roots) -> Self {
        Self { may_repeat_forms: true, ..self.one_form_each(roots) }
    }

    pub fn steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    pub fn seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The pattern with a letter in every empty cell. Progress is the part of the steps that is spent.
    pub fn fill(self, pattern: &Pattern, progress: &Progress) -> Result<Pattern, FillError> {
        self.or_with_any_forms(|filler| filler.fill_and_polish(pattern, Steps::POLISH, progress))
    }

    /// Whether a fill is found, without the time that raising its scores would take.
    pub fn check(self, pattern: &Pattern, progress: &Progress) -> Result<(), FillError> {
        self.or_with_any_forms(|filler| filler.fill_and_polish(pattern, Steps(0), progress)).map(drop)
    }

    fn or_with_any_forms(
        self,
        fill: impl Fn(Self) -> Result<Pattern, FillError>,
    ) -> Result<Pattern, FillError> {
        match fill(self) {
            Err(FillError::Impossible(_)) if self.may_repeat_forms => fill(Self { roots: None, ..self }),
            outcome => outcome,
        }
    }

    fn fill_and_polish(
        self,
        pattern: &Pattern,
        polish: Steps,
        progress: &Progress,
    ) -> Result<Pattern, FillError> {
        let crossings = Crossings::new(pattern);
        let mut search = self.search(pattern, &crossings, progress)?;
        let fill = search.run(self.steps.0, |_| Ok(())).map_err(|unfilled| match unfilled {
            Unfilled::Impossible(slot) => FillError::Impossible(crossings.slots[slot]),
            Unfilled::OutOfSteps(slot) => FillError::NotFound(crossings.slots[slot]),
        })?;
        let mut filled = pattern.clone();
        for (slot, word) in crossings.slots.iter().zip(polish::polish(&mut search, fill, polish.0)) {
            filled.write(*slot, self.index.table(slot.length).letters(word));
        }
        Ok(filled)
    }

    /// The slots with an empty cell that no word fits, whatever crosses them.
    pub fn wordless_slots(self, pattern: &Pattern) -> Vec<Slot> {
        let slots = Crossings::new(pattern).slots;
        let allowed = self.allowed(&slots);
        let is_wordless = |slot: &Slot| {
            fitting(self.index.table(slot.length), &allowed[&slot.length], pattern, *slot)
                .all(|block| block.bits == 0)
        };
        slots.into_iter().filter(is_wordless).collect()
    }

    /// The words for a slot that leave the pattern fillable, best first. A slot without an empty cell has none.
    pub fn candidates(
        self,
        pattern: &Pattern,
        slot: Slot,
        progress: &Progress,
    ) -> Result<Vec<Candidate>, FillError> {
        let crossings = Crossings::new(pattern);
        let mut search = self.search(pattern, &crossings, progress)?;
        let slot = crossings.slots.iter().position(|open| *open == slot);
        Ok(slot.map(|slot| candidates::candidates(&mut search, slot, self.steps.0)).unwrap_or_default())
    }

    fn search<'b>(
        self,
        pattern: &Pattern,
        crossings: &'b Crossings,
        progress: &'b Progress,
    ) -> Result<Search<'b>, FillError>
    where
        'a: 'b,
    {
        check_given(pattern, crossings)?;
        let words = self.word_sets(pattern, crossings)?;
        let repeats = Repeats::new(crossings, self.index, self.roots);
        let possibilities = Possibilities::new(crossings, self.index, words, repeats)
            .map_err(|dead_end| FillError::Impossible(crossings.slots[dead_end.slot]))?;
        Ok(Search::new(possibilities, Dice::new(self.seed), self.steps.0, progress))
    }

    /// For each length among some slots, the words that score enough and are not banned.
    fn allowed(self, slots: &[Slot]) -> BTreeMap<usize, Vec<Block>> {
        let lengths: BTreeSet<usize> = slots.iter().map(|slot| slot.length).collect();
        let with_words = |length| (length, self.index.table(length).allowed(self.min_score, self.banned));
        lengths.into_iter().map(with_words).collect()
    }

    /// For each slot, the allowed words that have its given letters.
    fn word_sets(self, pattern: &Pattern, crossings: &Crossings) -> Result<WordSets, FillError> {
        let (mut sets, allowed) = (WordSets::default(), self.allowed(&crossings.slots));
        for (number, &slot) in crossings.slots.iter().enumerate() {
            let (table, blocks) = (self.index.table(slot.length), &allowed[&slot.length]);
            let words = blocks.iter().map(|block| block.bits.count_ones() as usize).sum();
            let slots = crossings.slots.iter().filter(|other| other.length == slot.length).count();
            match words {
                0 => return Err(FillError::NoWordOfLength(slot)),
                _ if words < slots => return Err(FillError::TooFewWords { slot, slots, words }),
                _ => {}
            }
            sets.push(fitting(table, blocks, pattern, slot));
            if sets.count(number) == 0 {
                return Err(FillError::NoWordFits { slot, outline: pattern.outline(slot) });
            }
        }
        Ok(sets)
    }
}

/// Those of some words that have the letters that a pattern gives a slot.
fn fitting(table: &WordTable, words: &[Block], pattern: &Pattern, slot: Slot) -> impl Iterator<Item = Block> {
    let letter = |(place, cell)| Some((place, pattern.cell(cell).letter()?));
    let given: Vec<(usize, Letter)> = slot.cells().enumerate().filter_map(letter).collect();
    words.iter().map(move |block| {
        let fits = |word| given.iter().all(|(place, letter)| table.letters(word)[*place] == *letter);
        if given.is_empty() { *block } else { Block { bits: block.bits_where(fits), ..*block } }
    })
}

/// Refuses what no list could fill.
fn check_given(pattern: &Pattern, crossings: &Crossings) -> Result<(), FillError> {
    for breach in pattern.breaches() {
        match breach {
            Breach::Repeated { first, second, .. } => return Err(FillError::Repeated { first, second }),
            Breach::Unchecked(cell)
                if pattern.cell(cell) == PatternCell::Empty
                    && !crossings.slots.iter().any(|slot| slot.contains(cell)) =>
            {
                return Err(FillError::LoneCell(cell));
            }
            _ => {}
        }
    }
    Ok(())
}
