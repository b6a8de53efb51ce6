//! Who sits at the table.

use serde::{Deserialize, Serialize};

use crate::arcade::{Difficulty, Name};

/// The occupant of a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TablePlayer {
    Person(Option<Name>),
    Computer(Difficulty),
}

impl TablePlayer {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => name.as_ref(),
            Self::Computer(_) => None,
        }
    }

    /// A computer's level; `None` for a person.
    pub fn level(&self) -> Option<Difficulty> {
        match self {
            Self::Person(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }

    pub fn is_computer(&self) -> bool {
        self.level().is_some()
    }

    /// The player's name, or else `Player 1` to `Player 4`.
    pub fn label(&self, seat: usize) -> String {
        self.name().map_or_else(|| format!("Player {}", seat + 1), Name::to_string)
    }
}
