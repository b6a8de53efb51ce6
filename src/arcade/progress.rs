//! Progress and cancellation of long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Lets long work say how far it is, and learn that it is no longer wanted. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<ProgressState>);

#[derive(Debug, Default)]
struct ProgressState {
    thousandths: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn report(&self, done: usize, total: usize) {
        self.0.thousandths.store((done.min(total) as u64 * 1000 / total.max(1) as u64) as u32, Relaxed);
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from(self.0.thousandths.load(Relaxed)) / 1000.0
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}
