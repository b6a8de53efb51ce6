//! What the player is yet to be told.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::arcade::Warning;
use crate::disk::{Fault, FileError};

impl From<FileError> for Warning {
    fn from(FileError { path, fault: Fault { line, cause } }: FileError) -> Self {
        Self { file: path, line, cause }
    }
}

/// Warnings from any thread. Each is given once in a run.
#[derive(Debug, Default)]
pub struct Warnings(Mutex<WarningLists>);

#[derive(Debug, Default)]
struct WarningLists {
    waiting: Vec<Warning>,
    given: HashSet<Warning>,
}

impl Warnings {
    pub fn add(&self, error: FileError) {
        let (warning, mut lists) = (Warning::from(error), self.lists());
        if lists.given.insert(warning.clone()) {
            lists.waiting.push(warning);
        }
    }

    /// Adds an error with what follows from it for the player.
    pub fn add_with_outcome(&self, mut error: FileError, outcome: &str) {
        error.fault.cause += &format!("; {outcome}");
        self.add(error);
    }

    /// How many there have been, taken or not.
    pub fn count(&self) -> usize {
        self.lists().given.len()
    }

    pub fn take(&self) -> Vec<Warning> {
        std::mem::take(&mut self.lists().waiting)
    }

    fn lists(&self) -> MutexGuard<'_, WarningLists> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
