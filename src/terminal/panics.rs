//! Work whose panic must not end the program, such as that for one guest.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// `None` if the work panics. That leaves this process's terminal as it is, and the program running.
pub fn contain_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    let before = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(before);
    result.ok()
}

pub fn is_contained() -> bool {
    IS_CONTAINED.get()
}
