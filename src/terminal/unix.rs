//! Input and signals on Unix.
//!
//! One `poll` waits for the terminal and for a socket that signals and other threads write to. It sees a
//! terminal that hangs up, on which crossterm's reader would spin, and it needs no second thread.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::{process, stdio, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

use super::Signal;
use super::decoder::Decoder;
use crate::ui::Event;

/// Asks for the background colour. The answer comes as input, so start-up does not wait for it.
pub const GREETING: &[u8] = b"\x1b]11;?\x1b\\";

/// Wakes the event loop from another thread.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<UnixStream>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(mut socket) = self.0.get() {
            // A full socket means that the loop is about to wake anyway.
            _ = socket.write(&[0]);
        }
    }
}

pub struct Source {
    bell: UnixStream,
    decoder: Decoder,
    /// When to stop waiting for the rest of a sequence.
    give_up: Option<Instant>,
    quit: Arc<AtomicBool>,
    resized: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl Source {
    pub fn new(waker: &Waker) -> io::Result<Self> {
        let (bell, rope) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        rope.set_nonblocking(true)?;
        let flag = |signals: &[i32]| -> io::Result<Arc<AtomicBool>> {
            let flag = Arc::default();
            for &signal in signals {
                signal_hook::flag::register(signal, Arc::clone(&flag))?;
                signal_hook::low_level::pipe::register(signal, rope.try_clone()?)?;
            }
            Ok(flag)
        };
        let (quit, resized) = (flag(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM])?, flag(&[SIGWINCH])?);
        let (stop, continued) = (flag(&[SIGTSTP])?, flag(&[SIGCONT])?);
        waker.0.get_or_init(|| rope);
        Ok(Self { bell, decoder: Decoder::default(), give_up: None, quit, resized, stop, continued })
    }

    /// Sleeps until something happens or the time is up, and returns all that is waiting.
    pub fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Signal>> {
        let patience = self.give_up.map(|end| end.saturating_duration_since(Instant::now()));
        let limit = patience.into_iter().chain(timeout).min().and_then(|limit| limit.try_into().ok());
        let mut watched =
            [PollFd::from_borrowed_fd(stdio::stdin(), PollFlags::IN), PollFd::new(&self.bell, PollFlags::IN)];
        let timed_out = match poll(&mut watched, limit.as_ref()) {
            Ok(ready) => ready == 0,
            Err(Errno::INTR) => return Ok(Vec::new()),
            Err(error) => return Err(error.into()),
        };
        let [has_input, was_rung] = watched.map(|watched| !watched.revents().is_empty());
        while was_rung && self.bell.read(&mut [0; 64]).is_ok_and(|count| count > 0) {}
        if self.quit.load(SeqCst) {
            return Ok(vec![Signal::Event(Event::Quit)]);
        }
        let mut signals = self.raised();
        // Input waits while a signal is seen to: after a stop, the terminal must be raw before it is read.
        let mut events = if has_input && signals.is_empty() { self.read() } else { Vec::new() };
        if !has_input && self.give_up.take_if(|end| *end <= Instant::now()).is_some() {
            events = self.decoder.give_up();
        }
        signals.extend(
            events.into_iter().chain((was_rung || timed_out).then_some(Event::Wake)).map(Signal::Event),
        );
        Ok(signals)
    }

    fn read(&mut self) -> Vec<Event> {
        let mut buffer = [0; 4096];
        let events = match rustix::io::read(stdio::stdin(), &mut buffer) {
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            Ok(0) | Err(_) => vec![Event::Quit],
            Ok(count) => self.decoder.feed(&buffer[..count]),
        };
        self.give_up = self.decoder.patience().map(|patience| Instant::now() + patience);
        events
    }

    /// What signals have asked for since the last call.
    fn raised(&self) -> Vec<Signal> {
        let mut signals = Vec::new();
        let continued = self.continued.swap(false, SeqCst);
        if continued {
            signals.extend([Signal::Continued, Signal::Event(Event::Away)]);
        }
        if self.resized.swap(false, SeqCst) || continued {
            signals.push(Signal::Event(Event::Resize(size())));
        }
        signals.extend(self.stop.swap(false, SeqCst).then_some(Signal::Stop));
        signals
    }
}

/// A terminal that does not know its size, such as a serial line, counts as 80x24.
pub fn size() -> Size {
    let known = termios::tcgetwinsize(stdio::stdout()).ok().filter(|size| size.ws_col > 0 && size.ws_row > 0);
    known.map_or(Size::new(80, 24), |size| Size::new(size.ws_col.min(2000), size.ws_row.min(1000)))
}

/// Writes without the standard library's line buffer, so that a frame leaves in one piece.
pub fn write(mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match rustix::io::write(stdio::stdout(), bytes) {
            Ok(count) => bytes = &bytes[count..],
            Err(Errno::INTR) => {}
            // Another program has left the terminal non-blocking.
            Err(Errno::AGAIN) => {
                _ = poll(&mut [PollFd::from_borrowed_fd(stdio::stdout(), PollFlags::OUT)], None);
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

pub fn capture_mouse(on: bool) -> io::Result<()> {
    write(if on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l"
    })
}

/// Drops what is unread, such as mouse reports, which the shell would show at its prompt.
pub fn discard_input() {
    _ = termios::tcflush(stdio::stdin(), termios::QueueSelector::IFlush);
}

/// Whether a shell with job control has given this process a group of its own. Without one, nothing
/// could bring a stopped game back.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. Returns when it goes on.
pub fn suspend() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::STOP)?)
}
