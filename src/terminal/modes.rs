//! Switching the terminal's modes on, and restoring them however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use std::{panic, thread};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::queue::{EventSender, LoopEvent};

/// ECMA-48's bidirectional support mode. In explicit mode a terminal draws cells in the order given, where
/// it would otherwise turn a row of Hebrew tiles round. Terminals without the mode ignore both.
const EXPLICIT_BIDI: Print<&str> = Print("\x1b[8l");
const IMPLICIT_BIDI: Print<&str> = Print("\x1b[8h");

/// Whether the modes are on. It is global because the panic hook must know.
static ENABLED: AtomicBool = AtomicBool::new(false);

/// Raw mode, the alternate screen and the rest, until this is dropped or a thread panics that does not
/// contain its panics.
pub struct TerminalModes {
    captures_mouse: bool,
}

impl TerminalModes {
    pub fn new(sender: EventSender) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Its report would land in the middle of this terminal's picture.
            if super::panics::is_contained() {
                return;
            }
            restore();
            report(panic);
            sender.send(LoopEvent::ThreadPanicked);
        }));
        let mut modes = Self { captures_mouse: false };
        modes.enable()?;
        Ok(modes)
    }

    /// Switches on every mode but the mouse, whatever state the terminal is in.
    pub fn enable(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        ENABLED.store(true, SeqCst);
        self.captures_mouse = false;
        take_screen(&mut TerminalOutput)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.captures_mouse, wanted), wanted) {
            (false, true) => execute!(TerminalOutput, EnableMouseCapture),
            (true, false) => execute!(TerminalOutput, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn restore(&mut self) {
        restore();
    }
}

impl Drop for TerminalModes {
    fn drop(&mut self) {
        self.restore();
    }
}

/// Switches on every mode that an escape sequence sets, except the mouse.
pub fn take_screen(output: &mut impl Write) -> io::Result<()> {
    execute!(
        output,
        EnterAlternateScreen,
        Hide,
        DisableLineWrap,
        EXPLICIT_BIDI,
        EnableFocusChange,
        EnableBracketedPaste
    )
}

/// Errors are ignored: a terminal that fails here is gone.
pub fn give_screen_back(output: &mut impl Write) {
    // On Windows this one fails if the mouse was never captured.
    _ = execute!(output, DisableMouseCapture);
    _ = execute!(
        output,
        DisableBracketedPaste,
        DisableFocusChange,
        EnableLineWrap,
        IMPLICIT_BIDI,
        ResetColor,
        // Without an alternate screen, as in GNU Screen, the picture would stay under the prompt.
        MoveTo(0, 0),
        Clear(ClearType::FromCursorDown),
        Show,
        LeaveAlternateScreen
    );
}

fn restore() {
    // The lock keeps out the rest of a frame that another thread is writing.
    let _stdout = io::stdout().lock();
    if !ENABLED.load(SeqCst) {
        return;
    }
    give_screen_back(&mut TerminalOutput);
    ENABLED.store(false, SeqCst);
    // The shell would show unread mouse reports at its prompt.
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    _ = terminal::disable_raw_mode();
}

/// Standard output while the modes are on. At other times it discards what is written, so that no frame
/// lands on the shell's screen or on a panic's report.
pub struct TerminalOutput;

impl Write for TerminalOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stdout = io::stdout().lock();
        if ENABLED.load(SeqCst) { retry_while_full(|| stdout.write(bytes)) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        if ENABLED.load(SeqCst) { retry_while_full(|| stdout.flush()) } else { Ok(()) }
    }
}

/// Another program may have left the terminal non-blocking.
fn retry_while_full<T>(mut write: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match write() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(1));
            }
            result => return result,
        }
    }
}
