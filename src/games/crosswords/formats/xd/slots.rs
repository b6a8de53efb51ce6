//! Finding the word that a clue is for, by its number and its answer.

use std::collections::{BTreeSet, HashMap};

use unicode_segmentation::UnicodeSegmentation;

use super::clue::XdClue;
use crate::games::crosswords::formats::words::bare;
use crate::games::crosswords::model::{Direction, Grid};

/// Finds the words of a numbered grid, each by its index.
pub struct SlotFinder<'a> {
    grid: &'a Grid,
    by_number: HashMap<(&'a str, char), usize>,
    /// The bare letters of each word, if they are known.
    answers: Vec<Option<String>>,
}

impl<'a> SlotFinder<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let words = || grid.words().iter();
        Self {
            grid,
            by_number: words().map(|word| (word.label.as_str(), word.direction.letter())).zip(0..).collect(),
            answers: words().map(|word| grid.answer(word).map(|answer| bare(&answer))).collect(),
        }
    }

    /// The words at a clue's number: two if it names no direction and both start there.
    fn numbered(&self, clue: &XdClue) -> Vec<usize> {
        let directions = [Direction::Across, Direction::Down].into_iter();
        let named =
            directions.filter(|direction| clue.group.is_none() || clue.direction() == Some(*direction));
        named
            .filter_map(|direction| self.by_number.get(&(clue.number, direction.letter())).copied())
            .collect()
    }

    /// A word with letters that are not known fits an answer of its length, and any word fits none.
    fn fits(&self, slot: usize, answer: &str) -> bool {
        match &self.answers[slot] {
            _ if answer.is_empty() => true,
            Some(there) => *there == bare(answer),
            None => answer.graphemes(true).count() == self.grid.words()[slot].cells.len(),
        }
    }

    /// How many clues have their answers at their numbers.
    pub fn fitting(&self, clues: &[XdClue]) -> usize {
        let fits =
            |clue: &&XdClue| self.numbered(clue).into_iter().any(|slot| self.fits(slot, clue.parts(false).1));
        clues.iter().filter(fits).count()
    }

    /// Each clue's word. Where the file numbers the grid in its own way, the answer counts before the number.
    pub fn slots(&self, clues: &[XdClue]) -> Vec<Option<usize>> {
        let at_number = |clue: &XdClue| {
            self.numbered(clue).into_iter().find(|slot| self.fits(*slot, clue.parts(false).1))
        };
        let mut slots: Vec<Option<usize>> = clues.iter().map(at_number).collect();
        let taken: BTreeSet<usize> = slots.iter().flatten().copied().collect();
        let mut free = HashMap::<_, Vec<usize>>::new();
        for (slot, word) in
            self.grid.words().iter().enumerate().rev().filter(|(slot, _)| !taken.contains(slot))
        {
            if let Some(answer) = &self.answers[slot] {
                free.entry((answer.clone(), word.direction.letter())).or_default().push(slot);
            }
        }
        for (clue, slot) in clues.iter().zip(&mut slots).filter(|(_, slot)| slot.is_none()) {
            let by_answer = clue
                .direction()
                .and_then(|way| free.get_mut(&(bare(clue.parts(false).1), way.letter()))?.pop());
            *slot = by_answer.or_else(|| self.numbered(clue).first().copied());
        }
        slots
    }
}
