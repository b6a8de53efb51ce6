//! Passing messages to the open screens, and carrying out what they ask for.

use std::time::Duration;

use super::output::Outbox;
use super::screens;
use super::stack::Stack;
use crate::arcade::options;
use crate::games;
use crate::ui::dialogs::Dialog;
use crate::ui::{BoxedScreen, Message, Request, Role, Services};

/// How long input must rest before something that has appeared by itself takes any.
const INPUT_DELAY: Duration = Duration::from_millis(500);
/// A longer silence in a timed game means that the machine slept or the process was stopped.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// What has happened to the screens in view. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ViewChange {
    #[default]
    Nothing,
    /// They may look different.
    Content,
    /// Another screen has come to the top.
    Screen,
}

pub struct Navigator {
    pub stack: Stack,
    pub outbox: Outbox,
    /// Whether the window has room for the screens. No time passes for them while it has none.
    has_room: bool,
    /// The program was started for one game, so leaving that game ends it.
    exits_with_game: bool,
    ignore_input_until: Duration,
    change: ViewChange,
}

impl Navigator {
    /// `root`, with `first` above it.
    pub fn new(
        root: BoxedScreen,
        first: Option<BoxedScreen>,
        has_room: bool,
        services: &mut Services,
    ) -> Self {
        let mut navigator = Self {
            stack: Stack::default(),
            outbox: Outbox::default(),
            has_room,
            exits_with_game: first.is_some(),
            ignore_input_until: Duration::ZERO,
            change: ViewChange::Nothing,
        };
        navigator.stack.push(root);
        if first.as_ref().is_none_or(|screen| screen.screen.role() == Role::Popup) {
            navigator.send_to_top(Message::Shown, services);
        }
        if let Some(screen) = first {
            navigator.open(screen, services);
        }
        navigator
    }

    /// What has happened since the last call.
    pub fn take_change(&mut self) -> ViewChange {
        std::mem::take(&mut self.change)
    }

    /// When input counts again, if it is being ignored.
    pub fn ignores_input_until(&self, now: Duration) -> Option<Duration> {
        (now < self.ignore_input_until).then_some(self.ignore_input_until)
    }

    pub fn takes_input(&self, now: Duration) -> bool {
        self.has_room && self.ignores_input_until(now).is_none()
    }

    /// Notes a key or a click. One that is ignored starts the wait anew.
    pub fn note_input(&mut self, now: Duration) {
        if self.ignores_input_until(now).is_some() {
            self.ignore_input_until = now + INPUT_DELAY;
        }
    }

    pub fn set_room(&mut self, has_room: bool, services: &mut Services) {
        self.has_room = has_room;
        if !has_room {
            self.pause_clock(services);
        }
    }

