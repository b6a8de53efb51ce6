//! The saved table games that the setup offers to continue.

use crate::arcade::{Archive, PlayId, SaveInfo, Session};
use crate::games::crosswords::boards;
use crate::games::crosswords::table::SAVE;
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::table::session::TableOptions;

/// The menu lists the others.
const MOST_OFFERED: usize = 2;

pub struct SavedTableGame {
    pub id: PlayId,
    pub board_title: String,
    /// Such as `3 of 24 words`.
    pub progress: String,
}

impl SavedTableGame {
    /// Newest first.
    pub fn newest(archive: &mut dyn Archive) -> Vec<Self> {
        let saves = archive.saves().into_iter().filter(|save| save.is(SAVE)).take(MOST_OFFERED);
        let describe = |SaveInfo { id, caption, .. }| {
            let board_title = board_title(id, archive).unwrap_or(caption.title);
            Self { id, board_title, progress: caption.progress }
        };
        saves.map(describe).collect()
    }
}

/// A caption also names the way of playing, for which a row has no room.
fn board_title(id: PlayId, archive: &mut dyn Archive) -> Option<String> {
    let save = archive.claim(id)?;
    archive.release(id);
    let (session, _) = Session::<TableGame>::from_save::<TableOptions>(&save).ok()?;
    Some(boards::title(session.game().board()))
}
