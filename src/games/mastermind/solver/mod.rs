//! The codebreaker behind the coach, the review, the computer's play and `mastermind solve`.
//!
//! It sees clues, never the code. Every guess and code passed in must fit the rules passed with it.

mod engine;
mod review;
mod solution;

pub use review::{Review, Step, review};
pub use solution::{Game, Solution, SolveError, average_guesses, solve, solve_all};

use super::rules::{Code, Rules, Turn};
use crate::arcade::Progress;

/// The work was stopped through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

/// How many codes fit every clue. It is quick enough to call after each guess.
pub fn codes_left(rules: Rules, history: &[Turn]) -> usize {
    engine::possible(rules, history).len()
}

/// The index of the first turn that rules `code` out: the clue that a guess contradicts or, given the
/// real code, the clue that was wrong.
pub fn contradicted(history: &[Turn], code: Code) -> Option<usize> {
    history.iter().position(|turn| !turn.allows(code))
}

/// The computer's guess after any history, or `None` if the clues contradict each other.
pub fn next_guess(rules: Rules, history: &[Turn], progress: &Progress) -> Result<Option<Code>, Cancelled> {
    engine::choose(&engine::possible(rules, history), progress)
}
