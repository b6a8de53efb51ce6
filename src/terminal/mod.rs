//! Running the app in this process's terminal, or in a guest's.
//!
//! Threads for input, signals and long work all send to one [`EventQueue`]. The event loop sleeps on it
//! until the app's next deadline, handles everything that has come, and draws once.

mod backend;
mod background;
mod event_loop;
mod input;
mod modes;
mod panics;
mod queue;
mod remote;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, BufWriter, IsTerminal};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use self::backend::CompatibleBackend;
use self::event_loop::{EventLoop, LoopEnd};
pub use self::input::RemoteInput;
use self::modes::{TerminalModes, TerminalOutput};
pub use self::panics::contain_panics;
pub use self::queue::EventQueue;
pub use self::remote::{RemoteControl, RemoteTerminal};
use crate::app::{App, ExitReport};
use crate::ui::theme::Capabilities;
use crate::ui::{BoxedScreen, Services};

/// Enough for most frames to leave in one write.
const OUTPUT_BUFFER: usize = 64 << 10;

/// Runs the app until it ends. Games are saved before the terminal is restored, as it may be gone.
/// After a panic their last snapshots stand, since dropping the app writes those.
pub fn run(services: Services, first: Option<BoxedScreen>, queue: EventQueue) -> io::Result<ExitReport> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other(
            "this command needs a terminal, and its input or output is not one; a game with --plain needs none",
        ));
    }
    let capabilities = Capabilities::detect(|name| std::env::var(name).ok());
    let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, TerminalOutput));
    // `Terminal` prints a failure in its `Drop`, which panics if the terminal is gone. Being declared
    // before `modes`, it is dropped after them, when `TerminalOutput` can no longer fail.
    let mut terminal = Terminal::new(CompatibleBackend::new(backend, capabilities.depth))?;
    #[cfg(unix)]
    signals::watch(&queue.sender())?;
    let mut modes = TerminalModes::new(queue.sender())?;
    background::ask(&queue.sender());
    input::spawn_reader(queue.sender());

    let mut app = App::new(services, capabilities, terminal.size()?, first);
    let end = EventLoop::new(&mut app, &mut terminal, Some(&mut modes), queue).run();
    let exit_report = app.close();
    match end {
        Ok(LoopEnd::ThreadPanicked) => {
            Err(io::Error::other("stopped by the fault above; your games are saved"))
        }
        // An error means that the terminal is gone, which is a way out like any other.
        Ok(LoopEnd::AppClosed) | Err(_) => Ok(exit_report),
    }
}
