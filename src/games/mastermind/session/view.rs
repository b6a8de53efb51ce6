//! What is saved beside a game or a puzzle, and is no part of its rules.

use serde::{Deserialize, Serialize};

use crate::arcade::SaveError;
use crate::games::mastermind::rules::{DraftRow, Notes, PegSet, RuleSet, WinTally};

/// The `view` of a saved game.
#[derive(Serialize, Deserialize)]
pub struct MastermindView {
    pub draft: DraftRow,
    #[serde(default)]
    pub notes: Notes,
    /// The tally of the games before this one.
    pub earlier: WinTally,
    pub peg_set: PegSet,
    pub coach: bool,
}

impl MastermindView {
    /// The view at the start of a first game, without the coach.
    pub fn new(rules: RuleSet, peg_set: PegSet) -> Self {
        let (notes, earlier) = Default::default();
        Self { draft: DraftRow::new(rules), notes, earlier, peg_set, coach: false }
    }

    pub fn checked(self, rules: RuleSet) -> Result<Self, SaveError> {
        check(&self.draft, &self.notes, rules).map(|()| self)
    }
}

/// The `view` of a saved puzzle.
#[derive(Serialize, Deserialize)]
pub struct PuzzleSaveView {
    pub draft: DraftRow,
    pub notes: Notes,
    pub peg_set: PegSet,
}

impl PuzzleSaveView {
    pub fn new(rules: RuleSet, peg_set: PegSet) -> Self {
        Self { draft: DraftRow::new(rules), notes: Notes::default(), peg_set }
    }

    pub fn checked(self, rules: RuleSet) -> Result<Self, SaveError> {
        check(&self.draft, &self.notes, rules).map(|()| self)
    }
}

fn check(draft: &DraftRow, notes: &Notes, rules: RuleSet) -> Result<(), SaveError> {
    if draft.fits(rules) && notes.fit(rules) {
        return Ok(());
    }
    Err(SaveError::Damaged("the unfinished row or the notes do not fit the rules".to_owned()))
}
