//! The coach's warning that a row cannot be the code.

use crate::games::mastermind::rules::{Code, DraftRow, PlayerRound, first_contradicted};

/// A guess, and the earlier row whose clue rules it out.
#[derive(Clone, Copy, Debug)]
pub struct CoachWarning {
    pub guess: Code,
    pub row: usize,
}

impl CoachWarning {
    /// It is about the draft once that is full or, while the draft is empty, about the last guess.
    pub fn find(round: &PlayerRound, draft: &DraftRow) -> Option<Self> {
        let (guess, earlier) = match round.turns().split_last() {
            Some((last, earlier)) if draft.is_empty() => (last.guess, earlier),
            _ => (draft.guess(round.rules()).ok()?, round.turns()),
        };
        first_contradicted(earlier, guess).map(|row| Self { guess, row })
    }
}
