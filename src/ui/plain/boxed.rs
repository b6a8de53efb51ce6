//! A page with its action type hidden, and the lines that every page answers alike.

use std::time::Duration;

use super::{NotUnderstood, PlainContext, PlainPage, TypedLine};
use crate::arcade::{Save, text};

const COMMON_COMMANDS: [&str; 3] = [
    "show: say where things stand.",
    "back or pause, menu: go back, or to the main menu. A game stays saved, and its clock stops.",
    "quit: save and exit.",
];

/// A [`PlainPage`] as a trait object.
pub trait DynPage {
    fn opened(&mut self, context: &mut PlainContext);
    fn answer(&mut self, line: &TypedLine, context: &mut PlainContext);
    fn tick(&mut self, elapsed: Duration, context: &mut PlainContext);
    fn wake_in(&self) -> Option<Duration>;
    fn snapshot(&self) -> Option<Save>;
}

pub type BoxedPage = Box<dyn DynPage>;

impl<P: PlainPage> From<P> for BoxedPage {
    fn from(page: P) -> Self {
        Box::new(OpenPage { page, unconfirmed: None })
    }
}

struct OpenPage<P: PlainPage> {
    page: P,
    /// The action that waits for a yes or a no. Any other line gets its question again.
    unconfirmed: Option<P::Action>,
}

impl<P: PlainPage> OpenPage<P> {
    fn help(&self, context: &mut PlainContext) {
        context.say_all(self.page.commands());
        if !self.page.rules().is_empty() {
            context.say("rules: explain the game.");
        }
        context.say_all(COMMON_COMMANDS);
    }

    fn read(&mut self, line: &TypedLine, context: &mut PlainContext) {
        match self.page.read(line) {
            Ok(action) if self.page.confirmation(&action).is_some() => self.unconfirmed = Some(action),
            Ok(action) => self.act(action, context),
            Err(_) if line.text().is_empty() => context.say(self.page.example()),
            Err(NotUnderstood(cause)) => {
                let cause = cause.map(|cause| format!(" {}", text::sentence(&cause))).unwrap_or_default();
                let (typed, example) = (text::excerpt(line.text()), self.page.example());
                context.say(format!("{typed} is not understood.{cause} {example}"));
            }
        }
    }

    fn act(&mut self, action: P::Action, context: &mut PlainContext) {
        if let Err(refusal) = self.page.act(action, context) {
            context.say(text::sentence(&refusal.to_string()));
        }
    }
}

impl<P: PlainPage> DynPage for OpenPage<P> {
    fn opened(&mut self, context: &mut PlainContext) {
        self.page.opened(context);
    }

    fn answer(&mut self, line: &TypedLine, context: &mut PlainContext) {
        match line.words() {
            ("help" | "?", "") => self.help(context),
            ("show", "") => self.page.describe(context),
            ("rules", "") if !self.page.rules().is_empty() => {
                context.say_all(self.page.rules().iter().map(|(topic, text)| format!("{topic}: {text}")));
            }
            _ => match (self.unconfirmed.take(), line.yes_or_no()) {
                (Some(action), Some(true)) => self.act(action, context),
                (Some(_), Some(false)) => context.say("Cancelled."),
                (Some(action), None) => self.unconfirmed = Some(action),
                (None, _) => self.read(line, context),
            },
        }
        if let Some(question) = self.unconfirmed.as_ref().and_then(|action| self.page.confirmation(action)) {
            context.say(format!("{question} (Y/N)"));
        }
        if !context.has_request() {
            self.page.end_answer(context);
        }
    }

    fn tick(&mut self, elapsed: Duration, context: &mut PlainContext) {
        self.page.tick(elapsed, context);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.page.wake_in()
    }

    fn snapshot(&self) -> Option<Save> {
        self.page.snapshot()
    }
}
