//! Input that comes while the computer looks for a guess waits for that guess, and keeps its order.

use super::{Action, MastermindScreen, Phase};
use crate::ui::{Context, Gesture, Key, Screen};

pub enum Input {
    Key(Key),
    Paste(String),
    Gesture(Gesture<Action>),
}

impl MastermindScreen {
    /// Whether a hint or the computer's guess is on its way to the board.
    pub(super) fn is_thinking(&self) -> bool {
        self.job.is_some() && self.ending.is_none()
    }

    /// Handles what has waited, up to the next search.
    pub(super) fn catch_up(&mut self, context: &mut Context<Self>) {
        while !self.is_thinking()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            match input {
                // What has appeared by itself is not to be dismissed unseen.
                _ if matches!(self.phase(), Phase::Interval | Phase::Over) => {}
                Input::Key(key) => match self.commands().into_iter().find(|command| command.takes(key)) {
                    Some(command) => self.act(command.action, context),
                    None => self.key(key, context),
                },
                Input::Paste(text) => self.paste(&text, context),
                Input::Gesture(gesture) => self.gesture(gesture, context),
            }
        }
    }
}
