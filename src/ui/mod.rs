//! What every screen is made of: the `Screen` trait, input, themes, and widgets that know no game.

mod ascii;
mod bidi;
mod clicks;
pub mod dialogs;
mod effect;
mod input;
pub mod layout;
mod linux_console;
mod phrase;
pub mod plain;
mod render;
mod sanitize;
mod screen;
mod text;
pub mod theme;
pub mod widgets;

pub use bidi::fix_in_place;
pub use clicks::{ClickMap, Clickable};
pub use effect::{Effect, PAUSE_BEFORE_COMPUTER};
pub use input::{Button, Event, Key, Mouse, MouseKind};
pub use render::{EffectClock, RenderContext};
pub use sanitize::{sanitize, visible_text};
pub use screen::{
    BoxedScreen, Calendar, Command, Context, DynScreen, FileAccess, Gesture, Help, Job, Message, Place,
    Question, Request, Role, Route, Screen, Services, StartHosting, Task, Workers,
};
pub use text::{columns, shorten, wrap};
pub use theme::{Hue, Ink, Shade, Surface, Theme};
