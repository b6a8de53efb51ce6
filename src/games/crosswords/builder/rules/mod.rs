//! The builder's rules: what may be placed where, and a board's history of edits.

mod cursor;
mod diff;
mod draft;
mod placement;
mod preview;
mod suggest;
#[cfg(test)]
mod tests;
mod touching;
mod typed_placement;
mod unplaced;

pub use cursor::BuilderCursor;
pub use draft::{BoardDraft, RemovedWord};
pub use placement::{PlacementError, check_placement};
pub use preview::{LineMeaning, PlacementPreview};
pub use suggest::{Suggestion, suggest, suggest_with_prefix};
pub use touching::{TouchingWords, touching_words};
pub use typed_placement::{TypedPlacement, TypedPlacementError};
pub use unplaced::UnplacedWords;
