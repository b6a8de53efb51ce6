//! What a screen may ask of the store.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::summary::Summary;
use super::{Field, Name, PlayId, Record, Save, SaveError, SaveInfo, Settings, Value, Warning};

/// Settings, results and saved games.
///
/// No method fails or waits for the disk to sync. What goes wrong comes out of
/// [`Archive::take_warnings`], and play goes on from memory.
pub trait Archive {
    fn settings(&self) -> &Settings;

    /// Changes a setting, for this run and in the config file.
    fn set(&mut self, field: &Field, value: Value);

    /// Changes a setting for this run alone, as a flag does.
    fn set_for_run(&mut self, field: &Field, value: Value);

    /// Every finished game on the disk, oldest first. It reads the whole log, so prefer the summary.
    fn records(&self) -> Vec<Record>;

    /// The statistics and tables, read on first use.
    fn summary(&self) -> &Summary;

    /// Stores a finished game and drops its save. Returns its place in its table, from 1.
    /// A game that is already recorded is not recorded again.
    fn record(&mut self, record: Record) -> Option<usize>;

    /// Gives a name to the first person's seat in a recorded game.
    fn name(&mut self, id: PlayId, name: Name);

    /// Forgets all results. Returns where their backup is, or why nothing was cleared.
    fn clear_results(&mut self) -> Result<PathBuf, String>;

    /// The saved games that no copy of the program has open, newest first.
    fn saves(&self) -> Vec<SaveInfo>;

    /// [`Archive::saves`], and those that other copies have open.
    fn all_saves(&self) -> Vec<SaveInfo>;

    /// Opens a saved game and keeps other copies from it. `None` if it is gone or taken.
    fn claim(&mut self, id: PlayId) -> Option<Save>;

    /// Stores a snapshot, claiming its game if this is the first. One of a recorded game is ignored.
    fn save(&mut self, save: Save);

    /// Gives up a claim, once the last snapshot is written.
    fn release(&mut self, id: PlayId);

    /// Deletes a saved game that this copy has claimed.
    fn discard(&mut self, id: PlayId);

    /// Moves a claimed save that its game cannot read out of the way, and warns of it.
    fn set_aside(&mut self, id: PlayId, cause: &str);

    /// A small thing that a screen remembers between runs, such as the last name typed.
    fn memo(&self, key: &str) -> Option<serde_json::Value>;

    fn set_memo(&mut self, key: &str, value: serde_json::Value);

    /// The folder in which the builder saves boards. It may not exist yet.
    fn boards_folder(&self) -> PathBuf;

    /// What has gone wrong since the last call.
    fn take_warnings(&mut self) -> Vec<Warning>;

    /// Whether the latest attempt to write failed, so that play is not being kept.
    fn is_failing(&self) -> bool;

    /// Starts the housekeeping that start-up should not wait for: it brings the summary file up to
    /// date, and clears away what a crash left behind.
    fn start_cleanup(&mut self);

    /// Waits until everything handed over so far is on the disk.
    fn flush(&mut self);

    /// Writes for the last time, and gives what to say at exit: those of the `unread` warnings that still
    /// hold, any new ones, and one that says how much could not be stored.
    fn close(&mut self, unread: Vec<Warning>) -> Vec<Warning>;
}

impl dyn Archive + '_ {
    /// The saved games that other copies have open.
    pub fn saves_elsewhere(&self) -> Vec<SaveInfo> {
        let (mut saves, free) = (self.all_saves(), self.saves());
        saves.retain(|save| !free.iter().any(|other| other.id == save.id));
        saves
    }

    /// Lets go of a claimed save that cannot be read. A damaged one is set aside, and a newer one left alone.
    pub fn reject(&mut self, id: PlayId, error: &SaveError) {
        match error {
            SaveError::Newer => self.release(id),
            SaveError::Damaged(cause) => self.set_aside(id, cause),
        }
    }

    /// A memo as its own type. One that no longer fits the type counts as absent.
    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_value(self.memo(key)?).ok()
    }

    pub fn remember(&mut self, key: &str, value: &impl Serialize) {
        // The only plain data that JSON cannot hold is a path that is not UTF-8; it is not remembered.
        if let Ok(value) = serde_json::to_value(value) {
            self.set_memo(key, value);
        }
    }
}
