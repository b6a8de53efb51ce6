//! Keeping the game that a front end has open saved.

use super::{Answers, Archive, PlayId, Save, SeenAnswers};

/// Stores one screen's or page's snapshots, and holds the claim on their game.
#[derive(Debug, Default)]
pub struct SaveKeeper {
    /// The saved game that other copies are kept from.
    claim: Option<PlayId>,
    /// The game whose answers were last noted as seen, and those answers.
    noted: Option<(PlayId, Vec<Answers>)>,
}

impl SaveKeeper {
    /// For a game that may have been claimed already.
    pub fn holding(claim: Option<PlayId>) -> Self {
        Self { claim, noted: None }
    }

    /// Stores a snapshot. If it is of another game than the last, that one is released.
    pub fn store(&mut self, snapshot: Option<Save>, archive: &mut dyn Archive) {
        let Some(save) = snapshot else { return };
        if let Some(earlier) = self.claim.replace(save.info.id).filter(|earlier| *earlier != save.info.id) {
            archive.release(earlier);
        }
        let current = Some((save.info.id, save.answers.clone()));
        if self.noted != current {
            self.noted = current;
            SeenAnswers::note_game(save.info.id, &save.answers, archive);
        }
        archive.save(save);
    }

    /// Lets other copies have the game.
    pub fn release(self, archive: &mut dyn Archive) {
        if let Some(id) = self.claim {
            archive.release(id);
        }
    }
}
