//! The key pegs that answer a guess.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Code, Peg, RuleSet};

/// The answer to a guess, written and stored as `++-`. No match at all is the empty text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Clue {
    exact: u8,
    misplaced: u8,
}

/// Why no guess could earn a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    #[error("a clue has at most {0} key pegs")]
    TooMany(usize),
    #[error("with every other peg in place, the last one cannot be misplaced")]
    LastMisplaced,
}

impl Clue {
    /// A clue given by a player, for codes of `length` pegs.
    pub fn new(exact: usize, misplaced: usize, length: usize) -> Result<Self, ClueError> {
        let most = length.min(*RuleSet::LENGTHS.end());
        if exact.saturating_add(misplaced) > most {
            Err(ClueError::TooMany(most))
        } else if misplaced == 1 && exact + 1 == length {
            Err(ClueError::LastMisplaced)
        } else {
            Ok(Self { exact: exact as u8, misplaced: misplaced as u8 })
        }
    }

    /// What `guess` earns against `code`. The two can be swapped.
    pub fn between(code: Code, guess: Code) -> Self {
        let mut clue = Self::default();
        let mut unmatched = [[0_u8; 2]; Peg::KINDS];
        for (hidden, guessed) in code.pegs().iter().zip(guess.pegs()) {
            if hidden == guessed {
                clue.exact += 1;
            } else {
                unmatched[hidden.index()][0] += 1;
                unmatched[guessed.index()][1] += 1;
            }
        }
        clue.misplaced = unmatched.iter().map(|&[hidden, guessed]| hidden.min(guessed)).sum();
        clue
    }

    /// The `+` or black key pegs: right colour, right place.
    pub fn exact(self) -> usize {
        self.exact.into()
    }

    /// The `-` or white key pegs: right colour, wrong place.
    pub fn misplaced(self) -> usize {
        self.misplaced.into()
    }
}

/// `++-`, or `no match`.
impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() { formatter.pad("no match") } else { formatter.pad(&String::from(*self)) }
    }
}

impl From<Clue> for String {
    fn from(clue: Clue) -> Self {
        "+".repeat(clue.exact()) + &"-".repeat(clue.misplaced())
    }
}

impl TryFrom<String> for Clue {
    type Error = String;

    fn try_from(marks: String) -> Result<Self, String> {
        let rest = marks.trim_start_matches('+');
        if rest.chars().any(|mark| mark != '-') {
            return Err("a clue is written as + marks and then - marks".to_owned());
        }
        Self::new(marks.len() - rest.len(), rest.len(), *RuleSet::LENGTHS.end())
            .map_err(|error| error.to_string())
    }
}

/// A guess with the clue that it was given: one row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuessTurn {
    pub guess: Code,
    pub clue: Clue,
}

impl GuessTurn {
    /// The guess with its true clue.
    pub fn against(code: Code, guess: Code) -> Self {
        Self { guess, clue: Clue::between(code, guess) }
    }

    /// Whether this row leaves `code` possible.
    pub fn allows(self, code: Code) -> bool {
        Clue::between(code, self.guess) == self.clue
    }

    /// Whether the clue says that the guess is the code.
    pub fn wins(self) -> bool {
        self.clue.exact() == self.guess.pegs().len()
    }
}

/// The index of the first turn that rules `code` out: the clue that a guess contradicts or, given the
/// real code, the clue that was wrong.
pub fn first_contradicted(history: &[GuessTurn], code: Code) -> Option<usize> {
    history.iter().position(|turn| !turn.allows(code))
}
