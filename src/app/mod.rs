//! The arcade as a machine that takes events and renders as one widget. It knows no terminal.

mod bars;
mod dispatch;
mod frame;
mod pointer;
mod screens;
mod stack;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Size;

use self::frame::FrameState;
use self::pointer::Pointer;
use self::stack::Stack;
use crate::arcade::{Field, Settings, options};
use crate::games;
use crate::ui::theme::{self, Capabilities};
use crate::ui::{BoxedScreen, Event, Message, Role, Services, Theme};

/// A longer silence in a timed game means that the machine slept or the process was stopped.
const LONGEST_TICK: Duration = Duration::from_secs(2);
/// The memo that spares a light terminal a dark first frame.
const LIGHT_TERMINAL: &str = "light-terminal";

/// Every setting, in the order of the config file.
pub fn fields() -> Vec<Field> {
    let games = games::ALL.iter().flat_map(|game| game.fields());
    games.chain(options::FIELDS).copied().chain(theme::colour_fields()).collect()
}

/// What the app wants of the terminal, besides showing its frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalCommand {
    Bell,
    Copy(String),
    Suspend,
}

/// What is left to print once the terminal is given back.
#[derive(Debug, Default)]
pub struct ExitReport {
    pub shared: Vec<String>,
    /// Those that the player has not read.
    pub warnings: Vec<String>,
}

pub struct App {
    services: Services,
    stack: Stack,
    capabilities: Capabilities,
    theme: Theme,
    /// The settings that the theme was made from.
    theme_settings: Settings,
    size: Size,
    frame: FrameState,
    pointer: Pointer,
    /// Input is ignored until then.
    guard: Duration,
    /// It was started for one game, so leaving that game ends it.
    direct: bool,
    has_drawn: bool,
    terminal_commands: Vec<TerminalCommand>,
    exit_report: ExitReport,
}

impl App {
    /// The menu, with the screen that a subcommand asked for above it.
    pub fn new(
        services: Services,
        mut capabilities: Capabilities,
        size: Size,
        first: Option<BoxedScreen>,
    ) -> Self {
        capabilities.light = services.archive.recall(LIGHT_TERMINAL).unwrap_or(capabilities.light);
        let mut app = Self {
            theme: Theme::new(services.settings(), capabilities),
            theme_settings: services.settings().clone(),
            services,
            stack: Stack::default(),
            capabilities,
            size,
            frame: FrameState::default(),
            pointer: Pointer::default(),
            guard: Duration::ZERO,
            direct: first.is_some(),
            has_drawn: false,
            terminal_commands: Vec::new(),
            exit_report: ExitReport::default(),
        };
        app.stack.push(screens::HomeScreen::default().into());
        if first.as_ref().is_none_or(|screen| screen.screen.role() == Role::Popup) {
            app.send_to_top(Message::Shown);
        }
        if let Some(screen) = first {
            app.open(screen);
        }
        app.check_store();
        app
    }

    /// Handles an event that came at `now`, in monotonic time since the start.
    pub fn handle(&mut self, event: Event, now: Duration) {
        if self.is_over() {
            return;
        }
        self.advance(now);
        match event {
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.resize(size),
            Event::Background { light } if light != self.capabilities.light => {
                self.capabilities.light = light;
                self.services.archive.remember(LIGHT_TERMINAL, &light);
                self.restyle();
            }
            Event::Background { .. } => {}
            Event::Away => self.pause_clock(),
            Event::Wake => self.poll_jobs(),
            Event::Quit => self.close_down_to(0),
        }
        self.check_store();
    }

    /// Whether the last screen has closed.
    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        self.services.settings().get(&options::MOUSE)
    }

    pub fn take_terminal_commands(&mut self) -> Vec<TerminalCommand> {
        std::mem::take(&mut self.terminal_commands)
    }

    /// Does what can wait until the player has seen the frame.
    pub fn after_frame(&mut self) {
        self.stack.save_changed(&mut *self.services.archive);
        if !std::mem::replace(&mut self.has_drawn, true) {
            self.services.archive.start_cleanup();
        }
    }

    /// Saves what is open and waits for the disk.
    pub fn close(mut self) -> ExitReport {
        self.close_down_to(0);
        self.services.archive.flush();
        self.check_store();
        self.exit_report
    }

    /// Waits for the disk, before the process is stopped.
    pub fn flush(&mut self) {
        self.after_frame();
        self.services.archive.flush();
    }

    /// The snapshots of the open games, bottom first.
    #[cfg(test)]
    pub fn snapshots(&self) -> Vec<crate::arcade::Save> {
        (0..self.stack.len()).filter_map(|index| self.stack.screen(index).snapshot()).collect()
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
        self.frame.invalidate();
        if !self.fits() {
            self.pause_clock();
        }
    }

    /// Lets time pass for the screens in view.
    fn advance(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.services.now);
        self.services.now += elapsed;
        if self.frame.due.is_some_and(|due| due <= now) {
            self.frame.invalidate();
        }
        if elapsed > LONGEST_TICK && self.stack.is_timed() {
            self.pause_clock();
        } else if self.fits() {
            for index in self.stack.running().into_iter().rev() {
                self.tick(index, elapsed);
            }
        }
    }

    fn tick(&mut self, index: usize, elapsed: Duration) {
        let is_timed = |app: &Self| index < app.stack.len() && app.stack.screen(index).role() == Role::Timed;
        let (was_timed, was_covered) = (is_timed(self), index + 1 < self.stack.len());
        if was_timed {
            self.stack.count_time(index, elapsed);
        }
        self.send(index, Message::Tick(elapsed));
        if was_timed && was_covered && !is_timed(self) {
            // Time ran out under a question about a game that is now over.
            self.close_down_to(index + 1);
        }
    }

    /// Notices changed settings and new warnings.
    fn check_store(&mut self) {
        if self.theme_settings != *self.services.settings() {
            self.restyle();
        }
        for warning in self.services.archive.take_warnings() {
            self.exit_report.warnings.push(warning);
            self.frame.invalidate();
        }
    }

    fn restyle(&mut self) {
        self.theme = Theme::new(self.services.settings(), self.capabilities);
        self.theme_settings = self.services.settings().clone();
        self.frame.invalidate();
    }
}
