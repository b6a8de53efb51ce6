//! Solving a crossword alone, as a pure state machine.

mod attempt;
mod checking;
mod crossword;
mod cursor;
mod entry;
mod moves;
mod reference;
#[cfg(test)]
mod tests;
mod unchecked;
mod undo;
mod writing;

pub use attempt::{GridStatus, Refusal, SoloAttempt, SoloEnding};
pub use checking::CellScope;
pub use crossword::Crossword;
pub use cursor::TypingOptions;
pub use entry::{CellEntry, EntryMark};
pub use moves::{Event, Move};
