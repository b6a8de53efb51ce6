//! Someone at the keyboard.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::workers::ManualWorkers;
use super::{Home, styled_text_of, text_of};
use crate::app::{App, TerminalCommand};
use crate::arcade::{Record, Rules, Save, Session};
use crate::store;
use crate::ui::{BoxedScreen, Button, Event, Key, Mouse, MouseKind, Services, columns};

/// Drives the app as the event loop does. No time passes unless it waits. Jobs run after each event unless
/// they are held, and the app is woken only if a job or a deadline asks for it.
pub struct Player {
    pub app: App,
    pub home: Home,
    now: Duration,
    terminal: Terminal<TestBackend>,
    /// The last frame.
    buffer: Buffer,
    workers: ManualWorkers,
    holds_jobs: bool,
}

impl Player {
    /// [`Home::play`] in a new home.
    pub fn new(command: &str) -> Self {
        Home::new().play(command)
    }

    pub(super) fn start(
        home: Home,
        services: Services,
        workers: ManualWorkers,
        first: Option<BoxedScreen>,
    ) -> Self {
        Self::of(App::new(services, home.capabilities, Size::new(80, 24), first), home, workers)
    }

    pub(super) fn of(app: App, home: Home, workers: ManualWorkers) -> Self {
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut player = Self {
            app,
            home,
            now: Duration::ZERO,
            terminal,
            buffer: Buffer::default(),
            workers,
            holds_jobs: true,
        };
        player.draw();
        player
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.burst([event])
    }

    /// Sends events with no frame between them.
    pub fn burst(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        for event in events {
            if let Event::Resize(size) = event {
                self.terminal.backend_mut().resize(size.width, size.height);
            }
            self.app.handle(event, self.now);
        }
        while !self.holds_jobs && self.waiting_jobs() > 0 {
            self.run_job();
        }
        self.draw()
    }

    /// Leaves jobs waiting from now on, as if they were slow.
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.holds_jobs = true;
        self
    }

    /// Runs the jobs that are waiting, and later ones as they come.
    pub fn release_jobs(&mut self) -> &mut Self {
        self.holds_jobs = false;
        self.burst([])
    }

    /// The jobs that have not run yet, cancelled ones included.
    pub fn waiting_jobs(&self) -> usize {
        self.workers.waiting()
    }

    /// Runs the oldest job that is waiting.
    pub fn finish_job(&mut self) -> &mut Self {
        self.run_job();
        self.draw()
    }

    fn run_job(&mut self) {
        if self.workers.run_next() {
            self.app.handle(Event::Wake, self.now);
        }
    }

    fn draw(&mut self) -> &mut Self {
        if self.app.needs_render() {
            let frame = self.terminal.draw(|frame| frame.render_widget(&mut self.app, frame.area())).unwrap();
            self.buffer.clone_from(frame.buffer);
        }
        self.app.after_frame();
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    pub fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |player, key| player.key(*key))
    }

    /// Types text, with `\n` for Enter.
    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, character| {
            player.key(if character == '\n' { Key::Enter } else { Key::Char(character) })
        })
    }

    pub fn mouse(&mut self, kind: MouseKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(Mouse { kind, at }))
    }

    /// A second click on the same target is a double click unless the player waits in between.
    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.mouse(MouseKind::Press(Button::Left), at).mouse(MouseKind::Release, at)
    }

    /// Clicks the last place that shows a text.
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    /// Lets time pass, waking the app whenever it asks.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while self.now < end && !self.app.is_over() {
            let due = self.app.deadline().unwrap_or(end);
            // Effects would be drawn thirty times a second, which no test needs.
            self.now = due.max(self.now + Duration::from_millis(100)).min(end);
            self.send(Event::Wake);
        }
        self
    }

    /// Lets time pass with no event, as when the machine sleeps.
    pub fn sleep(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self
    }

    /// Quits, and leaves the home for another run.
    pub fn close(self) -> Home {
        self.app.close();
        self.home
    }

    /// Quits, and starts again in the same home.
    pub fn restart(self, command: &str) -> Self {
        self.close().play(command)
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The characters on the screen.
    pub fn screen(&self) -> String {
        text_of(&self.buffer)
    }

    /// The characters and their styles, for a snapshot.
    pub fn styled_screen(&self) -> String {
        styled_text_of(&self.buffer)
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} is on the screen:\n{}", self.screen());
        self
    }

    /// The middle of the last place that shows a text.
    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let place = |(line, y): (&str, u16)| {
            Some(Position::new(columns(&line[..line.rfind(text)?]) + columns(text) / 2, y))
        };
        let found = screen.split('\n').zip(0..).filter_map(place).last();
        found.unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"))
    }

    pub fn terminal_commands(&mut self) -> Vec<TerminalCommand> {
        self.app.take_terminal_commands()
    }

    /// Every finished game, as it is stored.
    pub fn records(&mut self) -> Vec<Record> {
        self.app.flush();
        store::results(&self.home.paths()).unwrap().0
    }

    /// The snapshot of the top game.
    pub fn snapshot(&self) -> Option<Save> {
        self.app.snapshots().pop()
    }

    /// The top game, as it would be resumed.
    pub fn session<G: Rules>(&self) -> Session<G> {
        Session::from_save::<serde_json::Value>(&self.snapshot().expect("no game is being saved")).unwrap().0
    }
}
