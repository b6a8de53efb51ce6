//! Long work, away from the event loop.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::arcade::Progress;

/// Work that is ready to run on any thread.
pub type Task = Box<dyn FnOnce() + Send>;

/// Where long work runs, and how it wakes the event loop when it has ended.
pub struct Workers {
    execute: Box<dyn Fn(Task)>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Workers {
    /// A thread for each task.
    pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::new(|task| drop(std::thread::spawn(task)), wake)
    }

    pub fn new(execute: impl Fn(Task) + 'static, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { execute: Box::new(execute), wake: Arc::new(wake) }
    }

    /// A function with which any thread can wake the event loop.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = Arc::clone(&self.wake);
        move || wake()
    }
}

/// Work on another thread. Dropping the handle cancels it, and its result is then never delivered.
#[derive(Debug)]
#[must_use = "a job is cancelled when its handle is dropped"]
pub struct Job(Progress);

impl Job {
    /// From 0 to 1. The screen is redrawn ten times a second until the work ends.
    pub fn progress(&self) -> f64 {
        self.0.fraction()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The jobs whose results one screen is waiting for.
pub(super) struct PendingJobs<A>(Vec<(Progress, Receiver<A>)>);

impl<A> Default for PendingJobs<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Send + 'static> PendingJobs<A> {
    pub fn spawn(&mut self, workers: &Workers, work: impl FnOnce(&Progress) -> A + Send + 'static) -> Job {
        let (sender, receiver) = mpsc::channel();
        let (progress, wake) = (Progress::default(), Arc::clone(&workers.wake));
        let job = Job(progress.clone());
        self.0.push((progress.clone(), receiver));
        (workers.execute)(Box::new(move || {
            // The screen may have closed meanwhile, and then nobody wants the result.
            _ = sender.send(work(&progress));
            wake();
        }));
        job
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|(progress, _)| progress.is_cancelled())
    }

    /// The result of one finished job. Jobs that were cancelled or have died are forgotten.
    pub fn next_result(&mut self) -> Option<A> {
        self.0.retain(|(progress, _)| !progress.is_cancelled());
        let mut result = None;
        self.0.retain(|(_, receiver)| {
            result.is_some()
                || match receiver.try_recv() {
                    Ok(action) => result.replace(action).is_some(),
                    Err(error) => error == TryRecvError::Empty,
                }
        });
        result
    }
}
