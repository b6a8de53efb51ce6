//! The player breaks the computer's code.

use serde::{Deserialize, Serialize};

use super::{Refusal, Score};
use crate::arcade::Dice;
use crate::games::mastermind::rules::{Code, RuleSet, Turn};

/// A hidden code and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Round {
    rules: RuleSet,
    code: Code,
    turns: Vec<Turn>,
}

impl Round {
    pub fn new(rules: RuleSet, dice: &mut Dice) -> Self {
        Self { rules, code: rules.draw(dice), turns: Vec::new() }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn guesses(&self) -> Vec<Code> {
        self.turns.iter().map(|turn| turn.guess).collect()
    }

    pub fn guess(&mut self, guess: Code) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        self.turns.push(Turn::against(self.code, self.rules.guess(guess.pegs())?));
        Ok(())
    }

    /// The guesses that it took, if the code is broken.
    pub fn broken_in(&self) -> Option<usize> {
        self.turns.last().filter(|turn| turn.wins()).map(|_| self.turns.len())
    }

    pub fn is_over(&self) -> bool {
        self.broken_in().is_some() || self.turns.len() == self.rules.guesses()
    }

    pub fn score(&self) -> Score {
        Score::new(self.rules, self.broken_in())
    }
}

/// The guesses are played again on loading, so they cannot disagree with their clues.
#[derive(Serialize, Deserialize)]
struct Stored {
    rules: RuleSet,
    code: Code,
    guesses: Vec<Code>,
}

impl From<Round> for Stored {
    fn from(round: Round) -> Self {
        Self { rules: round.rules, code: round.code, guesses: round.guesses() }
    }
}

impl TryFrom<Stored> for Round {
    type Error = &'static str;

    fn try_from(Stored { rules, code, guesses }: Stored) -> Result<Self, Self::Error> {
        let code = rules.code(code.pegs()).map_err(|_| "the code does not fit the rules")?;
        let mut round = Self { rules, code, turns: Vec::new() };
        for guess in guesses {
            round.guess(guess).map_err(|_| "a guess does not fit the rules")?;
        }
        Ok(round)
    }
}
