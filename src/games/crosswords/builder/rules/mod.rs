//! The builder's rules: what may be placed where, and a board's history of edits.

mod cursor;
mod diff;
mod draft;
mod placement;
mod preview;
mod script;
mod suggest;
#[cfg(test)]
mod tests;
mod touching;
mod typed_placement;
mod unplaced;

pub(super) use cursor::BuilderCursor;
pub(super) use draft::BoardDraft;
pub(super) use placement::{PlacementError, check_placement};
pub(super) use preview::{LineMeaning, PlacementPreview};
pub use script::Script;
pub(super) use suggest::Suggestion;
pub use suggest::suggest;
pub(super) use touching::{TouchingWords, touching_words};
pub(super) use typed_placement::{TypedPlacement, TypedPlacementError};
pub(super) use unplaced::UnplacedWords;
