//! The one crossword model behind the builder, the table game, solo play and the file formats.
//!
//! A [`Grid`] holds anything a puzzle file can. A [`Board`] is its checked view: at most 26x26, with
//! straight words of known letters, one to a cell.

mod board;
mod grid;
mod letter;
mod position;

pub use board::{Board, BoardError, Placement};
pub use grid::{About, Cell, Grid, Square, Word};
pub use letter::{Answer, AnswerError, Letter};
pub use position::{Direction, Position, Size};
