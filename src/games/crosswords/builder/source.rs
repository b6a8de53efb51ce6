//! Where a word list comes from.

pub use crate::games::crosswords::chooser::WordSource as Source;
