//! Someone at the keyboard.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::{Position, Size};
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::app::{self, App, TerminalCommand};
use crate::arcade::{Dice, Record, Save, Seed};
use crate::cli;
use crate::games::{Failure, Launch, Printout};
use crate::store::{self, Paths, Store};
use crate::ui::theme::Capabilities;
use crate::ui::{Button, Calendar, Event, Key, Mouse, MouseKind, Picture, Services, Workers, columns};

/// A home folder, in which the program can be run any number of times.
#[derive(Clone)]
pub struct Home {
    folder: Rc<TempDir>,
    /// Seeded, so that even a test of a random game is the same each time.
    seed_rng: Rc<RefCell<Dice>>,
    pub capabilities: Capabilities,
    pub calendar: Calendar,
}

impl Home {
    pub fn new() -> Self {
        let calendar = Calendar::Fixed("2026-03-14T12:00:00Z".parse().unwrap());
        Self {
            folder: Rc::new(tempfile::tempdir().unwrap()),
            seed_rng: Rc::new(Dice::new(Seed(0)).into()),
            capabilities: Capabilities::FULL,
            calendar,
        }
    }

    /// A home whose config file has this text.
    pub fn with_config(config: &str) -> Self {
        let home = Self::new();
        let (_, path) = home.paths().listed().into_iter().find(|(name, _)| *name == "config").unwrap();
        crate::disk::replace(&path, config.as_bytes()).unwrap();
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn paths(&self) -> Paths {
        Paths::under(self.path())
    }

    /// Writes a file that commands can name as `~/NAME`.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        crate::disk::replace(&self.path().join(name), contents.as_ref()).unwrap();
    }

    pub fn services(&self) -> Services {
        let archive = Box::new(Store::open(self.paths(), &app::fields(), || {}));
        Services {
            archive,
            calendar: self.calendar,
            workers: Workers::Inline,
            now: Duration::ZERO,
            folder: self.path().to_owned(),
            root: self.path().to_owned(),
            seed_rng: self.seed_rng.borrow_mut().fork().into(),
        }
    }

    /// Starts a full-screen command, given without the program's name, at 80x24.
    pub fn play(&self, command: &str) -> Player {
        let mut player = self.launched(command);
        player.send(Event::Wake);
        player
    }

    /// [`Home::play`] up to the first frame, before any event.
    pub fn launched(&self, command: &str) -> Player {
        let mut services = self.services();
        let first = match self.launch(command, &mut services) {
            Ok(None) => None,
            Ok(Some(Launch::Screen(screen))) => Some(screen),
            Ok(Some(Launch::Print(printout))) => panic!("`{command}` printed {printout:?}"),
            Err(failure) => panic!("`{command}` failed: {failure}"),
        };
        let app = App::new(services, self.capabilities, Size::new(80, 24), first);
        Player { app, home: self.clone(), now: Duration::ZERO, picture: Picture::default() }
    }

    /// Runs a game's command that prints or fails.
    pub fn print(&self, command: &str) -> Result<Printout, Failure> {
        match self.launch(command, &mut self.services())? {
            Some(Launch::Print(printout)) => Ok(printout),
            _ => panic!("`{command}` opened a screen"),
        }
    }

    fn launch(&self, command: &str, services: &mut Services) -> Result<Option<Launch>, Failure> {
        let word = |word: &str| word.strip_prefix("~/").map_or(word.into(), |name| self.path().join(name));
        let words = ["tui-games"].into_iter().chain(command.split_whitespace()).map(word);
        cli::launch(&cli::command().try_get_matches_from(words)?, services)
    }
}

/// Drives the app as the event loop does. No time passes unless it waits, and long work is done at once.
pub struct Player {
    pub app: App,
    pub home: Home,
    now: Duration,
    picture: Picture,
}

impl Player {
    /// [`Home::play`] in a new home.
    pub fn new(command: &str) -> Self {
        Home::new().play(command)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.app.handle(Event::Wake, self.now);
        if let Some(picture) = self.app.render() {
            self.picture.clone_from(picture);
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

    /// Quits, and starts again in the same home.
    pub fn restart(self, command: &str) -> Self {
        self.app.close();
        self.home.play(command)
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn screen(&self) -> String {
        self.picture.text()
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

    /// The state in the snapshot of the top game.
    pub fn state<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(self.snapshot().expect("no game is being saved").json()).unwrap()
    }
}
