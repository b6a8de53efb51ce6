//! What every screen is made of: themes, drawing, input, the screen trait and shared widgets.

mod input;
pub mod layout;
mod paint;
mod screen;
pub mod theme;
pub mod widgets;

pub use input::{Button, Event, Key, Mouse, MouseKind};
pub use paint::{Canvas, Effect, Painter, Pen, Picture, Spot, columns, is_inked, wrap};
pub use screen::{
    BoxedScreen, Calendar, Command, Context, DynScreen, Gesture, Help, Job, Message, Place, Question,
    Request, Role, Screen, Services, Workers,
};
pub use theme::{Hue, Ink, Shade, Surface, Theme};
