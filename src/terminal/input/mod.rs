//! The thread that reads crossterm's events.

mod convert;
mod split;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event as CrosstermEvent};

use self::split::SequenceJoiner;
use super::queue::{EventSender, LoopEvent};
use crate::ui::Event;

/// How long after an Esc the rest of a sequence may come. The Esc key takes effect this much later.
const ESC_WAIT: Duration = Duration::from_millis(15);
/// The same in a burst, which is cut wherever a buffer fills and then waits for its sender.
const ESC_WAIT_IN_BURST: Duration = Duration::from_secs(1);
/// So many events in a row, each within [`BURST_GAP`] of the last, come from no hand.
const BURST_LENGTH: usize = 32;
const BURST_GAP: Duration = Duration::from_millis(2);

/// Nobody waits for the thread's end, as it is blocked in a read until the process exits.
pub fn spawn_reader(sender: EventSender) {
    thread::spawn(move || {
        _ = read_events(&sender);
        sender.send(Event::Quit);
    });
}

/// Returns only when the terminal fails.
fn read_events(sender: &EventSender) -> io::Result<()> {
    let mut joiner = SequenceJoiner::default();
    let mut burst_length = 0;
    loop {
        let esc_wait = if burst_length < BURST_LENGTH { ESC_WAIT } else { ESC_WAIT_IN_BURST };
        let started = Instant::now();
        let events = if joiner.holds_esc() && !event::poll(esc_wait)? {
            joiner.release_esc()
        } else {
            match event::read()? {
                CrosstermEvent::Resize(..) => {
                    sender.send(LoopEvent::Resized);
                    continue;
                }
                event => joiner.push(event),
            }
        };
        burst_length = if started.elapsed() < BURST_GAP { burst_length + 1 } else { 0 };
        events.into_iter().for_each(|event| sender.send(event));
    }
}
