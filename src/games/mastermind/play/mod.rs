//! Games in progress, as pure state machines.

mod contest;
mod draft;
mod duel;
mod pursuit;
mod round;
mod score;
mod sitting;
#[cfg(test)]
mod tests;

pub use contest::{Contest, Mode};
pub use draft::Draft;
pub use duel::Duel;
pub use pursuit::{Need, Pursuit};
pub use round::Round;
pub use score::{Score, Tally};
pub use sitting::{Aid, Options, Sitting, table};

use super::rules::{ClueError, CodeError};

/// Why a move is refused. It costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Fill all {holes} holes first: {empty} to go.")]
    Unfilled { holes: usize, empty: usize },
    #[error("The row is full. Pick a hole to change it.")]
    Full,
    #[error("No: {0}.")]
    Code(#[from] CodeError),
    #[error("No: {0}.")]
    Clue(#[from] ClueError),
    #[error("That cannot be done now.")]
    OutOfTurn,
}
