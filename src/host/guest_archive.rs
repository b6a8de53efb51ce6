//! What a guest's screens have in place of the store.

use std::path::PathBuf;

use crate::arcade::summary::Summary;
use crate::arcade::{Archive, Field, Name, PlayId, Record, Save, SaveInfo, Settings, Value, Warning};

/// It has the default settings, which the guest may change for their visit, and keeps nothing else. The
/// lobby saves and records their games.
#[derive(Default)]
pub struct GuestArchive {
    settings: Settings,
    summary: Summary,
}

impl Archive for GuestArchive {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn set(&mut self, field: &Field, value: Value) {
        self.set_for_run(field, value);
    }

    fn set_for_run(&mut self, field: &Field, value: Value) {
        self.settings.set(field, value);
    }

    fn records(&self) -> Vec<Record> {
        Vec::new()
    }

    fn summary(&self) -> &Summary {
        &self.summary
    }

    fn record(&mut self, _: Record) -> Option<usize> {
        None
    }

    fn name(&mut self, _: PlayId, _: Name) {}

    fn clear_results(&mut self) -> Result<PathBuf, String> {
        Err("a guest has no results of their own".to_owned())
    }

    fn saves(&self) -> Vec<SaveInfo> {
        Vec::new()
    }

    fn all_saves(&self) -> Vec<SaveInfo> {
        Vec::new()
    }

    fn claim(&mut self, _: PlayId) -> Option<Save> {
        None
    }

    fn save(&mut self, _: Save) {}

    fn release(&mut self, _: PlayId) {}

    fn discard(&mut self, _: PlayId) {}

    fn set_aside(&mut self, _: PlayId, _: &str) {}

    fn memo(&self, _: &str) -> Option<serde_json::Value> {
        None
    }

    fn set_memo(&mut self, _: &str, _: serde_json::Value) {}

    fn boards_folder(&self) -> PathBuf {
        PathBuf::new()
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        Vec::new()
    }

    fn is_failing(&self) -> bool {
        false
    }

    fn start_cleanup(&mut self) {}

    fn flush(&mut self) {}

    fn close(&mut self, unread: Vec<Warning>) -> Vec<Warning> {
        unread
    }
}
