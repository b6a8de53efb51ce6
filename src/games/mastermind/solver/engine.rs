//! Chooses one guess, by the best method that its share of the steps allows.

use std::sync::OnceLock;

use super::position::SearchPosition;
use super::search::{self, FULL_WIDTH, GuessIndex, SearchEffort};
use super::{Cancelled, cost, features, greedy};
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Code, Peg, RuleSet};

/// The steps that all the codes share at each move, so that breaking every code takes bounded work.
const STEPS_PER_MOVE: usize = 1_500_000_000;
/// The most that one decision gets of them.
const MOST_STEPS: usize = 150_000_000;
/// The search is used only up to this many guesses, and this size of its table of clues.
const MOST_GUESSES: usize = 170_000;
const MOST_TABLE_BYTES: usize = 12 << 20;
/// With this many steps for each pair of code and guess, a proof is likely and narrow passes are a waste.
const AMPLE_STEPS_PER_PAIR: usize = 70;

/// The guess that the engine has chosen.
#[derive(Clone, Copy)]
pub struct GuessDecision {
    pub guess: Code,
    /// Whether no other guess can lead to fewer guesses over the codes still possible.
    pub proved: bool,
}

/// The codebreaker for one set of rules. No decision depends on which others it has made.
pub struct Engine {
    pub rules: RuleSet,
    /// For each number of colours.
    guesses: [OnceLock<GuessIndex>; Peg::KINDS + 1],
}

impl Engine {
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, guesses: Default::default() }
    }

    pub fn decide(&self, position: &SearchPosition, progress: &Progress) -> Result<GuessDecision, Cancelled> {
        Cancelled::check(progress)?;
        if let Some(guess) = position.distinguishing_code() {
            return Ok(GuessDecision { guess, proved: true });
        }
        if let Some(effort) = self.effort(position) {
            let (length, kinds) = (position.length(), position.kinds());
            let guesses = self.guesses[kinds].get_or_init(|| GuessIndex::new(length, kinds));
            let decision = search::best_guess(position, guesses, effort, progress);
            Cancelled::check(progress)?;
            return Ok(decision);
        }
        Ok(GuessDecision {
            guess: greedy::cheapest_guess(position, cost::estimate, progress)?,
            proved: false,
        })
    }

    /// How hard to search, or `None` if the position is too large to search at all.
    fn effort(&self, position: &SearchPosition) -> Option<SearchEffort> {
        let (codes, guesses) = (position.codes().len(), position.kinds().pow(position.length() as u32));
        let pairs = codes.saturating_mul(guesses);
        let table_bytes = (pairs / 8).saturating_mul(features::losing_clues(position.length()).count());
        (guesses <= MOST_GUESSES && table_bytes <= MOST_TABLE_BYTES).then(|| {
            let share = (STEPS_PER_MOVE / self.rules.code_count() * codes).min(MOST_STEPS);
            let ample = share / pairs >= AMPLE_STEPS_PER_PAIR;
            // The steps beyond the share are for building the table.
            SearchEffort {
                steps: share + pairs,
                widths: if ample { &[FULL_WIDTH] } else { &[1, 3, 10, FULL_WIDTH] },
            }
        })
    }
}
