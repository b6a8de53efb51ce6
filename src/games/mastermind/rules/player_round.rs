//! The player breaks the computer's code.

use serde::{Deserialize, Serialize};

use super::{Code, CodebreakerScore, GuessTurn, Refusal, RuleSet};
use crate::arcade::Dice;

/// A hidden code and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedPlayerRound", into = "SavedPlayerRound")]
pub struct PlayerRound {
    rules: RuleSet,
    code: Code,
    turns: Vec<GuessTurn>,
}

impl PlayerRound {
    pub(super) fn new(rules: RuleSet, dice: &mut Dice) -> Self {
        Self::against(rules, rules.random_code(dice))
    }

    /// The code must fit the rules.
    pub(super) fn against(rules: RuleSet, code: Code) -> Self {
        Self { rules, code, turns: Vec::new() }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn turns(&self) -> &[GuessTurn] {
        &self.turns
    }

    pub fn guesses(&self) -> Vec<Code> {
        self.turns.iter().map(|turn| turn.guess).collect()
    }

    pub(super) fn guess(&mut self, guess: Code) -> Result<GuessTurn, Refusal> {
        if self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        let turn = GuessTurn::against(self.code, self.rules.guess(guess.pegs())?);
        self.turns.push(turn);
        Ok(turn)
    }

    /// The guesses that it took, if the code is broken.
    pub fn broken_in(&self) -> Option<usize> {
        self.turns.last().filter(|turn| turn.wins()).map(|_| self.turns.len())
    }

    pub fn is_over(&self) -> bool {
        self.broken_in().is_some() || self.turns.len() == self.rules.guesses()
    }

    pub fn score(&self) -> CodebreakerScore {
        CodebreakerScore::new(self.rules, self.broken_in())
    }
}

/// The guesses are played again on loading, so they cannot disagree with their clues.
#[derive(Serialize, Deserialize)]
struct SavedPlayerRound {
    rules: RuleSet,
    code: Code,
    guesses: Vec<Code>,
}

impl From<PlayerRound> for SavedPlayerRound {
    fn from(round: PlayerRound) -> Self {
        Self { rules: round.rules, code: round.code, guesses: round.guesses() }
    }
}

impl TryFrom<SavedPlayerRound> for PlayerRound {
    type Error = &'static str;

    fn try_from(SavedPlayerRound { rules, code, guesses }: SavedPlayerRound) -> Result<Self, Self::Error> {
        let code = rules.code(code.pegs()).map_err(|_| "the code does not fit the rules")?;
        let mut round = Self::against(rules, code);
        for guess in guesses {
            round.guess(guess).map_err(|_| "a guess does not fit the rules")?;
        }
        Ok(round)
    }
}
