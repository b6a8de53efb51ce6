//! The difference between two boards, which keeps a long history small.

use serde::{Deserialize, Serialize};

use crate::games::crosswords::model::{About, Board, Placement, Size};

/// Turns one board into another by replacing one run of its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BoardDiff {
    /// How many words stay at the start and at the end.
    keep: (usize, usize),
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    words: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    size: Option<Size>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    about: Option<About>,
}

impl BoardDiff {
    pub fn between(from: &Board, to: &Board) -> Self {
        let (old, new) = (from.words(), to.words());
        let is_same = |(old, new): &(&Placement, &Placement)| old == new;
        let first = old.iter().zip(new).take_while(is_same).count();
        let last = old[first..].iter().rev().zip(new[first..].iter().rev()).take_while(is_same).count();
        Self {
            keep: (first, last),
            words: new[first..new.len() - last].to_vec(),
            size: (from.size() != to.size()).then(|| to.size()),
            about: (from.about != to.about).then(|| to.about.clone()),
        }
    }

    /// `None` if this diff was not made for that board.
    pub fn apply(&self, from: &Board) -> Option<Board> {
        let (first, rest) = from.words().split_at_checked(self.keep.0)?;
        let last = &rest[rest.len().checked_sub(self.keep.1)?..];
        let words = first.iter().chain(&self.words).chain(last).cloned();
        let mut board = Board::with_words(self.size.unwrap_or(from.size()), words).ok()?;
        board.about = self.about.as_ref().unwrap_or(&from.about).clone();
        Some(board)
    }
}
