//! The terminal's modes, borrowed and given back.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{io, panic};

use crossterm::clipboard::CopyToClipboard;
use crossterm::{Command, terminal};

use super::{Waker, system};

/// The alternate screen, no cursor, no wrapping, focus reports and bracketed paste.
const TAKE: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h";
const GIVE_BACK: &[u8] = b"\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

/// Whether the terminal is ours. It is global because the panic hook must know.
static TAKEN: AtomicBool = AtomicBool::new(false);

static PANICKED: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped, or any thread panics.
pub struct Session {
    mouse: bool,
}

impl Session {
    pub fn begin(waker: &Waker) -> io::Result<Self> {
        let (report, waker) = (panic::take_hook(), waker.clone());
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            PANICKED.store(true, SeqCst);
            waker.wake();
        }));
        let mut session = Self { mouse: false };
        session.take()?;
        session.write(system::GREETING)?;
        Ok(session)
    }

    /// Sets every mode, whatever state the terminal is in.
    pub fn take(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        TAKEN.store(true, SeqCst);
        self.mouse = false;
        self.write(TAKE)
    }

    /// Whether a panic on another thread has given the terminal back for good.
    pub fn is_broken(&self) -> bool {
        PANICKED.load(SeqCst)
    }

    pub fn release(&mut self) {
        give_back();
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if wanted != self.mouse && TAKEN.load(SeqCst) {
            self.mouse = wanted;
            system::capture_mouse(wanted)?;
        }
        Ok(())
    }

    /// Nothing is written while the terminal is the shell's.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if TAKEN.load(SeqCst) && !bytes.is_empty() { system::write(bytes) } else { Ok(()) }
    }

    /// Asks the terminal to put text on the clipboard. It may decline silently.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        let mut sequence = String::new();
        CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence).map_err(io::Error::other)?;
        self.write(sequence.as_bytes())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        give_back();
        #[cfg(unix)]
        system::discard_input();
    }
}

/// Errors are ignored: a terminal that fails here is gone.
fn give_back() {
    if TAKEN.swap(false, SeqCst) {
        _ = system::capture_mouse(false);
        _ = system::write(GIVE_BACK);
        _ = terminal::disable_raw_mode();
    }
}
