//! Each side breaks the other's code, and fewer guesses win.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Pursuit, Refusal, Round};
use crate::arcade::Outcome;

/// The player's turn as codebreaker, and then the computer's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Duel {
    pub(super) round: Round,
    pub(super) pursuit: Option<Pursuit>,
}

impl Duel {
    pub fn new(round: Round) -> Self {
        Self { round, pursuit: None }
    }

    /// Begins the computer's turn, once the player's is over.
    pub fn change_sides(&mut self) -> Result<(), Refusal> {
        if !self.round.is_over() || self.pursuit.is_some() {
            return Err(Refusal::OutOfTurn);
        }
        self.pursuit = Some(Pursuit::new(self.round.rules()));
        Ok(())
    }

    /// How it ended for the player, once both have had their turn.
    pub fn outcome(&self) -> Option<Outcome> {
        let pursuit = self.pursuit.as_ref().filter(|pursuit| pursuit.is_over())?;
        let [ours, theirs] =
            [self.round.broken_in(), pursuit.broken_in()].map(|guesses| guesses.unwrap_or(usize::MAX));
        Some(match ours.cmp(&theirs) {
            Ordering::Less => Outcome::Won,
            Ordering::Equal => Outcome::Drawn,
            Ordering::Greater => Outcome::Lost,
        })
    }
}

/// A [`Duel`] that is not yet checked.
#[derive(Deserialize)]
struct Stored {
    round: Round,
    pursuit: Option<Pursuit>,
}

impl TryFrom<Stored> for Duel {
    type Error = &'static str;

    fn try_from(Stored { round, pursuit }: Stored) -> Result<Self, Self::Error> {
        if pursuit.as_ref().is_some_and(|pursuit| !round.is_over() || pursuit.rules() != round.rules()) {
            return Err("the two turns of the duel do not belong together");
        }
        Ok(Self { round, pursuit })
    }
}
