//! The builder's rules: what may be placed where, and a board's history of edits.

mod change;
mod draft;
mod fit;
mod suggest;
mod touch;
mod typed;

pub use draft::{BoardDraft, Removal};
pub use fit::{Misfit, fit};
pub use suggest::{Suggestion, complete, suggest};
pub use touch::{Touch, touches};
pub use typed::{Typed, TypedError};

#[cfg(test)]
mod tests;
