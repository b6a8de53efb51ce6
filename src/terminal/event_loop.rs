//! The event loop: draw, wait, handle.

use std::io;
use std::time::{Duration, Instant, SystemTime};

use crossterm::clipboard::CopyToClipboard;
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::Backend;

use super::modes::TerminalModes;
use super::queue::{EventQueue, LoopEvent};
use crate::app::{App, TerminalCommand};
use crate::ui::Event;

const BELL: char = '\x07';

pub enum LoopEnd {
    AppClosed,
    ThreadPanicked,
}

pub struct EventLoop<'a, B: Backend> {
    app: &'a mut App,
    terminal: &'a mut Terminal<B>,
    /// A guest's terminal has none: its modes are set once, and it is never suspended.
    modes: Option<&'a mut TerminalModes>,
    queue: EventQueue,
    /// The app counts its time from here.
    start: Instant,
    /// Whether the terminal may show something other than the last frame.
    needs_clear: bool,
}

impl<'a, B: Backend<Error = io::Error> + io::Write> EventLoop<'a, B> {
    pub fn new(
        app: &'a mut App,
        terminal: &'a mut Terminal<B>,
        modes: Option<&'a mut TerminalModes>,
        queue: EventQueue,
    ) -> Self {
        Self { app, terminal, modes, queue, start: Instant::now(), needs_clear: true }
    }

    pub fn run(mut self) -> io::Result<LoopEnd> {
        let mut last_wake = Clocks::now();
        while !self.app.is_over() {
            if let Some(modes) = &mut self.modes {
                modes.capture_mouse(self.app.wants_mouse())?;
            }
            if self.needs_clear || self.app.needs_render() {
                self.draw()?;
            }
            self.app.after_frame();

            let events = self.queue.wait(self.app.deadline().map(|deadline| self.start + deadline));
            let wake = Clocks::now();
            if wake.has_slept_since(last_wake) {
                self.send(Event::Away, last_wake.monotonic);
            }
            last_wake = wake;
            for (event, time) in events {
                match event {
                    LoopEvent::App(event) => self.send(event, time),
                    LoopEvent::Resized => self.resize(time)?,
                    #[cfg(unix)]
                    LoopEvent::StopRequested => {
                        self.send(Event::Away, time);
                        self.suspend()?;
                    }
                    #[cfg(unix)]
                    LoopEvent::Continued => self.resume(time)?,
                    LoopEvent::ThreadPanicked => return Ok(LoopEnd::ThreadPanicked),
                }
            }
            for command in self.app.take_terminal_commands() {
                self.carry_out(command)?;
            }
        }
        Ok(LoopEnd::AppClosed)
    }

    fn draw(&mut self) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        if std::mem::take(&mut self.needs_clear) {
            // `Terminal::clear` would ask where the cursor is, and the input thread holds up the answer.
            self.terminal.resize(self.terminal.size()?.into())?;
        }
        self.terminal.draw(|frame| frame.render_widget(&mut *self.app, frame.area()))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }

    fn send(&mut self, event: Event, time: Instant) {
        self.app.handle(event, time.saturating_duration_since(self.start));
    }

    /// A window that has shrunk and grown back has the same size, but has lost part of the picture.
    fn resize(&mut self, time: Instant) -> io::Result<()> {
        self.needs_clear = true;
        self.send(Event::Resize(self.terminal.size()?), time);
        Ok(())
    }

    fn carry_out(&mut self, command: TerminalCommand) -> io::Result<()> {
        let output = self.terminal.backend_mut();
        match command {
            TerminalCommand::Bell => execute!(output, Print(BELL)),
            TerminalCommand::Copy(text) => execute!(output, CopyToClipboard::to_clipboard_from(text)),
            TerminalCommand::Suspend => self.suspend(),
        }
    }

    /// Hands the terminal to the shell, until [`LoopEvent::Continued`]. Without job control, as on
    /// Windows, the app has only paused.
    fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if let Some(modes) = &mut self.modes
            && super::signals::has_job_control()
            && !self.app.is_over()
        {
            self.app.flush();
            modes.restore();
            super::signals::stop_job()?;
        }
        Ok(())
    }

    #[cfg(unix)]
    fn resume(&mut self, time: Instant) -> io::Result<()> {
        if let Some(modes) = &mut self.modes
            && !self.app.is_over()
        {
            modes.enable()?;
            self.send(Event::Away, time);
            self.resize(time)?;
        }
        Ok(())
    }
}

/// One moment on both of the system's clocks.
#[derive(Clone, Copy)]
struct Clocks {
    monotonic: Instant,
    wall: SystemTime,
}

impl Clocks {
    fn now() -> Self {
        Self { monotonic: Instant::now(), wall: SystemTime::now() }
    }

    /// The monotonic clock may stand still while the machine sleeps. The wall clock runs on.
    fn has_slept_since(self, earlier: Self) -> bool {
        const SHORTEST_SLEEP: Duration = Duration::from_secs(2);
        let awake = self.monotonic - earlier.monotonic;
        self.wall.duration_since(earlier.wall).is_ok_and(|passed| passed > awake + SHORTEST_SLEEP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_clock_that_has_run_ahead_shows_a_sleep() {
        let before = Clocks::now();
        let after = |awake, passed| Clocks {
            monotonic: before.monotonic + Duration::from_secs(awake),
            wall: before.wall + Duration::from_secs(passed),
        };
        assert!(after(1, 60).has_slept_since(before));
        assert!(!after(60, 61).has_slept_since(before));
        assert!(!after(60, 0).has_slept_since(before));
    }
}
