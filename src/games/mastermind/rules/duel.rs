//! Each side breaks the other's code, and fewer guesses win.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{ComputerRound, Disguise, PlayerRound, Refusal, RuleSet};
use crate::arcade::{Dice, Outcome};

/// The player's round as codebreaker, and then the computer's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedDuel")]
pub struct Duel {
    #[serde(rename = "round")]
    pub(super) player: PlayerRound,
    #[serde(rename = "pursuit")]
    pub(super) computer: Option<ComputerRound>,
    /// The computer plays its one best line in this disguise, so that no code is hard for it every time.
    pub(super) disguise: Disguise,
}

impl Duel {
    pub(super) fn new(rules: RuleSet, dice: &mut Dice) -> Self {
        let player = PlayerRound::new(rules, dice);
        Self { player, computer: None, disguise: Disguise::random(rules, dice) }
    }

    /// Begins the computer's round, once the player's is over.
    pub(super) fn change_sides(&mut self) -> Result<(), Refusal> {
        if !self.player.is_over() || self.computer.is_some() {
            return Err(Refusal::OutOfTurn);
        }
        self.computer = Some(ComputerRound::new(self.player.rules()));
        Ok(())
    }

    /// How it ended for the player, once both rounds are over.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let computer = self.computer.as_ref().filter(|round| round.is_over())?;
        let [by_player, by_computer] =
            [self.player.broken_in(), computer.broken_in()].map(|guesses| guesses.unwrap_or(usize::MAX));
        Some(match by_player.cmp(&by_computer) {
            Ordering::Less => Outcome::Won,
            Ordering::Equal => Outcome::Drawn,
            Ordering::Greater => Outcome::Lost,
        })
    }
}

#[derive(Deserialize)]
struct UncheckedDuel {
    #[serde(rename = "round")]
    player: PlayerRound,
    #[serde(rename = "pursuit")]
    computer: Option<ComputerRound>,
    /// Saves before version 3 have none.
    disguise: Option<Disguise>,
}

impl TryFrom<UncheckedDuel> for Duel {
    type Error = &'static str;

    fn try_from(UncheckedDuel { player, computer, disguise }: UncheckedDuel) -> Result<Self, Self::Error> {
        if computer.as_ref().is_some_and(|computer| !player.is_over() || computer.rules() != player.rules()) {
            return Err("the two turns of the duel do not belong together");
        }
        let disguise = disguise.unwrap_or_else(|| Disguise::none(player.rules()));
        if !disguise.fits(player.rules()) {
            return Err("the computer's line does not fit the rules");
        }
        Ok(Self { player, computer, disguise })
    }
}
