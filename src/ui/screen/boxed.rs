//! A screen with its action type hidden, so that the app can stack screens of any kind.

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::context::Awaited;
use super::gesture::GestureTracker;
use super::workers::PendingJobs;
use super::{Command, Context, Help, Request, Role, Screen, Services};
use crate::arcade::{Exclusion, Save};
use crate::ui::{EffectClock, Key, Mouse, RenderContext, Theme};

/// How often a screen is redrawn while it waits for a job.
const PROGRESS_FRAME: Duration = Duration::from_millis(100);

/// What the app tells a screen.
pub enum Message {
    Shown,
    Key(Key),
    /// The command at this place in the screen's list.
    Command(usize),
    Paste(String),
    Mouse {
        mouse: Mouse,
        double: bool,
    },
    /// The mouse did something that is being ignored, so whatever it held is let go.
    CancelDrag,
    Tick(Duration),
    /// Jobs may have ended.
    Poll,
    Answer(Box<dyn Any>),
}

/// A [`Screen`] as a trait object.
pub trait DynScreen {
    fn title(&self) -> String;
    fn role(&self) -> Role;
    fn exclusion(&self) -> Option<Exclusion>;
    fn remark(&self) -> Option<String>;
    fn is_shared(&self) -> bool;
    fn resumes_paused(&self) -> bool;
    /// The commands, each with its place in the list for an action.
    fn commands(&self) -> Vec<Command<usize>>;
    fn is_typing(&self) -> bool;
    fn help(&self) -> Help;
    fn wake_in(&self) -> Option<Duration>;
    fn snapshot(&self) -> Option<Save>;
    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        effects: &EffectClock,
        pointer: Option<Position>,
    );
    /// The target at a place in the last frame.
    fn target_at(&self, position: Position) -> Option<Rect>;
    fn is_dragging(&self) -> bool;
    fn deliver(&mut self, message: Message, services: &mut Services) -> Vec<Request>;
}

/// A screen that is ready to be opened.
pub struct BoxedScreen {
    pub screen: Box<dyn DynScreen>,
    /// It comes from a saved game, so is claimed already and may wait in the pause menu.
    pub resumed: bool,
}

impl<S: Screen> From<S> for BoxedScreen {
    fn from(screen: S) -> Self {
        let awaited = Awaited { reply: None, jobs: PendingJobs::default() };
        Self {
            screen: Box::new(OpenScreen { screen, awaited, targets: GestureTracker::default() }),
            resumed: false,
        }
    }
}

/// A screen with what it is waiting for and what it last drew.
struct OpenScreen<S: Screen> {
    screen: S,
    awaited: Awaited<S::Action>,
    targets: GestureTracker<S::Action>,
}

impl<S: Screen> DynScreen for OpenScreen<S> {
    fn title(&self) -> String {
        self.screen.title()
    }

    fn role(&self) -> Role {
        self.screen.role()
    }

    fn exclusion(&self) -> Option<Exclusion> {
        self.screen.exclusion()
    }

    fn remark(&self) -> Option<String> {
        self.screen.remark()
    }

    fn is_shared(&self) -> bool {
        self.screen.is_shared()
    }

    fn resumes_paused(&self) -> bool {
        self.screen.resumes_paused()
    }

    fn commands(&self) -> Vec<Command<usize>> {
        self.screen.commands().into_iter().zip(0..).map(|(command, index)| command.with(index)).collect()
    }

    fn is_typing(&self) -> bool {
        self.screen.is_typing()
    }

    fn help(&self) -> Help {
        self.screen.help()
    }

    fn wake_in(&self) -> Option<Duration> {
        let working = !self.awaited.jobs.is_empty();
        self.screen.wake_in().into_iter().chain(working.then_some(PROGRESS_FRAME)).min()
    }

    fn snapshot(&self) -> Option<Save> {
        self.screen.snapshot()
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        effects: &EffectClock,
        pointer: Option<Position>,
    ) {
        let hovered = pointer.and_then(|pointer| self.targets.action_at(pointer));
        let dragged = pointer.and_then(|pointer| self.targets.dragged(pointer));
        let clicks = &mut self.targets.clicks;
        clicks.reset(pointer);
        self.screen.render(area, buf, &mut RenderContext { theme, effects, clicks, hovered, dragged });
    }

    fn target_at(&self, position: Position) -> Option<Rect> {
        self.targets.clicks.at(position).map(|(area, _)| *area)
    }

    fn is_dragging(&self) -> bool {
        self.targets.held.is_some()
    }

    fn deliver(&mut self, message: Message, services: &mut Services) -> Vec<Request> {
        let Self { screen, awaited, targets } = self;
        let context = &mut Context { services, awaited, requests: Vec::new() };
        let mut action = None;
        match message {
            Message::Shown => {
                targets.held = None;
                screen.shown(context);
            }
            Message::Key(key) => screen.key(key, context),
            Message::Command(index) => {
                action = screen.commands().into_iter().nth(index).map(|command| command.action);
            }
            Message::Paste(text) => screen.paste(&text, context),
            Message::Mouse { mouse, double } => {
                if let Some(gesture) = targets.gesture(mouse, double) {
                    screen.gesture(gesture, context);
                }
            }
            Message::CancelDrag => targets.held = None,
            Message::Tick(elapsed) => screen.tick(elapsed, context),
            Message::Poll => {
                while let Some(result) = context.awaited.jobs.next_result() {
                    screen.act(result, context);
                }
            }
            Message::Answer(answer) => action = context.awaited.reply.take().and_then(|reply| reply(answer)),
        }
        if let Some(action) = action {
            screen.act(action, context);
        }
        std::mem::take(&mut context.requests)
    }
}