    /// Lets time pass for the screens in view.
    pub fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        if elapsed > LONGEST_TICK && self.stack.is_timed() {
            self.pause_clock(services);
        } else if self.has_room {
            for index in self.stack.running().into_iter().rev() {
                self.tick(index, elapsed, services);
            }
        }
    }

    pub fn poll_jobs(&mut self, services: &mut Services) {
        // A result waits until its screen is in view, so that what it opens cannot land on another.
        for index in self.stack.visible().rev() {
            self.send(index, Message::Poll, services);
        }
    }

    pub fn send_to_top(&mut self, message: Message, services: &mut Services) {
        if let Some(top) = self.stack.len().checked_sub(1) {
            self.send(top, message, services);
        }
    }

    pub fn open(&mut self, screen: BoxedScreen, services: &mut Services) {
        let starts_paused = screen.resumed && screen.screen.resumes_paused();
        self.stack.push(screen);
        self.show_top(services);
        if self.stack.is_timed() && (starts_paused || !self.has_room) {
            self.open_pause_menu(services);
        }
    }

    pub fn open_help(&mut self, services: &mut Services) {
        let page = self.stack.page();
        self.stack.mark_unsaved(page);
        self.open(screens::help(self.stack.screen(page)).into(), services);
    }

    pub fn open_pause_menu(&mut self, services: &mut Services) {
        let page = self.stack.page();
        self.stack.mark_unsaved(page);
        self.open(screens::PauseMenu::new(self.stack.screen(page)).into(), services);
    }

    /// Lists a finished game's commands, for those that the key bar has no room for.
    pub fn open_command_list(&mut self, services: &mut Services) {
        self.open(screens::CommandList::new(self.stack.screen(self.stack.page())).into(), services);
    }

    /// Closes all but the menu.
    pub fn go_home(&mut self, services: &mut Services) {
        self.return_from(1, None, services);
    }

    /// Pauses a timed game that the player is not looking at.
    pub fn pause_clock(&mut self, services: &mut Services) {
        if self.stack.is_timed() {
            self.open_pause_menu(services);
            self.ignore_input_until = services.now + INPUT_DELAY;
        }
    }

    pub fn close_top(&mut self, services: &mut Services) {
        self.return_from(self.stack.len() - 1, None, services);
    }

    /// Saves and closes every screen.
    pub fn close_all(&mut self, services: &mut Services) {
        self.stack.truncate(0, &mut *services.archive);
    }

    fn tick(&mut self, index: usize, elapsed: Duration, services: &mut Services) {
        let (was_timed, was_covered) = (self.stack.is_timed_at(index), index + 1 < self.stack.len());
        if was_timed {
            self.stack.count_time(index, elapsed);
        }
        self.send(index, Message::Tick(elapsed), services);
        if was_timed && was_covered && !self.stack.is_timed_at(index) {
            // Time ran out under a question about a game that is now over.
            self.stack.truncate(index + 1, &mut *services.archive);
        }
    }

    fn send(&mut self, index: usize, message: Message, services: &mut Services) {
        if index >= self.stack.len() {
            return;
        }
        let is_tick = matches!(message, Message::Tick(_));
        let requests = self.stack.screen_mut(index).deliver(message, services);
        if !is_tick || !requests.is_empty() {
            self.change = self.change.max(ViewChange::Content);
        }
        for request in requests {
            if index < self.stack.len() {
                self.carry_out(index, request, services);
            }
        }
    }

    fn carry_out(&mut self, index: usize, request: Request, services: &mut Services) {
        match request {
            Request::Open(screen) => self.open(screen, services),
            Request::Replace(screen) => {
                self.stack.truncate(index, &mut *services.archive);
                self.open(screen, services);
            }
            Request::CannotOpen { title, cause } => {
                self.open(Dialog::<()>::failure(title, cause).into(), services);
            }
            Request::Close(answer) => self.return_from(index, answer.map(Message::Answer), services),
            Request::CommandBeneath(command) => {
                let game = self.stack.page_below(index);
                self.return_from(game + 1, Some(Message::Command(command)), services);
            }
            Request::CloseBeneath => self.return_from(self.stack.page_below(index), None, services),
            Request::Leave if self.exits_with_game && index == 1 => self.close_all(services),
            Request::Leave => self.return_from(index, None, services),
            Request::Home => self.go_home(services),
            Request::Exit => self.close_all(services),
            Request::Save => self.stack.mark_unsaved(index),
            Request::IgnoreInputBriefly => self.ignore_input_until = services.now + INPUT_DELAY,
            Request::Bell if services.settings().get(&options::BELL) => self.outbox.ring_bell(),
            Request::Bell => {}
            Request::Copy(text) => self.outbox.copy(text),
            Request::Share(post) => {
                self.outbox.share(post.to_string());
                self.open(screens::SharedPost(post).into(), services);
            }
            Request::NextChallenge(day) => {
                match games::next_challenge(day, services).map(|next| next.screen(services)) {
                    Some(screen) if screen.screen.role() == Role::Popup => self.open(screen, services),
                    Some(screen) => self.carry_out(index, Request::Replace(screen), services),
                    None => {
                        self.go_home(services);
                        self.open(screens::TodayScreen::new(day, services).into(), services);
                    }
                }
            }
        }
    }

    /// Closes a screen and those above it, with a message for the one beneath.
    fn return_from(&mut self, index: usize, message: Option<Message>, services: &mut Services) {
        self.stack.truncate(index, &mut *services.archive);
        self.exits_with_game &= index > 1;
        if let Some(message) = message {
            self.send_to_top(message, services);
        }
        if self.stack.len() <= index {
            self.show_top(services);
        }
    }

    /// Tells the top screen that it is in view.
    fn show_top(&mut self, services: &mut Services) {
        self.change = ViewChange::Screen;
        self.send_to_top(Message::Shown, services);
        self.poll_jobs(services);
    }
}
