//! The open pages, and the lines that move between them.

use std::time::Duration;

use super::menus;
use crate::arcade::{SaveKeeper, Warning, text};
use crate::games;
use crate::ui::Services;
use crate::ui::plain::{BoxedPage, PlainContext, PlainRequest, TypedLine};

struct Level {
    page: BoxedPage,
    keeper: SaveKeeper,
}

/// Lines and time go in, and lines come out. It knows no input or output.
pub struct PlainApp {
    context: PlainContext,
    /// Bottom first. The top one has the input.
    stack: Vec<Level>,
}

impl PlainApp {
    /// Opens `first`, or else the main menu.
    pub fn new(services: Services, first: Option<BoxedPage>) -> Self {
        let mut app = Self { context: PlainContext::new(services), stack: Vec::new() };
        app.say("Type help at any time for the commands, or quit to save and exit.");
        app.open(first.unwrap_or_else(menus::main_menu));
        app.settle();
        app.context.archive.start_cleanup();
        app
    }

    pub fn answer(&mut self, line: &str) {
        let line = TypedLine::new(line);
        match line.words() {
            ("quit" | "exit", "") => self.quit(),
            ("back" | "pause", "") if self.stack.len() > 1 => self.context.request(PlainRequest::Leave),
            ("back" | "pause" | "menu", "") => {
                self.close_from(0);
                self.open(menus::main_menu());
            }
            _ => {
                if let Some(top) = self.stack.last_mut() {
                    top.page.answer(&line, &mut self.context);
                }
            }
        }
        self.settle();
    }

    /// Lets time pass for the page on top.
    pub fn advance(&mut self, elapsed: Duration) {
        self.context.calendar.advance(elapsed);
        if let Some(top) = self.stack.last_mut() {
            // Short of that, the time passes before a line, and the game is saved after the line.
            let is_due = top.page.wake_in().is_some_and(|due| due <= elapsed);
            top.page.tick(elapsed, &mut self.context);
            if is_due {
                self.settle();
            }
        }
    }

    /// How long until [`PlainApp::advance`] is due without a line.
    pub fn wake_in(&self) -> Option<Duration> {
        self.stack.last()?.page.wake_in()
    }

    pub fn say(&mut self, line: &str) {
        self.context.say(line);
    }

    /// Saves and closes every page.
    pub fn quit(&mut self) {
        let has_game = self.stack.last().is_some_and(|top| top.page.snapshot().is_some());
        self.close_from(0);
        self.context.archive.flush();
        if has_game && !self.context.archive.is_failing() {
            self.say("The game is saved.");
        }
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// What has been said since the last call.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.context.take_lines()
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.context.archive.take_warnings()
    }

    /// Saves, waits for the disk, and gives the warnings that are left.
    pub fn close(mut self) -> Vec<Warning> {
        self.close_from(0);
        self.context.archive.close(Vec::new())
    }

    /// Carries out what the top page asks for, and what the next one then asks for. Saves where that ends.
    fn settle(&mut self) {
        while let Some(request) = self.context.take_request() {
            match request {
                PlainRequest::Open(page) => self.open(page),
                PlainRequest::Replace(page) => self.replace(page),
                PlainRequest::Leave => {
                    self.close_from(self.stack.len() - 1);
                    self.show_top();
                }
                PlainRequest::NextChallenge(day) => {
                    let next = games::next_challenge(day, &mut self.context);
                    match next.map(|next| next.page(&mut self.context)) {
                        Some(Ok(page)) => self.replace(page),
                        Some(Err(cause)) => self.say(&text::sentence(&cause)),
                        None => self.replace(menus::challenges(day)),
                    }
                }
            }
        }
        if let Some(top) = self.stack.last_mut() {
            top.keeper.store(top.page.snapshot(), &mut *self.context.archive);
        }
    }

    fn open(&mut self, page: BoxedPage) {
        self.stack.push(Level { page, keeper: SaveKeeper::default() });
        self.show_top();
    }

    fn replace(&mut self, page: BoxedPage) {
        self.close_from(self.stack.len() - 1);
        self.open(page);
    }

    fn show_top(&mut self) {
        if let Some(top) = self.stack.last_mut() {
            top.page.opened(&mut self.context);
        }
    }

    fn close_from(&mut self, index: usize) {
        for Level { page, mut keeper } in self.stack.drain(index..).rev() {
            keeper.store(page.snapshot(), &mut *self.context.archive);
            keeper.release(&mut *self.context.archive);
        }
    }
}
