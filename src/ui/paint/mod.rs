//! Drawing.

mod art;
mod ascii;
mod canvas;
mod effect;
mod font;
mod measure;
mod painter;
mod picture;
#[cfg(test)]
mod tests;

pub use canvas::Canvas;
pub use effect::Effect;
pub use font::is_inked;
pub use measure::{columns, wrap};
pub use painter::Painter;
pub use picture::{Pen, Picture, Spot};
