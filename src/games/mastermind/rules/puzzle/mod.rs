//! Puzzles: some guesses with their clues, which exactly one code fits.

mod level;
mod round;
mod stars;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::level::Level;
pub use self::round::{PuzzleEvent, PuzzleMove, PuzzleRefusal, PuzzleRound};
pub use self::stars::{LevelStars, Stars};
use super::{Code, Disguise, GuessTurn, RuleSet};
use crate::arcade::Dice;
use crate::games::mastermind::solver::deduction::{Deduction, Technique};
use crate::games::mastermind::solver::{self, setter};

/// The rules' limit on guesses plays no part in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedPuzzle", into = "SavedPuzzle")]
pub struct Puzzle {
    rules: RuleSet,
    code: Code,
    clues: Vec<GuessTurn>,
}

impl Puzzle {
    fn new(rules: RuleSet, code: Code, guesses: &[Code]) -> Self {
        Self { rules, code, clues: guesses.iter().map(|&guess| GuessTurn::against(code, guess)).collect() }
    }

    /// A new puzzle. The more codes the rules allow, the harder its steps.
    pub fn random(rules: RuleSet, dice: &mut Dice) -> Self {
        let techniques = match rules.code_count() {
            codes if codes <= RuleSet::EASY.code_count() => Technique::Reading..=Technique::Counting,
            codes if codes <= RuleSet::NORMAL.code_count() => Technique::Counting..=Technique::Comparing,
            codes if codes <= RuleSet::HARD.code_count() => Technique::Comparing..=Technique::Supposing,
            _ => Technique::Comparing..=Technique::Chaining,
        };
        let (code, guesses) = setter::set_puzzle(rules, &techniques, dice);
        Self::new(rules, code, &guesses)
    }

    /// The same puzzle in other colours and holes, with another answer.
    pub fn disguised(&self, dice: &mut Dice) -> Self {
        loop {
            let disguise = Disguise::random(self.rules, dice);
            let code = disguise.code(self.code);
            if code != self.code {
                return Self {
                    code,
                    clues: self.clues.iter().map(|&turn| disguise.turn(turn)).collect(),
                    ..*self
                };
            }
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn clues(&self) -> &[GuessTurn] {
        &self.clues
    }

    /// The hardest kind of step that it needs.
    pub fn technique(&self) -> Technique {
        Deduction::hardest_needed(self.rules, &self.clues).unwrap_or(Technique::Chaining)
    }
}

/// The clues follow from the code, so they cannot disagree with it.
#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    rules: RuleSet,
    code: Code,
    guesses: Vec<Code>,
}

impl From<Puzzle> for SavedPuzzle {
    fn from(Puzzle { rules, code, clues }: Puzzle) -> Self {
        Self { rules, code, guesses: clues.iter().map(|turn| turn.guess).collect() }
    }
}

impl TryFrom<SavedPuzzle> for Puzzle {
    type Error = &'static str;

    fn try_from(SavedPuzzle { rules, code, guesses }: SavedPuzzle) -> Result<Self, Self::Error> {
        let is_guess = |guess: &Code| rules.guess(guess.pegs()).is_ok() && *guess != code;
        if rules.code(code.pegs()).is_err() || !guesses.iter().all(is_guess) {
            return Err("the puzzle does not fit its rules");
        }
        let puzzle = Self::new(rules, code, &guesses);
        let is_puzzle =
            setter::CLUES.contains(&guesses.len()) && solver::codes_left(rules, &puzzle.clues) == 1;
        is_puzzle.then_some(puzzle).ok_or("the clues do not make a puzzle")
    }
}
