//! The codebreaker behind the coach, the review, the computer's play and `mastermind solve`.
//!
//! It sees clues, never the code. Every guess and code passed in must fit the rules passed with it.
//! `docs/solver.md` explains the search.

mod cost;
pub mod deduction;
mod engine;
mod features;
mod greedy;
mod position;
mod possible;
mod review;
mod scorer;
mod search;
pub mod setter;
mod solution;
mod symmetry;
#[cfg(test)]
mod tests;

pub use review::{GameReview, GuessAmount, GuessFlaw, GuessReview, GuessVerdict, review};
pub use solution::{SolvedCodes, SolvedGame, average_guesses, solve, solve_all};

use self::engine::Engine;
use self::position::SearchPosition;
use super::rules::{Code, GuessTurn, RuleSet};
use crate::arcade::Progress;

/// The work was stopped through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

impl Cancelled {
    fn check(progress: &Progress) -> Result<(), Self> {
        if progress.is_cancelled() { Err(Self) } else { Ok(()) }
    }
}

/// How many codes fit every clue. It is quick enough to call after each guess.
pub fn codes_left(rules: RuleSet, history: &[GuessTurn]) -> usize {
    if history.is_empty() {
        return rules.code_count();
    }
    let mut count = 0;
    possible::each(rules, history, |_| count += 1);
    count
}

/// The computer's guess after any history, or `None` if the clues contradict each other.
pub fn next_guess(
    rules: RuleSet,
    history: &[GuessTurn],
    progress: &Progress,
) -> Result<Option<Code>, Cancelled> {
    let codes = possible::all(rules, history);
    if codes.is_empty() {
        return Ok(None);
    }
    let played: Vec<_> = history.iter().map(|turn| turn.guess).collect();
    Ok(Some(Engine::new(rules).decide(&SearchPosition::new(rules, &played, codes), progress)?.guess))
}
