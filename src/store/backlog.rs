//! What has been handed to the store and is not on the disk yet.
//!
//! An item stays here until it is written. So a newer snapshot replaces one that is still waiting,
//! what failed is tried again, and play can go on from here when the disk cannot be written.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::lock::Lock;
use super::log::{Ledger, Line};
use crate::arcade::{Field, PlayId, Save, Value};

#[derive(Default)]
pub struct Backlog {
    pub lines: Vec<Line>,
    pub games: BTreeMap<PlayId, PendingGame>,
    pub settings: Vec<(Field, Value)>,
    pub memos: BTreeMap<String, serde_json::Value>,
    /// Whether housekeeping has been asked for.
    pub is_untidy: bool,
    /// A reading of the log that the writer need not repeat.
    pub ledger: Option<Ledger>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
            && self.games.values().all(|game| !game.is_due)
            && self.settings.is_empty()
            && self.memos.is_empty()
            && !self.is_untidy
    }
}

/// What is to become of a game's save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Kept, and locked.
    Playing,
    /// Kept, and then unlocked.
    Released,
    Discarded,
    /// Deleted once the game's result is in the log.
    Finished,
}

/// A game that this copy has open, or has not finished putting away.
pub struct PendingGame {
    pub fate: Fate,
    pub snapshot: Option<Arc<Save>>,
    /// Whether the snapshot is the one on the disk.
    pub is_written: bool,
    /// Whether anything has changed since the writer last took the game up, or that attempt failed.
    pub is_due: bool,
    /// `None` before the first write, while the writer has it, and where no lock can be made.
    pub lock: Option<Lock>,
}

impl PendingGame {
    pub fn new(fate: Fate) -> Self {
        Self { fate, snapshot: None, is_written: false, is_due: true, lock: None }
    }

    pub fn decide(&mut self, fate: Fate) {
        self.fate = fate;
        self.is_due = true;
    }
}
