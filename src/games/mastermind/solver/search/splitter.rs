//! Splits sets of a position's codes by the clues to a guess, and counts the steps that this takes.
//!
//! A code is its number in the position, a guess its number among the [`Guesses`], and a set a sorted slice.

use std::ops::Range;

use super::parts::{ClueTable, Guesses, PartCounts};
use crate::games::mastermind::rules::Code;
use crate::games::mastermind::solver::position::Position;
use crate::games::mastermind::solver::scorer::{self, MARKS, Mark, Scorer, Sizes};

/// The tables of one search.
pub struct Splitter<'a> {
    guesses: &'a [Code],
    codes: usize,
    table: ClueTable,
    scorer: Scorer,
    /// The marks of every code for each guess scored so far.
    marks: Vec<Mark>,
    /// Where those of each guess start, once it is scored.
    starts: Vec<Option<u32>>,
    losing: Vec<Mark>,
    /// The work done so far. Each task is charged in rough proportion to the time that it takes.
    pub steps: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(position: &Position, guesses: &'a Guesses) -> Self {
        let (codes, list) = (position.codes(), guesses.list());
        let table = ClueTable::new(guesses, codes, position.length());
        Self {
            guesses: list,
            codes: codes.len(),
            steps: table.row_length() * codes.len() * 3,
            table,
            scorer: Scorer::new(codes),
            marks: Vec::new(),
            starts: vec![None; list.len()],
            losing: scorer::losing_marks(position.length()),
        }
    }

    pub fn guess(&self, guess: usize) -> Code {
        self.guesses[guess]
    }

    /// Where the guess's marks start.
    fn score(&mut self, guess: usize) -> usize {
        *self.starts[guess].get_or_insert_with(|| {
            let start = self.marks.len() as u32;
            self.scorer.score(self.guesses[guess], &mut self.marks);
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
        let marks = &self.marks[start..];
        set.iter().fold(0_u64, |seen, &code| seen | 1 << marks[usize::from(code)]).count_ones() as usize
    }

    /// Visits the size of each losing part, empty ones included.
    pub fn each_size(&mut self, set: &[u16], guess: usize, visit: impl FnMut(usize)) {
        self.steps += 30 + set.len();
        let start = self.score(guess);
        let marks = &self.marks[start..];
        let sizes = Sizes::of(set.iter().map(|&code| marks[usize::from(code)]));
        self.losing.iter().map(|&mark| sizes.get(mark)).for_each(visit);
    }

    /// The set sorted into parts, and where those of 3 codes or more lie, the smallest first.
    pub fn split(&mut self, set: &[u16], guess: usize) -> (Vec<u16>, Vec<Range<usize>>) {
        self.steps += 200 + set.len() * 3;
        let start = self.score(guess);
        let mark = |code: u16| self.marks[start + usize::from(code)];
        let sizes = Sizes::of(set.iter().map(|&code| mark(code)));
        let mut parts = Vec::with_capacity(self.losing.len());
        // The winning code, if it is in the set, goes first.
        let (mut next, mut end) = ([0_u16; MARKS], 1);
        for &mark in &self.losing {
            next[usize::from(mark)] = end as u16;
            let part = end..end + sizes.get(mark);
            end = part.end;
            if part.len() > 2 {
                parts.push(part);
            }
        }
        let mut sorted = vec![0; end];
        for &code in set {
            let next = &mut next[usize::from(mark(code))];
            sorted[usize::from(*next)] = code;
            *next += 1;
        }
        parts.sort_by_key(|part| part.len());
        (sorted, parts)
    }
}
