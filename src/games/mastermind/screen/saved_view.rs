//! What the screen saves beside the game.

use serde::{Deserialize, Serialize};

use crate::games::mastermind::rules::{DraftRow, Notes, PegSet, RuleSet, WinTally};

/// The `view` of a saved session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        Self {
            draft: DraftRow::new(rules),
            notes: Notes::default(),
            earlier: WinTally::default(),
            peg_set,
            coach: false,
        }
    }
}
