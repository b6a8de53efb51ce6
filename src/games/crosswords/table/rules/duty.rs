//! When a player may not swap or pass.

use std::fmt;

use super::{LetterMode, TableGame};

/// The turns in a row that a player may let go by, although they could have inserted.
const MOST_TURNS_HELD_BACK: u8 = 2;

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
        let verb = self.mode.verb();
        match self.cause {
            DutyCause::HeldBack => write!(formatter, "You have let two turns go by, so now you must {verb}"),
            DutyCause::HouseRule => write!(formatter, "House rule: you must {verb} while you can"),
        }
    }
}

impl LetterMode {
    /// What a duty asks for.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Open => "insert",
            Self::HiddenLetters => "try a tile",
        }
    }
}

impl DutyCause {
    /// What binds a player who could insert, given the turns let go by and whether this one has had a try.
    pub fn of(has_house_rule: bool, held_back: u8, has_tried: bool) -> Option<Self> {
        if has_house_rule {
            Some(Self::HouseRule)
        } else {
            (held_back >= MOST_TURNS_HELD_BACK && !has_tried).then_some(Self::HeldBack)
        }
    }
}

impl TableGame {
    /// The duty that binds the next play. There is none for a hand that can cover no cell.
    pub fn duty(&self) -> Option<Duty> {
        let cause =
            DutyCause::of(self.setup.must_insert, self.seats[self.turn.seat].held_back, self.turn.tried)?;
        self.can_insert().then_some(Duty { cause, mode: self.setup.mode })
    }

    /// Whether this is the last turn that its player may let go by.
    pub fn is_last_free_turn(&self) -> bool {
        let held_back = self.seats[self.turn.seat].held_back;
        !self.setup.must_insert && !self.turn.tried && held_back == MOST_TURNS_HELD_BACK - 1
    }

    pub(super) fn can_insert(&self) -> bool {
        !self.playable().is_empty()
    }
}
