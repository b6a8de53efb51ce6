//! One game, in any of the three modes.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Duel, Pursuit, Round, Score};
use crate::arcade::{Dice, Outcome};
use crate::games::mastermind::rules::RuleSet;

/// Who breaks whose code.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Classic,
    Computer,
    Duel,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    Classic(Round),
    Computer(Pursuit),
    Duel(Duel),
}

impl Contest {
    pub fn new(mode: Mode, rules: RuleSet, dice: &mut Dice) -> Self {
        match mode {
            Mode::Classic => Self::Classic(Round::new(rules, dice)),
            Mode::Computer => Self::Computer(Pursuit::new(rules)),
            Mode::Duel => Self::Duel(Duel::new(Round::new(rules, dice))),
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic(_) => Mode::Classic,
            Self::Computer(_) => Mode::Computer,
            Self::Duel(_) => Mode::Duel,
        }
    }

    pub fn rules(&self) -> RuleSet {
        match self {
            Self::Classic(round) | Self::Duel(Duel { round, .. }) => round.rules(),
            Self::Computer(pursuit) => pursuit.rules(),
        }
    }

    /// The player's turn as codebreaker, in the modes that have one.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Classic(round) | Self::Duel(Duel { round, .. }) => Some(round),
            Self::Computer(_) => None,
        }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        match self {
            Self::Classic(round) | Self::Duel(Duel { round, .. }) => Some(round),
            Self::Computer(_) => None,
        }
    }

    /// The computer's turn as codebreaker, once it has begun.
    pub fn pursuit(&self) -> Option<&Pursuit> {
        match self {
            Self::Classic(_) => None,
            Self::Computer(pursuit) => Some(pursuit),
            Self::Duel(duel) => duel.pursuit.as_ref(),
        }
    }

    pub fn pursuit_mut(&mut self) -> Option<&mut Pursuit> {
        match self {
            Self::Classic(_) => None,
            Self::Computer(pursuit) => Some(pursuit),
            Self::Duel(duel) => duel.pursuit.as_mut(),
        }
    }

    /// How it ended for the player, if it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = |won| if won { Outcome::Won } else { Outcome::Lost };
        match self {
            Self::Classic(round) => round.is_over().then(|| outcome(round.broken_in().is_some())),
            Self::Computer(pursuit) => pursuit.is_over().then(|| outcome(pursuit.broken_in().is_none())),
            Self::Duel(duel) => duel.outcome(),
        }
    }

    /// Whether giving it up now is a loss: the player has guessed, and it has not ended.
    pub fn is_at_stake(&self) -> bool {
        self.outcome().is_none() && self.round().is_some_and(|round| !round.turns().is_empty())
    }

    /// The player's score or, where only the computer guesses, the computer's.
    pub fn score(&self) -> Score {
        match self {
            Self::Classic(round) | Self::Duel(Duel { round, .. }) => round.score(),
            Self::Computer(pursuit) => pursuit.score(),
        }
    }
}
