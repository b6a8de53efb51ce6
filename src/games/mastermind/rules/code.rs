//! A row of pegs: the hidden code, or a guess at it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Peg, RuleSet};

const LONGEST: usize = *RuleSet::LENGTHS.end();

/// A full row of pegs, stored as their digits. [`RuleSet`] makes one, and says whether it is allowed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    /// Blank beyond `length`.
    holes: [Peg; LONGEST],
    length: u8,
}

/// Why a row of pegs is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the code has {expected} pegs, not {found}")]
    Length { expected: usize, found: usize },
    #[error("{key:?} is not a colour in this game; the colours are {letters}")]
    UnknownKey { key: char, letters: String },
    #[error("that colour is not in this game")]
    UnusedPeg,
    #[error("these rules do not let the code repeat a colour")]
    Repeat,
}

impl Code {
    /// The row of the first `length` pegs, which the caller keeps within [`RuleSet::LENGTHS`].
    pub(in crate::games::mastermind) fn from_fn(length: usize, mut peg: impl FnMut(usize) -> Peg) -> Self {
        let holes = std::array::from_fn(|hole| if hole < length { peg(hole) } else { Peg::BLANK });
        Self { holes, length: length as u8 }
    }

    /// From left to right.
    pub fn pegs(&self) -> &[Peg] {
        &self.holes[..self.length.into()]
    }

    /// Whether some colour, or the blank, comes more than once.
    pub fn repeats(self) -> bool {
        let pegs = self.pegs();
        (1..pegs.len()).any(|hole| pegs[..hole].contains(&pegs[hole]))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from(*self))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.pegs().iter().map(|peg| peg.digit()).collect()
    }
}

impl TryFrom<String> for Code {
    type Error = String;

    fn try_from(digits: String) -> Result<Self, String> {
        let pegs = digits.chars().map(Peg::try_from).collect::<Result<Vec<_>, _>>()?;
        if !RuleSet::LENGTHS.contains(&pegs.len()) {
            return Err(format!("a code cannot have {} pegs", pegs.len()));
        }
        Ok(Self::from_fn(pegs.len(), |hole| pegs[hole]))
    }
}
