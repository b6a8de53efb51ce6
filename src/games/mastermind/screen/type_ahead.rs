//! Input that comes during the search for a hint or the computer's guess waits for it, in order.

use std::collections::VecDeque;

use super::Action;
use crate::ui::{Command, Context, Gesture, Key, Screen};

pub enum QueuedInput {
    Key(Key),
    Paste(String),
    Gesture(Gesture<Action>),
}

impl QueuedInput {
    /// Gives the input to a screen as the app would.
    pub fn send_to<S: Screen<Action = Action>>(self, screen: &mut S, context: &mut Context<S>) {
        match self {
            Self::Key(key) => match screen.commands().into_iter().find(|command| command.takes(key)) {
                Some(command) => screen.act(command.action, context),
                None => screen.key(key, context),
            },
            Self::Paste(text) => screen.paste(&text, context),
            Self::Gesture(gesture) => screen.gesture(gesture, context),
        }
    }
}

#[derive(Default)]
pub struct TypeAhead(VecDeque<QueuedInput>);

impl TypeAhead {
    /// The same commands for the key bar, each of which only queues its key.
    pub fn deferring(commands: Vec<Command<Action>>) -> Vec<Command<Action>> {
        let defer = |command: Command<Action>| {
            let key = command.key;
            command.with(Action::TypeAhead(key))
        };
        commands.into_iter().map(defer).collect()
    }

    pub fn push(&mut self, input: QueuedInput) {
        self.0.push_back(input);
    }

    pub fn pop(&mut self) -> Option<QueuedInput> {
        self.0.pop_front()
    }
}
