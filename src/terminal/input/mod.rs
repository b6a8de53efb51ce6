//! The thread that reads crossterm's events, and the reading of a guest's.

mod burst;
mod convert;
mod layouts;
mod remote;
mod split;
#[cfg(test)]
mod tests;

use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event as CrosstermEvent};

use self::burst::BurstMeter;
pub use self::remote::RemoteInput;
use self::split::SequenceJoiner;
use super::queue::{EventSender, LoopEvent};
use crate::ui::Event;

/// Nobody waits for the thread's end, as it is blocked in a read until the process exits.
pub fn spawn_reader(sender: EventSender) {
    thread::spawn(move || {
        _ = read_events(&sender);
        sender.send(Event::Quit);
    });
}

/// Returns only when the terminal fails.
fn read_events(sender: &EventSender) -> io::Result<()> {
    let (mut joiner, mut burst) = (SequenceJoiner::default(), BurstMeter::default());
    loop {
        let started = Instant::now();
        let events = match joiner.patience(burst) {
            Some(patience) if !event::poll(patience)? => joiner.give_up(),
            _ => match event::read()? {
                CrosstermEvent::Resize(..) => {
                    sender.send(LoopEvent::Resized);
                    continue;
                }
                event => joiner.push(event, burst),
            },
        };
        burst.count_event(started.elapsed());
        events.into_iter().for_each(|event| sender.send(event));
    }
}
