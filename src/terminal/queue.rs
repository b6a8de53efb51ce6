//! The one channel on which the event loop hears of everything.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::ui::Event;

/// The most that is handled between two frames, so that endless input cannot stop the drawing.
const LARGEST_BATCH: usize = 4096;

/// What another thread has to tell the event loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoopEvent {
    App(Event),
    Resized,
    /// Something outside has asked the program to stop as Ctrl-Z does.
    #[cfg(unix)]
    StopRequested,
    /// The process was stopped, so the terminal may be in any state.
    #[cfg(unix)]
    Continued,
    ThreadPanicked,
}

impl From<Event> for LoopEvent {
    fn from(event: Event) -> Self {
        Self::App(event)
    }
}

/// Events with the times at which they came. Those times, and not the speed of drawing, decide what is
/// a double click.
pub struct EventQueue {
    sender: EventSender,
    receiver: Receiver<(LoopEvent, Instant)>,
}

impl Default for EventQueue {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender: EventSender { sender, waiting: Arc::default() }, receiver }
    }
}

impl EventQueue {
    /// A function with which any thread can wake the event loop.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender();
        move || sender.send(Event::Wake)
    }

    pub(super) fn sender(&self) -> EventSender {
        self.sender.clone()
    }

    /// Sleeps until there is an event, and returns all that are waiting. A deadline that passes first
    /// is an [`Event::Wake`].
    pub(super) fn wait(&self, deadline: Option<Instant>) -> Vec<(LoopEvent, Instant)> {
        let timeout = deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        let first =
            self.receiver.recv_timeout(timeout).unwrap_or_else(|_| (Event::Wake.into(), Instant::now()));
        let batch: Vec<_> =
            std::iter::once(first).chain(self.receiver.try_iter()).take(LARGEST_BATCH).collect();
        _ = self
            .sender
            .waiting
            .fetch_update(Relaxed, Relaxed, |count| Some(count.saturating_sub(batch.len())));
        batch
    }
}

#[derive(Clone)]
pub struct EventSender {
    sender: Sender<(LoopEvent, Instant)>,
    /// About how many events are in the queue.
    waiting: Arc<AtomicUsize>,
}

impl EventSender {
    /// Does nothing once the event loop has ended.
    pub fn send(&self, event: impl Into<LoopEvent>) {
        self.waiting.fetch_add(1, Relaxed);
        _ = self.sender.send((event.into(), Instant::now()));
    }

    /// Whether the event loop is a whole batch behind.
    pub fn is_behind(&self) -> bool {
        self.waiting.load(Relaxed) >= LARGEST_BATCH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn events(queue: &EventQueue, deadline: Option<Instant>) -> Vec<LoopEvent> {
        queue.wait(deadline).into_iter().map(|(event, _)| event).collect()
    }

    #[test]
    fn a_wake_up_that_comes_before_the_wait_is_not_lost() {
        let queue = EventQueue::default();
        queue.sender().send(LoopEvent::Resized);
        std::thread::spawn(queue.waker()).join().unwrap();
        assert_eq!(events(&queue, None), [LoopEvent::Resized, Event::Wake.into()]);
    }

    #[test]
    fn a_deadline_that_passes_is_a_wake_up() {
        assert_eq!(events(&EventQueue::default(), Some(Instant::now())), [Event::Wake.into()]);
    }

    #[test]
    fn a_flood_comes_in_batches_and_loses_nothing() {
        let queue = EventQueue::default();
        (0..=LARGEST_BATCH).for_each(|_| queue.sender().send(Event::Away));
        assert_eq!([queue.wait(None).len(), queue.wait(None).len()], [LARGEST_BATCH, 1]);
    }
}
