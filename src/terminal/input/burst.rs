//! Telling a burst of input from typing.

use std::time::Duration;

/// How long after an Esc the rest of a sequence may come. The Esc key takes effect this much later.
const SHORTEST_ESC_WAIT: Duration = Duration::from_millis(15);
const LONGEST_ESC_WAIT: Duration = Duration::from_secs(1);
/// No person makes events this quickly, by keys or by mouse.
const TIME_OF_AN_EVENT: Duration = Duration::from_millis(1);

/// A burst is cut wherever a buffer fills, also after an Esc, and then waits for its sender. So the further
/// input has run ahead of what a person could type, the longer an Esc is held back.
#[derive(Clone, Copy, Debug, Default)]
pub struct BurstMeter {
    lead: Duration,
}

impl BurstMeter {
    /// Counts an event that took `waited` to come.
    pub fn count_event(&mut self, waited: Duration) {
        self.lead = (self.lead + TIME_OF_AN_EVENT).saturating_sub(waited).min(LONGEST_ESC_WAIT);
    }

    pub fn is_in_burst(self) -> bool {
        self.lead > SHORTEST_ESC_WAIT
    }

    pub fn esc_wait(self) -> Duration {
        self.lead.max(SHORTEST_ESC_WAIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(waits_ms: &[u64]) -> BurstMeter {
        let mut meter = BurstMeter::default();
        waits_ms.iter().for_each(|wait| meter.count_event(Duration::from_millis(*wait)));
        meter
    }

    #[test]
    fn a_held_key_or_a_moving_mouse_never_delays_esc() {
        assert_eq!(after(&[2; 5000]).esc_wait(), SHORTEST_ESC_WAIT);
    }

    #[test]
    fn a_burst_outlasts_a_short_stall_and_ends_with_a_silence() {
        let burst_then = |wait| after(&[&[0; 5000][..], &[wait]].concat());
        assert_eq!(burst_then(0).esc_wait(), LONGEST_ESC_WAIT);
        assert!(burst_then(200).is_in_burst());
        assert!(!burst_then(1000).is_in_burst());
    }
}
