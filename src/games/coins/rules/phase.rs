//! What a game is waiting for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A phase that `ends` does so when that much time has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Digging,
    /// Every stone of a Classic board is turned, and its face-up coins can still be picked.
    LastCall { ends: Duration },
    /// A last call has run out, and the new board ignores the clicks that were meant for its coins.
    Settling { ends: Duration },
    /// An Expedition's board is cleared, and the clock stands still until a find is taken.
    Choosing,
}

impl Phase {
    pub const LAST_CALL: Duration = Duration::from_secs(2);
    /// The steps in which it is shown to run out.
    pub const LAST_CALL_STEP: Duration = Duration::from_millis(200);
    pub const SETTLING: Duration = Duration::from_millis(300);
}
