//! Taking and restoring the terminal, and the one event loop.

#[cfg(unix)]
mod decoder;
mod session;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant, SystemTime};

use self::session::Session;
use self::system::Source;
pub use self::system::Waker;
use crate::app::{App, ExitReport, TerminalCommand};
use crate::ui::theme::Capabilities;
use crate::ui::{BoxedScreen, Event, Services};

/// The monotonic clock may stand still while the machine sleeps. A wall clock that has run this much
/// further gives the sleep away.
const SLEEP: Duration = Duration::from_secs(2);

/// What the system has to report.
enum Signal {
    Event(Event),
    /// Something outside has asked the program to stop as Ctrl-Z does.
    #[cfg(unix)]
    Stop,
    /// The process was stopped, so the terminal may be in any state.
    #[cfg(unix)]
    Continued,
}

/// Runs the app until it ends. Games are saved before the terminal is given back, as it may be gone.
/// After a panic their last snapshots stand, since dropping the app writes those.
pub fn run(services: Services, first: Option<BoxedScreen>, waker: &Waker) -> io::Result<ExitReport> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other("this command needs a terminal, and its input or output is not one"));
    }
    let mut source = Source::new(waker)?;
    let mut session = Session::begin(waker)?;
    let capabilities = Capabilities::detect(|name| std::env::var(name).ok());
    let mut app = App::new(services, capabilities, system::size(), first);
    // An error means that the terminal is gone, which is a way out like any other.
    _ = event_loop(&mut app, &mut session, &mut source);
    let exit_report = app.close();
    if session.is_broken() {
        return Err(io::Error::other("stopped by the fault above; your games are saved"));
    }
    Ok(exit_report)
}

fn event_loop(app: &mut App, session: &mut Session, source: &mut Source) -> io::Result<()> {
    let start = Instant::now();
    let mut last = (start, SystemTime::now());
    let mut terminal = std::mem::ManuallyDrop::new(ratatui::Terminal::new(
        ratatui::backend::CrosstermBackend::new(io::BufWriter::with_capacity(1 << 16, io::stdout())),
    )?);
    crossterm::style::force_color_output(true);
    while !app.is_over() && !session.is_broken() {
        session.set_mouse(app.wants_mouse())?;
        if app.needs_render() {
            terminal.draw(|frame| frame.render_widget(&mut *app, frame.area()))?;
        }
        app.after_frame();
        let signals = source.wait(app.deadline().map(|deadline| deadline.saturating_sub(start.elapsed())))?;
        let now = (Instant::now(), SystemTime::now());
        if now.1.duration_since(last.1).is_ok_and(|wall| wall > now.0 - last.0 + SLEEP) {
            app.handle(Event::Away, last.0 - start);
        }
        last = now;
        for signal in signals {
            match signal {
                Signal::Event(event) => {
                    if matches!(event, Event::Resize(_)) {
                        let area = terminal.size()?.into();
                        terminal.resize(area)?;
                    }
                    app.handle(event, now.0 - start);
                }
                #[cfg(unix)]
                Signal::Stop => {
                    app.handle(Event::Away, now.0 - start);
                    suspend(app, session)?;
                }
                #[cfg(unix)]
                Signal::Continued => session.take()?,
            }
        }
        for order in app.take_terminal_commands() {
            match order {
                TerminalCommand::Bell => session.write(b"\x07")?,
                TerminalCommand::Copy(text) => session.copy(&text)?,
                TerminalCommand::Suspend => suspend(app, session)?,
            }
        }
    }
    Ok(())
}

/// Hands the terminal to the shell. It is taken again when the system reports that the process goes on.
fn suspend(app: &mut App, session: &mut Session) -> io::Result<()> {
    if system::can_suspend() && !app.is_over() {
        app.flush();
        session.release();
        system::suspend()?;
    }
    Ok(())
}
