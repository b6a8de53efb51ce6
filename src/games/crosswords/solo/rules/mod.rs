//! Solving a crossword alone, as a pure state machine.

mod attempt;
mod crossword;
mod cursor;
mod entry;
mod moves;
mod play;
mod reference;
#[cfg(test)]
mod tests;
mod unchecked;
mod undo;

pub use attempt::{GridStatus, SoloAttempt, SoloEnding};
pub use crossword::Crossword;
pub use entry::{CellEntry, EntryMark};
pub use moves::{CellScope, Event, Move, Refusal, TypingOptions};
