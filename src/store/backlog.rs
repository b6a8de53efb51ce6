//! What has been handed to the store and is not on the disk yet.
//!
//! An item stays here until it is written. So a newer snapshot replaces one that is still waiting,
//! what failed is tried again, and play can go on from here when the disk cannot be written.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::lock::FileLock;
use super::log::{LogLine, SummaryCache};
use crate::arcade::{Field, PlayId, Save, Value};

#[derive(Default)]
pub struct Backlog {
    pub lines: Vec<LogLine>,
    pub games: BTreeMap<PlayId, PendingGame>,
    pub settings: Vec<(Field, Value)>,
    pub memos: BTreeMap<String, serde_json::Value>,
    /// Whether housekeeping has been asked for.
    pub needs_cleanup: bool,
    /// A reading of the log that the writer need not repeat.
    pub cache: Option<SummaryCache>,
}

impl Backlog {
    /// The finished games that are not in the log yet.
    pub fn results(&self) -> usize {
        self.lines.iter().filter(|line| matches!(line, LogLine::Result(_))).count()
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
            && self.games.values().all(|game| !game.is_due)
            && self.settings.is_empty()
            && self.memos.is_empty()
            && !self.needs_cleanup
    }
}

/// What is to become of a game's save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// Kept, and locked.
    Playing,
    /// Kept, and then unlocked.
    Released,
    Discarded,
    /// Deleted once the game's result is in the log.
    Finished,
}

/// A game that this copy has open, or has not finished closing.
pub struct PendingGame {
    pub state: SaveState,
    pub snapshot: Option<Arc<Save>>,
    /// Whether the snapshot is the one on the disk.
    pub is_written: bool,
    /// Whether anything has changed since the writer last took the game up, or that attempt failed.
    pub is_due: bool,
    /// `None` before the first write, while the writer has it, and where no lock can be made.
    pub lock: Option<FileLock>,
}

impl PendingGame {
    pub fn new(state: SaveState) -> Self {
        Self { state, snapshot: None, is_written: false, is_due: true, lock: None }
    }

    pub fn set_state(&mut self, state: SaveState) {
        self.state = state;
        self.is_due = true;
    }
}
