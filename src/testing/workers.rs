//! Workers that run only when a test says so.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::ui::{Task, Workers};

/// Clones share one queue.
#[derive(Clone, Default)]
pub struct ManualWorkers {
    tasks: Rc<RefCell<VecDeque<Task>>>,
    has_woken: Arc<AtomicBool>,
}

impl ManualWorkers {
    pub fn workers(&self) -> Workers {
        let Self { tasks, has_woken } = self.clone();
        Workers::new(move |task| tasks.borrow_mut().push_back(task), move || has_woken.store(true, SeqCst))
    }

    pub fn waiting(&self) -> usize {
        self.tasks.borrow().len()
    }

    /// Runs the oldest task. Returns whether it asked for the event loop to be woken.
    pub fn run_next(&self) -> bool {
        let task = self.tasks.borrow_mut().pop_front().expect("no job is waiting");
        task();
        self.has_woken.swap(false, SeqCst)
    }
}
