//! The one thread that writes. It starts with the first write, and sleeps while there is none.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::backlog::Backlog;
use super::write_pass::{self, WriteFailures};
use super::{Paths, Warnings};
use crate::disk::FileError;

/// What follows from a failure while the program runs.
pub const NOT_BEING_SAVED: &str = "you can play on, but nothing is being saved";

/// What the store and its thread both use.
pub struct WriterState {
    pub paths: Paths,
    pub warnings: Warnings,
    backlog: Mutex<Backlog>,
    status: Mutex<WriterStatus>,
    changed: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct WriterStatus {
    is_asked: bool,
    is_busy: bool,
    is_closing: bool,
    /// Why the last pass could not write to the data folder.
    failure: Option<FileError>,
}

impl WriterState {
    /// The lock is never held while writing, so this does not wait long.
    pub fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn status(&self) -> MutexGuard<'_, WriterStatus> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn status_once(&self, holds: fn(&WriterStatus) -> bool) -> MutexGuard<'_, WriterStatus> {
        self.changed
            .wait_while(self.status(), |status| !holds(status))
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self) {
        loop {
            let mut status = self.status_once(|status| status.is_asked || status.is_closing);
            if !status.is_asked {
                return;
            }
            (status.is_asked, status.is_busy) = (false, true);
            drop(status);
            let _busy = BusyGuard(self);
            self.write();
        }
    }

    fn write(&self) {
        let warnings = self.warnings.count();
        let WriteFailures { data, config } = write_pass::write(self);
        let was_failing = std::mem::replace(&mut self.status().failure, data.clone()).is_some();
        if let Some(error) = config {
            self.warnings.add_with_outcome(error, "changed settings last only until you quit");
        }
        if let Some(error) = data.as_ref().filter(|_| !was_failing) {
            self.warnings.add_with_outcome(error.clone(), NOT_BEING_SAVED);
        }
        if was_failing != data.is_some() || warnings != self.warnings.count() {
            (self.wake)();
        }
    }
}

/// Ends a pass of writing, even one that panics, so that nobody waits for it for ever.
struct BusyGuard<'a>(&'a WriterState);

impl Drop for BusyGuard<'_> {
    fn drop(&mut self) {
        let mut status = self.0.status();
        status.is_busy = false;
        status.is_closing |= thread::panicking();
        self.0.changed.notify_all();
    }
}

/// The store's handle on the thread. Dropping it writes what is left.
pub struct Writer {
    pub shared: Arc<WriterState>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn new(paths: Paths, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = WriterState {
            paths,
            warnings: Warnings::default(),
            backlog: Mutex::default(),
            status: Mutex::default(),
            changed: Condvar::new(),
            wake: Box::new(wake),
        };
        Self { shared: Arc::new(shared), thread: None }
    }

    /// Changes the backlog, and has it written.
    pub fn submit(&mut self, change: impl FnOnce(&mut Backlog)) {
        change(&mut self.shared.backlog());
        self.ask();
    }

    fn ask(&mut self) {
        if self.shared.backlog().is_empty() {
            return;
        }
        if self.thread.is_none() {
            let shared = Arc::clone(&self.shared);
            self.thread = thread::Builder::new().name("writer".into()).spawn(move || shared.serve()).ok();
        }
        if self.thread.is_some() {
            self.shared.status().is_asked = true;
            self.shared.changed.notify_all();
        } else {
            // No thread could be started, so the caller writes.
            self.shared.write();
        }
    }

    /// Waits for the writing under way, and then for one more attempt at whatever is left.
    pub fn flush(&mut self) {
        self.wait();
        self.ask();
        self.wait();
    }

    fn wait(&self) {
        drop(self.shared.status_once(|status| status.is_closing || !(status.is_asked || status.is_busy)));
    }

    pub fn failure(&self) -> Option<FileError> {
        self.shared.status().failure.clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        self.shared.status().is_closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
