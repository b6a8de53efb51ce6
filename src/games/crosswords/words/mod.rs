//! Word lists: what boards are built from.

mod list;
mod near;

pub use list::WordList;
