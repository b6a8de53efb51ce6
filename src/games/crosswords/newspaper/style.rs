//! The three sizes of newspaper puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::arcade::Choice;
use crate::games::crosswords::model::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    #[default]
    Mini,
    Midi,
    Full,
}

/// `Mini 5x5`.
impl fmt::Display for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.label(), self.size())
    }
}

impl Style {
    pub fn of_size(size: Size) -> Option<Self> {
        Self::ALL.iter().copied().find(|style| style.size() == size)
    }

    /// The next larger one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub fn size(self) -> Size {
        Size::square(match self {
            Self::Mini => 5,
            Self::Midi => 9,
            Self::Full => 15,
        })
    }
}
