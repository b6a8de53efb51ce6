//! What a game is worth, and who is ahead.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::arcade::Outcome;
use crate::games::mastermind::rules::RuleSet;

/// A codebreaker's score, in its three parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score([usize; 3]);

impl Score {
    /// For a code that was broken in so many guesses, or not at all.
    pub fn new(rules: RuleSet, broken_in: Option<usize>) -> Self {
        Self([broken_in.map_or(0, |guesses| rules.guesses() - guesses), rules.kinds(), rules.length()])
    }

    pub fn total(self) -> u32 {
        self.0.iter().sum::<usize>() as u32
    }
}

/// `17 = 7 + 6 + 4`.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [remaining, colours, length] = self.0;
        write!(formatter, "{} = {remaining} + {colours} + {length}", self.total())
    }
}

/// The games that each side has won, from one `Play again` to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    player: u16,
    computer: u16,
}

impl Tally {
    /// With one more game, which ended so for the player.
    pub fn after(self, outcome: Outcome) -> Self {
        Self {
            player: self.player.saturating_add((outcome == Outcome::Won).into()),
            computer: self.computer.saturating_add((outcome == Outcome::Lost).into()),
        }
    }
}

/// `1-0`, the player first.
impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.player, self.computer)
    }
}
