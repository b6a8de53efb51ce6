//! Counts the parts into which every guess at once splits a set of codes, with a bit for each guess.

use std::ops::Range;

use crate::games::mastermind::rules::{Code, Peg};
use crate::games::mastermind::solver::features::{self, FEATURES};

/// Enough binary digits to count the 26 losing clues of the longest code.
const DIGITS: usize = 5;

/// Every guess in the first few colours, numbered in order, and the set of those that have each feature.
pub struct GuessIndex {
    list: Vec<Code>,
    /// The length of a set of guesses.
    words: usize,
    places: Vec<Vec<u64>>,
    copies: Vec<Vec<u64>>,
}

impl GuessIndex {
    pub fn new(length: usize, kinds: usize) -> Self {
        let mut list = vec![Code::from_fn(length, |_| Peg::BLANK)];
        for last in 0..length {
            let extend = |start: &Code, peg| {
                Code::from_fn(length, |hole| if hole == last { peg } else { start.pegs()[hole] })
            };
            list = list
                .iter()
                .flat_map(|start| Peg::all().take(kinds).map(move |peg| extend(start, peg)))
                .collect();
        }
        let words = list.len().div_ceil(64).next_multiple_of(2); // Vector instructions take two at a time.
        let mut places = vec![vec![0; words]; FEATURES];
        let mut copies = places.clone();
        for (number, guess) in list.iter().enumerate() {
            for peg in features::of(guess) {
                places[peg.place][number / 64] |= 1 << (number % 64);
                copies[peg.copy][number / 64] |= 1 << (number % 64);
            }
        }
        Self { list, words, places, copies }
    }

    pub fn list(&self) -> &[Code] {
        &self.list
    }
}

/// Makes `exactly[count]` the guesses that are in just that many of the sets.
fn group_by_membership<'a>(exactly: &mut [Vec<u64>], sets: impl Iterator<Item = &'a Vec<u64>>) {
    exactly[0].fill(u64::MAX);
    for (seen, set) in sets.enumerate() {
        exactly[seen + 1].fill(0);
        for count in (0..=seen).rev() {
            let (lower, higher) = exactly.split_at_mut(count + 1);
            for ((here, above), set) in lower[count].iter_mut().zip(&mut higher[0]).zip(set) {
                *above |= *here & set;
                *here &= !set;
            }
        }
    }
}

/// For each of some codes and each losing clue, the set of guesses that earn it.
pub struct ClueTable {
    guess_sets: Vec<u64>,
    /// The length of one set.
    words: usize,
    /// The guesses that earn each clue against some code of the set being counted: one more row.
    union: Vec<u64>,
    /// The empty set.
    empty: Vec<u64>,
    /// The latest count.
    counts: PartCounts,
}

impl ClueTable {
    pub fn new(guesses: &GuessIndex, codes: &[Code], length: usize) -> Self {
        let union = vec![0; features::losing_clues(length).count() * guesses.words];
        let mut guess_sets = Vec::with_capacity(union.len() * codes.len());
        let mut by_exact = vec![vec![0; guesses.words]; length + 1];
        let mut by_keys = by_exact.clone();
        for code in codes {
            group_by_membership(&mut by_exact, features::of(code).map(|peg| &guesses.places[peg.place]));
            group_by_membership(&mut by_keys, features::of(code).map(|peg| &guesses.copies[peg.copy]));
            for (exact, keys) in features::losing_clues(length) {
                guess_sets
                    .extend(by_exact[exact].iter().zip(&by_keys[keys]).map(|(exact, keys)| exact & keys));
            }
        }
        let empty = vec![0; guesses.words];
        let counts = PartCounts { digits: std::array::from_fn(|_| empty.clone()) };
        Self { guess_sets, words: guesses.words, union, empty, counts }
    }

    /// The words that each code takes up.
    pub fn row_length(&self) -> usize {
        self.union.len()
    }

    /// How many losing clues each guess can earn against the codes with these numbers.
    pub fn count(&mut self, set: &[u16]) -> &PartCounts {
        let length = self.union.len();
        self.union.fill(0);
        for four in set.chunks(4) {
            let rows = [0, 1, 2, 3].map(|place| {
                let code = four.get(place).unwrap_or(&four[0]);
                &self.guess_sets[usize::from(*code) * length..][..length]
            });
            for (word, union) in self.union[..length].iter_mut().enumerate() {
                *union |= rows[0][word] | rows[1][word] | rows[2][word] | rows[3][word];
            }
        }
        let counts = &mut self.counts;
        counts.digits.iter_mut().for_each(|digit| digit.fill(0));
        let [ones, twos, fours, eights, sixteens] = &mut counts.digits;
        let mut sets = self.union.chunks_exact(self.words);
        while let Some(one) = sets.next() {
            add([one, sets.next().unwrap_or(&self.empty)], ones, twos, fours, eights, sixteens);
        }
        counts
    }
}

/// Adds 1 to the count of each guess for each set that has it. Separate slices let the compiler use
/// vector instructions.
#[inline(never)]
fn add(
    sets: [&[u64]; 2],
    ones: &mut [u64],
    twos: &mut [u64],
    fours: &mut [u64],
    eights: &mut [u64],
    sixteens: &mut [u64],
) {
    let words = ones.len();
    let [one, other] = sets.map(|set| &set[..words]);
    let mut digits = [twos, fours, eights, sixteens].map(|digit| &mut digit[..words]);
    for word in 0..words {
        let either = one[word] ^ other[word];
        let mut carry = one[word] & other[word] | either & ones[word];
        ones[word] ^= either;
        for digit in &mut digits {
            (digit[word], carry) = (digit[word] ^ carry, digit[word] & carry);
        }
    }
}

/// A number of parts for each guess, stored a binary digit at a time.
#[derive(Clone)]
pub struct PartCounts {
    digits: [Vec<u64>; DIGITS],
}

impl PartCounts {
    pub fn of(&self, guess: usize) -> usize {
        let digits = self.digits.iter().rev();
        digits.fold(0, |count, digit| count * 2 + (digit[guess / 64] >> (guess % 64) & 1) as usize)
    }

    /// The greatest count.
    pub fn most(&self) -> usize {
        let mut highest = vec![u64::MAX; self.digits[0].len()];
        self.digits.iter().rev().fold(0, |most, digit| {
            let any = highest.iter().zip(digit).fold(0, |any, (highest, digit)| any | highest & digit) != 0;
            if any {
                highest.iter_mut().zip(digit).for_each(|(highest, digit)| *highest &= digit);
            }
            most * 2 + usize::from(any)
        })
    }

    /// Appends in order the guesses whose count is in the range, which must start above 1: the bits
    /// past the last guess count as making one part.
    pub fn within(&self, counts: Range<usize>, guesses: &mut Vec<usize>) {
        if counts.is_empty() {
            return;
        }
        for word in 0..self.digits[0].len() {
            let mut bits = self.at_least(word, counts.start) & !self.at_least(word, counts.end);
            while bits != 0 {
                guesses.push(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    fn at_least(&self, word: usize, count: usize) -> u64 {
        self.digits.iter().enumerate().fold(u64::MAX, |so_far, (place, digit)| {
            if count >> place & 1 == 1 { so_far & digit[word] } else { so_far | digit[word] }
        })
    }
}
