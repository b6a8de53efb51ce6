//! What a screen is, and what it can ask for.
//!
//! Keys, clicks, answers from dialogs and results from workers all become a screen's own `Action`,
//! which [`Screen::act`] carries out.

mod boxed;
mod command;
mod context;
mod gesture;
mod route;
mod services;
mod workers;

use std::time::Duration;

pub use boxed::{BoxedScreen, DynScreen, Message};
pub use command::{Command, Place};
pub use context::{Context, Request};
pub use gesture::Gesture;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub use route::Route;
pub use services::{Calendar, FileAccess, Services, StartHosting};
pub use workers::{Job, Task, Workers};

use super::{Key, RenderContext};
use crate::arcade::{Exclusion, Save};

/// How the app treats a screen at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Fills the window; Esc goes back.
    Page,
    /// Lies over the screen that opened it; Esc closes it.
    Popup,
    /// Esc opens the pause menu.
    Game,
    /// A game whose clock is running. It is saved each second, keeps ticking under a popup, and is
    /// paused whenever the player cannot be looking. It must ask to wake at least once a second.
    Timed,
    /// A game that has ended. Esc leads to the menu.
    Finished,
}

/// The rules that `?` shows, as headings with their text.
pub type Help = &'static [(&'static str, &'static str)];

/// One screen. It is drawn in at least 80x22 cells, between the title bar and the key bar.
pub trait Screen: Sized + 'static {
    type Action: Clone + Send + 'static;

    /// For the title bar. A popup's is the title of its frame.
    fn title(&self) -> String;

    fn role(&self) -> Role {
        Role::Page
    }

    /// Why the game in play will not be ranked, which the title bar then says.
    fn exclusion(&self) -> Option<Exclusion> {
        None
    }

    /// A few words for the right of the title bar.
    fn remark(&self) -> Option<String> {
        None
    }

    /// Whether other people play on whatever happens here. While such a screen is open the program is not
    /// suspended, and its pause menu stops nothing.
    fn is_shared(&self) -> bool {
        false
    }

    /// Whether a saved game whose clock runs comes back in the pause menu, as a race should.
    fn resumes_paused(&self) -> bool {
        true
    }

    /// What can be done now, most important first. It feeds the keys, the bar, the pause menu and the help.
    fn commands(&self) -> Vec<Command<Self::Action>>;

    /// Renders the screen's widgets, which note their click targets in the context.
    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>);

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>);

    /// A key that no command has.
    fn key(&mut self, _key: Key, _context: &mut Context<Self>) {}

    /// Whether a text field has the keyboard, so that `?` is text.
    fn is_typing(&self) -> bool {
        false
    }

    /// Pasted text, without control characters other than tabs and line ends. By default a text field
    /// takes its start as one line, and other screens ignore it.
    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        self.paste_as_keys(text, context);
    }

    /// Types pasted text into a text field. A screen with pastes of its own passes the rest here.
    fn paste_as_keys(&mut self, text: &str, context: &mut Context<Self>) {
        for character in text.trim().chars().take(1000) {
            if self.is_typing() {
                self.key(Key::Char(if character.is_control() { ' ' } else { character }), context);
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture<Self::Action>, context: &mut Context<Self>) {
        self.default_gesture(gesture, context);
    }

    /// Clicks act, and the wheel is Up and Down. A screen with gestures of its own passes the rest here.
    fn default_gesture(&mut self, gesture: Gesture<Self::Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Click(action) | Gesture::DoubleClick(action) => self.act(action, context),
            Gesture::Wheel { steps, .. } => self.key(if steps > 0 { Key::Down } else { Key::Up }, context),
            Gesture::RightClick(_) | Gesture::DragOver(_) | Gesture::Drop { .. } => {}
        }
    }

    /// The screen has come to the top: when it opens, and again when what covered it has closed.
    fn shown(&mut self, _context: &mut Context<Self>) {}

    /// Time has passed in view of the player. It comes before every event, and is not itself redrawn
    /// unless [`Screen::wake_in`] has run out.
    fn tick(&mut self, _elapsed: Duration, _context: &mut Context<Self>) {}

    /// How long until the screen changes by itself. Effects need not be counted.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// The game in progress, if there is anything to lose. It is stored after [`Context::save`], each
    /// second of a timed game, and when the screen is paused or closed.
    fn snapshot(&self) -> Option<Save> {
        None
    }

    fn help(&self) -> Help {
        &[]
    }
}

/// A screen that ends with an answer for the one that opened it.
pub trait Question: Screen {
    type Answer: 'static;
}
