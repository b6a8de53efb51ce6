//! Slowing down a guest who sends too much.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::{Instant, Sleep, sleep_until};

/// How much may come at once, as the time that it would take at the steady rate.
const BURST: Duration = Duration::from_secs(2);

pub struct Rate {
    time_for_one: Duration,
    /// When all that has come would have come at the steady rate.
    busy_until: Instant,
}

impl Rate {
    pub fn new(a_second: u32) -> Self {
        Self { time_for_one: Duration::from_secs(1) / a_second, busy_until: Instant::now() }
    }

    /// Counts what has come at `now`. Returns until when more must wait, if it must.
    pub fn count(&mut self, amount: u32, now: Instant) -> Option<Instant> {
        self.busy_until = self.busy_until.max(now) + self.time_for_one * amount;
        (self.busy_until > now + BURST).then(|| self.busy_until - BURST)
    }

    pub async fn pace(&mut self, amount: u32) {
        if let Some(time) = self.count(amount, Instant::now()) {
            sleep_until(time).await;
        }
    }
}

/// A reader that keeps to a rate in bytes. What it does not read stays with the sender.
pub struct Throttled<R> {
    inner: R,
    rate: Rate,
    wait: Option<Pin<Box<Sleep>>>,
}

impl<R> Throttled<R> {
    pub fn new(inner: R, bytes_a_second: u32) -> Self {
        Self { inner, rate: Rate::new(bytes_a_second), wait: None }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Throttled<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(wait) = &mut self.wait {
            ready!(wait.as_mut().poll(context));
            self.wait = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.inner).poll_read(context, buffer))?;
        let read = (buffer.filled().len() - before) as u32;
        self.wait = self.rate.count(read, Instant::now()).map(|time| Box::pin(sleep_until(time)));
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_seconds_worth_passes_at_once_and_the_rest_at_the_rate() {
        let (mut rate, start) = (Rate::new(100), Instant::now() + Duration::from_secs(1));
        assert_eq!(rate.count(200, start), None);
        assert_eq!(rate.count(50, start), Some(start + Duration::from_millis(500)));
        // A long rest saves up no more than that.
        let later = start + Duration::from_secs(3600);
        assert_eq!(rate.count(201, later), Some(later + Duration::from_millis(10)));
    }
}
