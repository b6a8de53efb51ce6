//! What the player is yet to be told.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Warnings from any thread. Each is given once in a run.
#[derive(Debug, Default)]
pub struct Warnings(Mutex<WarningLists>);

#[derive(Debug, Default)]
struct WarningLists {
    waiting: Vec<String>,
    given: HashSet<String>,
}

impl Warnings {
    pub fn add(&self, warning: impl Into<String>) {
        let (warning, mut lists) = (warning.into(), self.lists());
        if lists.given.insert(warning.clone()) {
            lists.waiting.push(warning);
        }
    }

    /// How many there have been, taken or not.
    pub fn count(&self) -> usize {
        self.lists().given.len()
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.lists().waiting)
    }

    fn lists(&self) -> MutexGuard<'_, WarningLists> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
