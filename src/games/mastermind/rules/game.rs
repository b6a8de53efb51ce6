//! One game, in any of the three modes.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{
    CodebreakerScore, ComputerRound, Disguise, Duel, Event, GuessTurn, Move, PlayerRound, Refusal, RuleSet,
};
use crate::arcade::{Dice, Outcome};

/// Who breaks whose code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MastermindMode {
    Classic,
    Computer,
    Duel,
}

/// The whole state of a game: the player's round as codebreaker, the computer's, or one after the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MastermindGame {
    Classic(PlayerRound),
    Computer(ComputerRound),
    Duel(Duel),
}

impl MastermindGame {
    pub fn new(mode: MastermindMode, rules: RuleSet, dice: &mut Dice) -> Self {
        match mode {
            MastermindMode::Classic => Self::Classic(PlayerRound::new(rules, dice)),
            MastermindMode::Computer => Self::Computer(ComputerRound::new(rules)),
            MastermindMode::Duel => Self::Duel(Duel::new(rules, dice)),
        }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, play: Move) -> Result<Event, Refusal> {
        match play {
            Move::Guess(guess) => self.player_round_mut()?.guess(guess).map(Event::Guessed),
            Move::HintedGuess(guess) => self.player_round_mut()?.guess(guess).map(Event::Hinted),
            Move::ChangeSides => match self {
                Self::Duel(duel) => duel.change_sides().map(|()| Event::SidesChanged),
                Self::Classic(_) | Self::Computer(_) => Err(Refusal::OutOfTurn),
            },
            Move::ComputerGuess(guess) => {
                self.computer_round_mut()?.guess(guess).map(|()| Event::ComputerGuessed(guess))
            }
            Move::Clue(clue) => self.computer_round_mut()?.answer(clue).map(Event::Answered),
            Move::Correction { row, clue } => {
                self.computer_round_mut()?.correct(row, clue).map(Event::Answered)
            }
            Move::GiveCode(code) => self.computer_round_mut()?.give_code(code).map(|()| Event::CodeGiven),
            Move::ClueFromCode => self.computer_round_mut()?.answer_from_code().map(Event::AnsweredFromCode),
        }
    }

    pub fn mode(&self) -> MastermindMode {
        match self {
            Self::Classic(_) => MastermindMode::Classic,
            Self::Computer(_) => MastermindMode::Computer,
            Self::Duel(_) => MastermindMode::Duel,
        }
    }

    pub fn rules(&self) -> RuleSet {
        match self {
            Self::Classic(round) | Self::Duel(Duel { player: round, .. }) => round.rules(),
            Self::Computer(round) => round.rules(),
        }
    }

    /// The player's round as codebreaker, in the modes that have one.
    pub fn player_round(&self) -> Option<&PlayerRound> {
        match self {
            Self::Classic(round) | Self::Duel(Duel { player: round, .. }) => Some(round),
            Self::Computer(_) => None,
        }
    }

    /// The computer's round as codebreaker, once it has begun.
    pub fn computer_round(&self) -> Option<&ComputerRound> {
        match self {
            Self::Classic(_) => None,
            Self::Computer(round) => Some(round),
            Self::Duel(duel) => duel.computer.as_ref(),
        }
    }

    /// The colours and holes in which the computer plays its line. Only a duel varies them.
    pub fn computer_disguise(&self) -> Disguise {
        match self {
            Self::Duel(duel) => duel.disguise.clone(),
            Self::Classic(_) | Self::Computer(_) => Disguise::none(self.rules()),
        }
    }

    /// The rows of whoever is, or last was, the codebreaker.
    pub fn latest_turns(&self) -> &[GuessTurn] {
        match self {
            Self::Computer(round) | Self::Duel(Duel { computer: Some(round), .. }) => round.turns(),
            Self::Classic(round) | Self::Duel(Duel { player: round, .. }) => round.turns(),
        }
    }

    /// How it ended for the player, if it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = |has_won| if has_won { Outcome::Won } else { Outcome::Lost };
        match self {
            Self::Classic(round) => round.is_over().then(|| outcome(round.broken_in().is_some())),
            Self::Computer(round) => round.is_over().then(|| outcome(round.broken_in().is_none())),
            Self::Duel(duel) => duel.outcome(),
        }
    }

    /// The player's score or, where only the computer guesses, the computer's.
    pub fn score(&self) -> CodebreakerScore {
        match self {
            Self::Classic(round) | Self::Duel(Duel { player: round, .. }) => round.score(),
            Self::Computer(round) => round.score(),
        }
    }

    fn player_round_mut(&mut self) -> Result<&mut PlayerRound, Refusal> {
        match self {
            Self::Classic(round) | Self::Duel(Duel { player: round, .. }) => Ok(round),
            Self::Computer(_) => Err(Refusal::OutOfTurn),
        }
    }

    fn computer_round_mut(&mut self) -> Result<&mut ComputerRound, Refusal> {
        match self {
            Self::Computer(round) | Self::Duel(Duel { computer: Some(round), .. }) => Ok(round),
            Self::Classic(_) | Self::Duel(_) => Err(Refusal::OutOfTurn),
        }
    }
}
