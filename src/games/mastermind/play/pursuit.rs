//! The computer breaks the player's code.

use serde::{Deserialize, Serialize};

use super::{Refusal, Score};
use crate::games::mastermind::rules::{Clue, Code, RuleSet, Turn};
use crate::games::mastermind::solver;

/// What a [`Pursuit`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The computer's next guess.
    Guess,
    /// The clue to this guess.
    Clue(Code),
    /// The code, as proof, now that the computer has run out of guesses.
    Code,
    /// The code shows that this row should have had this clue.
    Correction(usize, Clue),
    Nothing,
}

/// The computer's guesses and the player's clues, which may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Pursuit {
    rules: RuleSet,
    turns: Vec<Turn>,
    /// The guess that has no clue yet.
    asked: Option<Code>,
    /// The code, if the player has given it. It serves for clues, never for guesses.
    given: Option<Code>,
}

impl Pursuit {
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, turns: Vec::new(), asked: None, given: None }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn asked(&self) -> Option<Code> {
        self.asked
    }

    /// The code as the player gave it, or as a clue admitted it.
    pub fn code(&self) -> Option<Code> {
        self.given.or(self.winner().map(|turn| turn.guess))
    }

    pub fn need(&self) -> Need {
        let wrong = self.code().and_then(|code| Some((solver::contradicted(&self.turns, code)?, code)));
        match (wrong, self.asked) {
            (Some((row, code)), _) => Need::Correction(row, Clue::between(code, self.turns[row].guess)),
            (None, Some(guess)) => Need::Clue(guess),
            (None, None) if self.has_room() => Need::Guess,
            (None, None) if self.code().is_none() => Need::Code,
            (None, None) => Need::Nothing,
        }
    }

    /// Puts the computer's guess on the board.
    pub fn ask(&mut self, guess: Code) -> Result<(), Refusal> {
        if self.need() != Need::Guess {
            return Err(Refusal::OutOfTurn);
        }
        self.asked = Some(self.rules.guess(guess.pegs())?);
        Ok(())
    }

    /// Gives a row its clue. Changing an earlier one takes back the guesses that it misled, and a
    /// clue that the given code does not earn withdraws that code.
    pub fn answer(&mut self, row: usize, clue: Clue) -> Result<(), Refusal> {
        let guess = self.turns.iter().map(|turn| turn.guess).chain(self.asked).nth(row);
        let guess = guess.filter(|_| !self.is_over()).ok_or(Refusal::OutOfTurn)?;
        let turn = Turn { guess, clue: Clue::new(clue.exact(), clue.misplaced(), self.rules.length())? };
        if turn.wins() {
            self.rules.code(guess.pegs())?;
        }
        self.given = self.given.filter(|&code| turn.allows(code));
        if self.turns.get(row) != Some(&turn) {
            self.turns.truncate(row);
            self.turns.push(turn);
            self.asked = None;
        }
        Ok(())
    }

    /// Tells the code, so that the clues can be checked and the rest follow by themselves.
    pub fn give(&mut self, code: Code) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        self.given = Some(self.rules.code(code.pegs())?);
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.need() == Need::Nothing
    }

    /// The guesses that it took, if the code is broken.
    pub fn broken_in(&self) -> Option<usize> {
        self.winner().filter(|_| self.is_over()).map(|_| self.turns.len())
    }

    pub fn score(&self) -> Score {
        Score::new(self.rules, self.broken_in())
    }

    fn winner(&self) -> Option<&Turn> {
        self.turns.last().filter(|turn| turn.wins())
    }

    fn has_room(&self) -> bool {
        self.winner().is_none() && self.turns.len() < self.rules.guesses()
    }
}

/// A [`Pursuit`] that is not yet checked.
#[derive(Deserialize)]
struct Stored {
    rules: RuleSet,
    turns: Vec<Turn>,
    asked: Option<Code>,
    given: Option<Code>,
}

impl TryFrom<Stored> for Pursuit {
    type Error = &'static str;

    fn try_from(Stored { rules, turns, asked, given }: Stored) -> Result<Self, Self::Error> {
        let mut pursuit = Self::new(rules);
        let mut replay = || {
            for (row, turn) in turns.iter().enumerate() {
                pursuit.ask(turn.guess)?;
                pursuit.answer(row, turn.clue)?;
            }
            asked.map_or(Ok(()), |guess| pursuit.ask(guess))
        };
        replay().map_err(|_| "a guess or a clue does not fit the rules")?;
        let given = given.map(|code| rules.code(code.pegs())).transpose();
        Ok(Self { given: given.map_err(|_| "the code does not fit the rules")?, ..pursuit })
    }
}
