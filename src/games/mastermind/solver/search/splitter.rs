//! Splits sets of a position's codes by the clues to a guess, and counts the steps that this takes.
//!
//! A code is its number in the position, a guess its number in the [`GuessIndex`], and a set a sorted slice.

use std::ops::Range;

use super::parts::{ClueTable, GuessIndex, PartCounts};
use crate::games::mastermind::rules::Code;
use crate::games::mastermind::solver::position::SearchPosition;
use crate::games::mastermind::solver::scorer::{self, CLUE_BYTES, ClueByte, PartSizes, Scorer};

/// The tables of one search.
pub struct Splitter<'a> {
    guesses: &'a [Code],
    codes: usize,
    table: ClueTable,
    scorer: Scorer,
    /// The clue bytes of every code for each guess scored so far.
    clue_bytes: Vec<ClueByte>,
    /// Where those of each guess start, once it is scored.
    starts: Vec<Option<u32>>,
    losing: Vec<ClueByte>,
    /// The work done so far. Each task is charged in rough proportion to the time that it takes.
    pub steps: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(position: &SearchPosition, guesses: &'a GuessIndex) -> Self {
        let (codes, list) = (position.codes(), guesses.list());
        let table = ClueTable::new(guesses, codes, position.length());
        Self {
            guesses: list,
            codes: codes.len(),
            steps: table.row_length() * codes.len() * 3,
            table,
            scorer: Scorer::new(codes),
            clue_bytes: Vec::new(),
            starts: vec![None; list.len()],
            losing: scorer::losing_clue_bytes(position.length()),
        }
    }

    pub fn guess(&self, guess: usize) -> Code {
        self.guesses[guess]
    }

    /// Where the guess's clue bytes start.
    fn score(&mut self, guess: usize) -> usize {
        *self.starts[guess].get_or_insert_with(|| {
            let start = self.clue_bytes.len() as u32;
            self.scorer.score(self.guesses[guess], &mut self.clue_bytes);
            self.steps += 40 + self.codes / 2;
            start
        }) as usize
    }

    /// The number of losing parts for every guess.
    pub fn count_all(&mut self, set: &[u16]) -> &PartCounts {
        self.steps += 100 + self.table.row_length() * (set.len() + 6) / 3;
        self.table.count(set)
    }

    /// The number of parts for one guess, the winning part included.
    pub fn count(&mut self, set: &[u16], guess: usize) -> usize {
        self.steps += 5 + set.len();
        let start = self.score(guess);
        let clue_bytes = &self.clue_bytes[start..];
        set.iter().fold(0_u64, |seen, &code| seen | 1 << clue_bytes[usize::from(code)]).count_ones() as usize
    }

    /// Visits the size of each losing part, empty ones included.
    pub fn each_size(&mut self, set: &[u16], guess: usize, visit: impl FnMut(usize)) {
        self.steps += 30 + set.len();
        let start = self.score(guess);
        let clue_bytes = &self.clue_bytes[start..];
        let sizes = PartSizes::of(set.iter().map(|&code| clue_bytes[usize::from(code)]));
        self.losing.iter().map(|&clue_byte| sizes.get(clue_byte)).for_each(visit);
    }

    /// The set sorted into parts, and where those of 3 codes or more lie, the smallest first.
    pub fn split(&mut self, set: &[u16], guess: usize) -> (Vec<u16>, Vec<Range<usize>>) {
        self.steps += 200 + set.len() * 3;
        let start = self.score(guess);
        let clue_byte = |code: u16| self.clue_bytes[start + usize::from(code)];
        let sizes = PartSizes::of(set.iter().map(|&code| clue_byte(code)));
        let mut parts = Vec::with_capacity(self.losing.len());
        // The winning code, if it is in the set, goes first.
        let (mut next, mut end) = ([0_u16; CLUE_BYTES], 1);
        for &clue_byte in &self.losing {
            next[usize::from(clue_byte)] = end as u16;
            let part = end..end + sizes.get(clue_byte);
            end = part.end;
            if part.len() > 2 {
                parts.push(part);
            }
        }
        let mut sorted = vec![0; end];
        for &code in set {
            let next = &mut next[usize::from(clue_byte(code))];
            sorted[usize::from(*next)] = code;
            *next += 1;
        }
        parts.sort_by_key(|part| part.len());
        (sorted, parts)
    }
}
