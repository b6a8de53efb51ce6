//! Solving a crossword alone, as a pure state machine.

mod attempt;
mod checking;
mod crossword;
mod cursor;
mod entry;
mod fingerprint;
mod finished;
mod matching;
mod moves;
mod play;
mod reference;
mod team;
#[cfg(test)]
mod tests;
mod typing;
mod unchecked;
mod undo;

pub use attempt::{GridStatus, SoloAttempt, SoloEnding};
pub use crossword::Crossword;
pub use entry::{CellEntry, EntryMark};
pub use finished::FinalEntries;
pub use moves::{CellScope, Event, Move, Refusal, SoloOptions};
pub use team::{TeamAttempt, TeamMove};
