//! The rules of editing a newspaper grid.

mod content;
mod draft;
#[cfg(test)]
mod tests;
mod word_pattern;

pub use content::{Detail, EditError};
pub use draft::NewspaperDraft;
pub use word_pattern::WordPattern;
