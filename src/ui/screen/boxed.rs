//! A screen with its action type hidden, so that the app can stack screens of any kind.

use std::any::Any;
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::context::Awaited;
use super::{Command, Context, Gesture, Help, Request, Role, Screen, Services};
use crate::arcade::Save;
use crate::ui::{Button, Canvas, Key, Mouse, MouseKind, Painter};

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
    LetGo,
    Tick(Duration),
    /// Jobs may have ended.
    Poll,
    Answer(Box<dyn Any>),
}

/// The object-safe face of a [`Screen`].
pub trait DynScreen {
    fn title(&self) -> String;
    fn role(&self) -> Role;
    fn resumes_paused(&self) -> bool;
    /// The commands, each with its place in the list for an action.
    fn commands(&self) -> Vec<Command<usize>>;
    fn is_typing(&self) -> bool;
    fn help(&self) -> Help;
    fn wake_in(&self) -> Option<Duration>;
    fn snapshot(&self) -> Option<Save>;
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, pointer: Option<Position>);
    /// The target at a place in the last frame.
    fn target_at(&self, position: Position) -> Option<Rect>;
    fn is_dragging(&self) -> bool;
    fn deliver(&mut self, message: Message, services: &mut Services) -> Vec<Request>;
}

/// A screen that is ready to be opened.
pub struct BoxedScreen {
    pub layer: Box<dyn DynScreen>,
    /// It comes from a saved game, so is claimed already and may wait in the pause menu.
    pub resumed: bool,
}

impl<S: Screen> From<S> for BoxedScreen {
    fn from(screen: S) -> Self {
        let awaited = Awaited { reply: None, jobs: Vec::new() };
        Self { layer: Box::new(Host { screen, awaited, targets: Targets::default() }), resumed: false }
    }
}

struct Host<S: Screen> {
    screen: S,
    awaited: Awaited<S::Action>,
    targets: Targets<S::Action>,
}

/// The targets of the last frame, and the one on which the button is held.
struct Targets<A> {
    drawn: Vec<(Rect, A)>,
    held: Option<(Rect, A)>,
}

impl<A> Default for Targets<A> {
    fn default() -> Self {
        Self { drawn: Vec::new(), held: None }
    }
}

impl<A: Clone> Targets<A> {
    fn at(&self, position: Position) -> Option<&(Rect, A)> {
        self.drawn.iter().rfind(|(area, _)| area.contains(position))
    }

    fn action_at(&self, position: Position) -> Option<A> {
        self.at(position).map(|(_, action)| action.clone())
    }

    /// What is held, if the pointer has left it.
    fn dragged(&self, position: Position) -> Option<A> {
        self.held.clone().filter(|(area, _)| !area.contains(position)).map(|(_, action)| action)
    }

    fn gesture(&mut self, mouse: Mouse, double: bool) -> Option<Gesture<A>> {
        let over = self.action_at(mouse.at);
        match mouse.kind {
            MouseKind::Press(Button::Left) => {
                self.held = self.at(mouse.at).cloned();
                over.map(if double { Gesture::DoubleClick } else { Gesture::Click })
            }
            MouseKind::Press(Button::Right) => over.map(Gesture::RightClick),
            MouseKind::Release => {
                let from = self.dragged(mouse.at);
                self.held = None;
                from.map(|from| Gesture::Drop { from, onto: over })
            }
            MouseKind::Wheel(steps) => Some(Gesture::Wheel { over, steps }),
            MouseKind::Move => None,
        }
    }
}

impl<S: Screen> DynScreen for Host<S> {
    fn title(&self) -> String {
        self.screen.title()
    }

    fn role(&self) -> Role {
        self.screen.role()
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
        let working = self.awaited.jobs.iter().any(|(progress, _)| !progress.is_cancelled());
        self.screen.wake_in().into_iter().chain(working.then_some(PROGRESS_FRAME)).min()
    }

    fn snapshot(&self) -> Option<Save> {
        self.screen.snapshot()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, pointer: Option<Position>) {
        let hovered = pointer.and_then(|pointer| self.targets.action_at(pointer));
        let dragged = pointer.and_then(|pointer| self.targets.dragged(pointer));
        let mut painter = Painter::new(canvas, &mut self.targets.drawn, pointer);
        (painter.hovered, painter.dragged) = (hovered, dragged);
        self.screen.draw(&mut painter, area);
    }

    fn target_at(&self, position: Position) -> Option<Rect> {
        self.targets.at(position).map(|(area, _)| *area)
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
            Message::LetGo => targets.held = None,
            Message::Tick(elapsed) => screen.tick(elapsed, context),
            Message::Poll => {
                while let Some(result) = next_result(context.awaited) {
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

/// The result of one finished job. Jobs that were cancelled or have died are forgotten.
fn next_result<A>(awaited: &mut Awaited<A>) -> Option<A> {
    let mut result = None;
    awaited.jobs.retain(|(progress, receiver)| {
        if progress.is_cancelled() || result.is_some() {
            return !progress.is_cancelled();
        }
        match receiver.try_recv() {
            Ok(action) => result = Some(action),
            Err(TryRecvError::Empty) => return true,
            Err(TryRecvError::Disconnected) => {}
        }
        false
    });
    result
}
