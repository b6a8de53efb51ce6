//! A screen's way to the rest of the program.

use std::any::Any;
use std::ops::{Deref, DerefMut};

use jiff::civil::Date;

use super::workers::PendingJobs;
use super::{BoxedScreen, Job, Question, Role, Route, Screen, Services};
use crate::arcade::Progress;
use crate::arcade::daily::Post;

/// What a screen asks the app to do once it has handled an event.
pub enum Request {
    Open(BoxedScreen),
    Replace(BoxedScreen),
    /// Tell the player why a route leads nowhere.
    CannotOpen {
        title: &'static str,
        cause: String,
    },
    /// Close this screen, with its answer if it is a question.
    Close(Option<Box<dyn Any>>),
    /// Close this screen, and run a command of the page or game beneath.
    CommandBeneath(usize),
    /// Close this screen, and the page or game beneath.
    CloseBeneath,
    /// Close this game; and the program, if it was started for this game.
    Leave,
    Home,
    Exit,
    Save,
    IgnoreInputBriefly,
    Bell,
    /// Put text on the terminal's clipboard.
    Copy(String),
    Share(Post),
    /// Close this game, and go on to a day's next challenge or, if none is left, to that day's page.
    NextChallenge(Date),
}

/// Turns the answer to a question into the asking screen's action.
type Reply<A> = Box<dyn FnOnce(Box<dyn Any>) -> Option<A>>;

/// What a screen is waiting for.
pub(super) struct Awaited<A> {
    pub reply: Option<Reply<A>>,
    pub jobs: PendingJobs<A>,
}

/// The [`Services`], and the requests that screen `S` can make.
pub struct Context<'a, S: Screen> {
    pub(super) services: &'a mut Services,
    pub(super) awaited: &'a mut Awaited<S::Action>,
    pub(super) requests: Vec<Request>,
}

impl<S: Screen> Context<'_, S> {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Opens a screen above this one.
    pub fn open(&mut self, screen: impl Into<BoxedScreen>) {
        self.request(Request::Open(screen.into()));
    }

    /// Saves and closes this screen, and opens another in its place.
    pub fn replace(&mut self, screen: impl Into<BoxedScreen>) {
        self.request(Request::Replace(screen.into()));
    }

    /// Opens a route's screen above this one.
    pub fn go_to(&mut self, route: impl Route) {
        self.follow(route, Request::Open);
    }

    /// Saves and closes this screen, and opens a route's screen in its place.
    pub fn switch_to(&mut self, route: impl Route) {
        self.follow(route, Request::Replace);
    }

    /// [`Context::switch_to`] if the route leads to a game, and otherwise [`Context::go_to`].
    pub fn switch_to_game_or_go_to(&mut self, route: impl Route) {
        self.follow(route, |next| match next.screen.role() {
            Role::Game | Role::Timed | Role::Finished => Request::Replace(next),
            Role::Page | Role::Popup => Request::Open(next),
        });
    }

    fn follow(&mut self, route: impl Route, show: impl FnOnce(BoxedScreen) -> Request) {
        let title = route.failure_title();
        let request =
            route.open(self.services).map_or_else(|cause| Request::CannotOpen { title, cause }, show);
        self.request(request);
    }

    pub fn close(&mut self) {
        self.request(Request::Close(None));
    }

    /// Opens a question, whose answer comes back as an action. Nothing comes if it is dismissed.
    pub fn ask<Q: Question>(&mut self, question: Q, action: impl FnOnce(Q::Answer) -> S::Action + 'static) {
        self.awaited.reply = Some(Box::new(|answer| answer.downcast().ok().map(|answer| action(*answer))));
        self.open(question);
    }

    /// [`Context::ask`], for a question whose answers are actions already.
    pub fn choose(&mut self, question: impl Question<Answer = S::Action>) {
        self.ask(question, |action| action);
    }

    /// Closes this question with its answer.
    pub fn answer(&mut self, answer: S::Answer)
    where
        S: Question,
    {
        self.request(Request::Close(Some(Box::new(answer))));
    }

    /// Runs work on another thread. Its result comes back as an action.
    pub fn spawn(&mut self, work: impl FnOnce(&Progress) -> S::Action + Send + 'static) -> Job {
        self.awaited.jobs.spawn(&self.services.workers, work)
    }

    /// Says that a move was made. The snapshot is taken after the next frame, so it delays nothing.
    pub fn save(&mut self) {
        self.request(Request::Save);
    }

    /// Ignores input until it has rested for half a second, for something that has appeared by itself.
    pub fn ignore_input_briefly(&mut self) {
        self.request(Request::IgnoreInputBriefly);
    }

    /// Rings the terminal's bell, if the player has switched it on.
    pub fn bell(&mut self) {
        self.request(Request::Bell);
    }
}

impl<S: Screen> Deref for Context<'_, S> {
    type Target = Services;

    fn deref(&self) -> &Services {
        self.services
    }
}

impl<S: Screen> DerefMut for Context<'_, S> {
    fn deref_mut(&mut self) -> &mut Services {
        self.services
    }
}
