//! A guess that was played before is refused once.

use super::{Code, GuessTurn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Row {row} has that guess already.\nEnter plays it all the same.")]
pub struct PlayedBefore {
    /// Counted from 1.
    row: usize,
}

/// Serves for one row.
#[derive(Clone, Copy, Debug, Default)]
pub struct RepeatGuard {
    refused: Option<Code>,
}

impl RepeatGuard {
    /// Lets a guess through, unless it is among the `turns` and was not the last to be refused.
    pub fn check(&mut self, guess: Code, turns: &[GuessTurn]) -> Result<Code, PlayedBefore> {
        match turns.iter().position(|turn| turn.guess == guess) {
            Some(row) if self.refused.replace(guess) != Some(guess) => Err(PlayedBefore { row: row + 1 }),
            _ => Ok(guess),
        }
    }

    pub fn refused(self) -> Option<Code> {
        self.refused
    }
}
