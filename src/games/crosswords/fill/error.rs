//! Why a pattern was not filled.

use crate::arcade::text;
use crate::games::crosswords::model::{Position, Slot};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FillError {
    #[error("no fill exists: the cell at {} is in no word", .0.in_words())]
    LoneCell(Position),
    #[error("no fill exists: {} has {} letters, and the list has no word of that length", placed(.0), .0.length)]
    NoWordOfLength(Slot),
    #[error(
        "no fill exists: {slots} slots have {} letters, such as {}, and the list has {} of that length",
        .slot.length, placed(.slot), text::count(*.words, "word")
    )]
    TooFewWords { slot: Slot, slots: usize, words: usize },
    #[error("no fill exists: {} repeats the word of {first}", placed(.second))]
    Repeated { first: Slot, second: Slot },
    /// The outline is such as `S?A??`.
    #[error("no fill exists: no word of the list fits {}, which is {outline}", placed(.slot))]
    NoWordFits { slot: Slot, outline: String },
    #[error("no fill exists: no word for {} agrees with the words around it", placed(.0))]
    Impossible(Slot),
    /// The effort was spent, or the work cancelled.
    #[error("no fill found: the search failed most often at {}", placed(.0))]
    NotFound(Slot),
}

impl FillError {
    /// Whether no search could find a fill.
    pub fn is_certain(&self) -> bool {
        !matches!(self, Self::NotFound(_))
    }

    /// The slot to change first.
    pub fn slot(&self) -> Option<Slot> {
        match *self {
            Self::LoneCell(_) => None,
            Self::NoWordOfLength(slot)
            | Self::TooFewWords { slot, .. }
            | Self::Repeated { second: slot, .. }
            | Self::NoWordFits { slot, .. }
            | Self::Impossible(slot)
            | Self::NotFound(slot) => Some(slot),
        }
    }
}

/// A pattern's text has no numbers, so the place is given too.
fn placed(slot: &Slot) -> String {
    format!("{slot} ({})", slot.start.in_words())
}
