//! What one screen lets the player choose.

use super::{FileQuestion, SizeSteps, SourceKind};
use crate::arcade::Choice;
use crate::games::crosswords::words::Pack;

pub struct Offer {
    /// At least one.
    pub kinds: &'static [SourceKind],
    /// What the screen calls the words of all packs together, if it offers them.
    pub all_packs: Option<&'static str>,
    pub sizes: SizeSteps,
    pub board_files: FileQuestion,
    pub list_files: FileQuestion,
}

impl Offer {
    pub(super) fn has(&self, kind: SourceKind) -> bool {
        self.kinds.contains(&kind)
    }

    /// Each pack, and then `None` for all of them.
    pub(super) fn packs(&self) -> Vec<Option<Pack>> {
        Pack::ALL.iter().copied().map(Some).chain(self.all_packs.map(|_| None)).collect()
    }

    pub(super) fn pack_name(&self, pack: Option<Pack>) -> String {
        pack.map_or_else(|| self.all_packs.unwrap_or_default().to_owned(), Pack::label)
    }
}
