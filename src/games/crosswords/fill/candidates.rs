//! The words for one slot that leave the grid fillable.

use std::cmp::Reverse;

use super::rating::WordRating;
use super::search::{Search, Unfilled};
use crate::games::crosswords::model::{Answer, Score};

/// A word is given up on after this part of the effort, so that one hard word does not use it all.
const PARTS: u64 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub answer: Answer,
    pub score: Score,
    /// A fill of the whole grid was found with it. If not, it only agrees with every crossing.
    pub is_proven: bool,
}

/// Tries the words in order of promise until the steps are spent, and leaves out those that cannot be in a fill.
/// The proven ones come first, by score.
pub fn candidates(search: &mut Search, slot: usize, steps: u64) -> Vec<Candidate> {
    let (table, limit) = (search.possibilities.table(slot), search.possibilities.steps.saturating_add(steps));
    let rating = WordRating::new(&search.possibilities, slot);
    let mut words: Vec<usize> = search.possibilities.words.words(slot).collect();
    words.sort_by_cached_key(|word| Reverse(rating.of(*word)));
    let candidate = |word: usize| {
        let has_steps = !search.must_stop(limit);
        let is_proven = match has_steps.then(|| search.run(steps / PARTS, |all| all.place([(slot, word)]))) {
            Some(Ok(_)) => true,
            Some(Err(Unfilled::Impossible(_))) => return None,
            Some(Err(Unfilled::OutOfSteps(_))) | None => false,
        };
        Some(Candidate {
            answer: Answer::new(table.letters(word).iter().copied())?,
            score: table.score(word),
            is_proven,
        })
    };
    let mut candidates: Vec<Candidate> = words.into_iter().filter_map(candidate).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.is_proven.then_some(candidate.score)));
    candidates
}
