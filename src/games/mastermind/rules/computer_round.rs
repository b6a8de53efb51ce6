//! The computer breaks the player's code.

use serde::{Deserialize, Serialize};

use super::{Clue, Code, CodebreakerScore, GuessTurn, Refusal, RuleSet, first_contradicted};

/// What a [`ComputerRound`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// The computer's next guess.
    Guess,
    /// The clue to this guess.
    Clue(Code),
    /// The code, as proof, now that the computer has run out of guesses.
    Code,
    /// The code shows that this row should have had this clue.
    Correction {
        row: usize,
        clue: Clue,
    },
    Nothing,
}

/// The computer's guesses and the player's clues, which may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedComputerRound")]
pub struct ComputerRound {
    rules: RuleSet,
    turns: Vec<GuessTurn>,
    /// The guess that has no clue yet.
    asked: Option<Code>,
    /// The code, if the player has given it. It serves for clues, never for guesses.
    given: Option<Code>,
}

impl ComputerRound {
    pub(super) fn new(rules: RuleSet) -> Self {
        Self { rules, turns: Vec::new(), asked: None, given: None }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn turns(&self) -> &[GuessTurn] {
        &self.turns
    }

    /// The guess that has no clue yet.
    pub fn asked(&self) -> Option<Code> {
        self.asked
    }

    /// The code as the player gave it, or as a winning clue admitted it.
    pub fn code(&self) -> Option<Code> {
        self.given.or(self.winning_turn().map(|turn| turn.guess))
    }

    pub fn awaiting(&self) -> Awaiting {
        if let Some(code) = self.code()
            && let Some(row) = first_contradicted(&self.turns, code)
        {
            return Awaiting::Correction { row, clue: Clue::between(code, self.turns[row].guess) };
        }
        match self.asked {
            Some(guess) => Awaiting::Clue(guess),
            None if self.winning_turn().is_none() && self.turns.len() < self.rules.guesses() => {
                Awaiting::Guess
            }
            None if self.code().is_none() => Awaiting::Code,
            None => Awaiting::Nothing,
        }
    }

    pub fn is_over(&self) -> bool {
        self.awaiting() == Awaiting::Nothing
    }

    /// The guesses that it took, if the code is broken.
    pub fn broken_in(&self) -> Option<usize> {
        self.winning_turn().filter(|_| self.is_over()).map(|_| self.turns.len())
    }

    pub fn score(&self) -> CodebreakerScore {
        CodebreakerScore::new(self.rules, self.broken_in())
    }

    /// Puts the computer's guess on the board.
    pub(super) fn guess(&mut self, guess: Code) -> Result<(), Refusal> {
        if self.awaiting() != Awaiting::Guess {
            return Err(Refusal::OutOfTurn);
        }
        self.asked = Some(self.rules.guess(guess.pegs())?);
        Ok(())
    }

    /// Gives the newest guess its clue.
    pub(super) fn answer(&mut self, clue: Clue) -> Result<GuessTurn, Refusal> {
        let guess = self.asked.ok_or(Refusal::OutOfTurn)?;
        self.set_turn(self.turns.len(), GuessTurn { guess, clue })
    }

    /// Gives the newest guess the clue that the known code earns.
    pub(super) fn answer_from_code(&mut self) -> Result<GuessTurn, Refusal> {
        match (self.awaiting(), self.code()) {
            (Awaiting::Clue(guess), Some(code)) => self.answer(Clue::between(code, guess)),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Changes an earlier clue.
    pub(super) fn correct(&mut self, row: usize, clue: Clue) -> Result<GuessTurn, Refusal> {
        let earlier = self.turns.get(row).filter(|_| !self.is_over()).ok_or(Refusal::OutOfTurn)?;
        self.set_turn(row, GuessTurn { clue, ..*earlier })
    }

    pub(super) fn give_code(&mut self, code: Code) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        self.given = Some(self.rules.code(code.pegs())?);
        Ok(())
    }

    /// A changed clue takes back the guesses after it. One that the given code does not earn withdraws
    /// that code.
    fn set_turn(&mut self, row: usize, turn: GuessTurn) -> Result<GuessTurn, Refusal> {
        Clue::new(turn.clue.exact(), turn.clue.misplaced(), self.rules.length())?;
        if turn.wins() {
            self.rules.code(turn.guess.pegs())?;
        }
        self.given = self.given.filter(|&code| turn.allows(code));
        if self.turns.get(row) != Some(&turn) {
            self.turns.truncate(row);
            self.turns.push(turn);
            self.asked = None;
        }
        Ok(turn)
    }

    fn winning_turn(&self) -> Option<&GuessTurn> {
        self.turns.last().filter(|turn| turn.wins())
    }
}

/// Its turns are played again on loading, which checks them.
#[derive(Deserialize)]
struct UncheckedComputerRound {
    rules: RuleSet,
    turns: Vec<GuessTurn>,
    asked: Option<Code>,
    given: Option<Code>,
}

impl TryFrom<UncheckedComputerRound> for ComputerRound {
    type Error = &'static str;

    fn try_from(unchecked: UncheckedComputerRound) -> Result<Self, Self::Error> {
        let UncheckedComputerRound { rules, turns, asked, given } = unchecked;
        let mut round = Self::new(rules);
        let mut replay = || {
            for turn in &turns {
                round.guess(turn.guess)?;
                round.answer(turn.clue)?;
            }
            asked.map_or(Ok(()), |guess| round.guess(guess))
        };
        replay().map_err(|_| "a guess or a clue does not fit the rules")?;
        let given = given.map(|code| rules.code(code.pegs())).transpose();
        Ok(Self { given: given.map_err(|_| "the code does not fit the rules")?, ..round })
    }
}
