//! Short animations, and the pace of play.

use std::time::Duration;

/// How long a move stays in view before a computer makes the next.
pub const PAUSE_BEFORE_COMPUTER: Duration = Duration::from_millis(800);

/// A stretch of time over which something is animated. The default one is over.
///
/// A screen starts one with `Services::effect` and draws it by `EffectClock::progress`. Frames come for as
/// long as a running effect is being drawn, so an effect needs no ticks and cannot delay input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    start: Duration,
    length: Duration,
}

impl Effect {
    pub(in crate::ui) fn new(start: Duration, length: Duration) -> Self {
        Self { start, length }
    }

    /// From 0 to 1 while it runs.
    pub fn progress(self, now: Duration) -> Option<f32> {
        let age = now.saturating_sub(self.start);
        (age < self.length).then(|| age.div_duration_f32(self.length))
    }
}
