//! When a player may not swap or pass.

use std::fmt;

use super::{LetterMode, TableGame};

/// The turns in a row that a player may let go by, although they could have inserted.
pub const MOST_TURNS_HELD_BACK: u8 = 2;

/// An obligation to insert or, where the letters are hidden, to try a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty {
    pub cause: DutyCause,
    mode: LetterMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DutyCause {
    /// The player has let [`MOST_TURNS_HELD_BACK`] turns go by.
    HeldBack,
    HouseRule,
}

impl fmt::Display for Duty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.mode {
            LetterMode::Open => "insert",
            LetterMode::HiddenLetters => "try a tile",
        };
        match self.cause {
            DutyCause::HeldBack => write!(formatter, "You have let two turns go by, so now you must {verb}"),
            DutyCause::HouseRule => write!(formatter, "House rule: you must {verb} while you can"),
        }
    }
}

impl TableGame {
    /// The duty that binds the next play. There is none for a hand that can cover no cell.
    pub fn duty(&self) -> Option<Duty> {
        let cause = if self.setup.must_insert {
            DutyCause::HouseRule
        } else if self.seats[self.turn.seat].held_back >= MOST_TURNS_HELD_BACK && !self.turn.tried {
            DutyCause::HeldBack
        } else {
            return None;
        };
        self.can_insert().then_some(Duty { cause, mode: self.setup.mode })
    }

    pub(super) fn can_insert(&self) -> bool {
        !self.playable().is_empty()
    }
}
