//! What a game is worth, and who is ahead.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::RuleSet;
use crate::arcade::Outcome;

/// A codebreaker's score, in its three parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodebreakerScore {
    guesses_left: usize,
    colours: usize,
    pegs: usize,
}

impl CodebreakerScore {
    /// For a code that was broken in so many guesses, or not at all.
    pub fn new(rules: RuleSet, broken_in: Option<usize>) -> Self {
        let guesses_left = broken_in.map_or(0, |guesses| rules.guesses() - guesses);
        Self { guesses_left, colours: rules.kinds(), pegs: rules.length() }
    }

    pub fn total(self) -> u32 {
        (self.guesses_left + self.colours + self.pegs) as u32
    }
}

/// `17 = 7 + 6 + 4`.
impl fmt::Display for CodebreakerScore {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { guesses_left, colours, pegs } = self;
        write!(formatter, "{} = {guesses_left} + {colours} + {pegs}", self.total())
    }
}

/// The games that each side has won, from one `Play again` to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinTally {
    player: u16,
    computer: u16,
}

impl WinTally {
    /// With one more game, which ended so for the player.
    pub fn after(self, outcome: Outcome) -> Self {
        Self {
            player: self.player.saturating_add((outcome == Outcome::Won).into()),
            computer: self.computer.saturating_add((outcome == Outcome::Lost).into()),
        }
    }
}

/// `1-0`, the player first.
impl fmt::Display for WinTally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.player, self.computer)
    }
}
