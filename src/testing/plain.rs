//! Someone who plays in lines of text.

use std::time::Duration;

use super::Home;
use crate::arcade::Record;
use crate::plain::PlainApp;
use crate::store;
use crate::ui::Services;
use crate::ui::plain::BoxedPage;

/// In lines. It stops a test that waits for an answer which never comes.
const LONGEST_TRANSCRIPT: usize = 50_000;

/// Drives plain mode as its loop does. No time passes unless it waits.
pub struct PlainPlayer {
    pub app: PlainApp,
    pub home: Home,
    /// What was said at the start, or since the last line or wait.
    answer: Vec<String>,
    transcript: Vec<String>,
}

impl PlainPlayer {
    /// [`Home::play_plain`] in a new home.
    pub fn new(command: &str) -> Self {
        Home::new().play_plain(command)
    }

    pub(super) fn start(home: Home, services: Services, first: Option<BoxedPage>) -> Self {
        let app = PlainApp::new(services, first);
        let mut player = Self { app, home, answer: Vec::new(), transcript: Vec::new() };
        player.listen();
        player
    }

    fn listen(&mut self) -> &mut Self {
        self.answer = self.app.take_lines();
        self.transcript.extend(self.answer.iter().cloned());
        self
    }

    pub fn types(&mut self, line: &str) -> &mut Self {
        assert!(self.transcript.len() < LONGEST_TRANSCRIPT, "the game does not end:\n{}", self.answer());
        self.transcript.push(format!("> {line}").trim_end().to_owned());
        self.app.answer(line);
        self.listen()
    }

    pub fn types_all(&mut self, lines: &[&str]) -> &mut Self {
        lines.iter().fold(self, |player, line| player.types(line))
    }

    /// Lets time pass, waking the app whenever it asks.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let mut left = Duration::from_millis(milliseconds);
        while !left.is_zero() {
            let step = self.app.wake_in().map_or(left, |due| due.min(left));
            self.app.advance(step);
            left -= step;
        }
        self.listen()
    }

    pub fn answer(&self) -> String {
        self.answer.join("\n")
    }

    /// All that was typed and said, for a snapshot.
    pub fn transcript(&self) -> String {
        self.transcript.join("\n")
    }

    #[track_caller]
    pub fn hears(&mut self, text: &str) -> &mut Self {
        assert!(self.answer().contains(text), "{text:?} was not said last:\n{}", self.transcript());
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.answer().contains(text), "{text:?} was said last:\n{}", self.transcript());
        self
    }

    /// Quits, and leaves the home for another run.
    pub fn close(self) -> Home {
        self.app.close();
        self.home
    }

    /// Quits, and gives every finished game.
    pub fn records(self) -> Vec<Record> {
        store::results(&self.close().paths()).unwrap().0
    }
}
