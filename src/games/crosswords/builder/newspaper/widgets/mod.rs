//! The newspaper grid and its panels.

mod candidates;
mod entries;
mod grid;
mod status;

pub use candidates::CandidatePanel;
pub use entries::EntryPanel;
pub use grid::{PatternGrid, PatternView};
pub use status::{Fillability, GridStatus, SlotPanel};
