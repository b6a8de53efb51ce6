//! Solving a crossword alone, as a pure state machine.

mod aid;
mod attempt;
mod crossword;
mod cursor;
mod entry;
mod history;
mod reference;
mod stored;
#[cfg(test)]
mod tests;
mod writing;

pub use aid::{Aid, Scope};
pub use attempt::{Attempt, Ending, Refusal, Standing};
pub use crossword::Crossword;
pub use cursor::Habits;
pub use entry::{Entry, Mark};
