//! What a page of plain mode is: the counterpart of a [`Screen`](super::Screen) that only reads and says lines.
//!
//! A typed line becomes a page's own `Action`, which [`PlainPage::act`] carries out. Reading a line changes
//! nothing, so one that is not understood costs nothing.

mod boxed;
mod context;
mod ending;
mod line;
mod menu;

use std::time::Duration;

pub use self::boxed::BoxedPage;
pub use self::context::{PlainContext, PlainRequest};
pub use self::ending::PlainEnding;
pub use self::line::{NotUnderstood, TypedLine};
pub use self::menu::{MenuItem, PlainMenu};
use super::Help;
use crate::arcade::Save;

/// Why an action was not carried out, in words for the player.
pub type Refused = Box<dyn std::error::Error>;

/// A game or a menu in plain mode.
pub trait PlainPage: 'static {
    type Action;

    /// The page has come to the top: when it opens, and again when what covered it has closed.
    fn opened(&mut self, context: &mut PlainContext);

    /// Answers `show`, with all that the player may know. By default that is what it opened with.
    fn describe(&mut self, context: &mut PlainContext) {
        self.opened(context);
    }

    /// What can be typed now, for `help`. Each is an example with what it does.
    fn commands(&self) -> Vec<String>;

    /// Answers `rules`.
    fn rules(&self) -> Help {
        &[]
    }

    fn read(&self, line: &TypedLine) -> Result<Self::Action, NotUnderstood>;

    /// A sentence with something that could be typed now, for a line that was not understood.
    fn example(&self) -> String;

    /// What the player has to agree to before an action is carried out.
    fn confirmation(&self, _action: &Self::Action) -> Option<String> {
        None
    }

    fn act(&mut self, action: Self::Action, context: &mut PlainContext) -> Result<(), Refused>;

    /// Adds to the answer to any line, understood or not, while the page stays on top.
    fn end_answer(&mut self, _context: &mut PlainContext) {}

    /// Time has passed. It comes before every line.
    fn tick(&mut self, _elapsed: Duration, _context: &mut PlainContext) {}

    /// How long until the page needs a tick without a line.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// The game in progress, if there is anything to lose. It is stored after every line, and whenever
    /// [`PlainPage::wake_in`] has run out.
    fn snapshot(&self) -> Option<Save> {
        None
    }
}
