//! The one crossword model behind the builder, the table game, solo play and the file formats.
//!
//! A [`Grid`] holds anything a puzzle file can. A [`Board`] is its checked view: at most 26x26, with
//! straight words of known letters, one to a cell. A [`Pattern`] is a board's blocks with any of its letters.

mod answer;
mod board;
mod breach;
mod clue;
mod entry_mark;
mod enumeration;
mod grid;
mod letter;
mod pattern;
mod placement;
mod position;
mod score;
mod script;
mod slot;
mod wording;

pub use answer::{Answer, AnswerError};
pub use board::{Board, BoardError};
pub use breach::Breach;
pub use clue::{Baseline, Clue, TextRun, TextStyle};
pub use entry_mark::EntryMark;
pub use enumeration::{Enumeration, WordBreak};
pub use grid::{About, Cell, Grid, Square, Word};
pub use letter::Letter;
pub use pattern::{Pattern, PatternCell, PatternError, split_at_marks};
pub use placement::Placement;
pub use position::{Direction, Position, Size};
pub use score::Score;
pub use script::{Casing, ReadingOrder};
pub use slot::Slot;
pub use wording::{Spelling, Wording};
