//! The one crossword model behind the builder, the table game, solo play and the file formats.
//!
//! A [`Grid`] holds anything a puzzle file can. A [`Board`] is its checked view: at most 26x26, with
//! straight words of known letters, one to a cell.

mod answer;
mod board;
mod clue;
mod enumeration;
mod grid;
mod letter;
mod placement;
mod position;
mod script;
mod wording;

pub use answer::{Answer, AnswerError};
pub use board::{Board, BoardError};
pub use clue::{Baseline, Clue, TextRun, TextStyle};
pub use enumeration::{Enumeration, WordBreak};
pub use grid::{About, Cell, Grid, Square, Word};
pub use letter::Letter;
pub use placement::Placement;
pub use position::{Direction, Position, Size};
pub use script::{Casing, ReadingOrder};
pub use wording::{Spelling, Wording};
