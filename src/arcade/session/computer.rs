//! A computer's turn, which is searched for apart from the session.

use crate::arcade::{MoveSearch, PlayId, Progress};

/// The search for a computer's move in one position. It can be sent to a worker.
pub struct ComputerTurn<M> {
    game: PlayId,
    moves: u64,
    search: MoveSearch<M>,
}

/// A computer's move, which is valid only in the position that it was found for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerMove<M> {
    game: PlayId,
    moves: u64,
    play: M,
}

impl<M> ComputerTurn<M> {
    pub(super) fn new(game: PlayId, moves: u64, search: MoveSearch<M>) -> Self {
        Self { game, moves, search }
    }

    /// Runs the search. `None` if it was cancelled.
    pub fn decide(self, progress: &Progress) -> Option<ComputerMove<M>> {
        let Self { game, moves, search } = self;
        search(progress).map(|play| ComputerMove { game, moves, play })
    }
}

impl<M> ComputerMove<M> {
    /// The move, if it was found for this game after this many moves.
    pub(super) fn take_for(self, game: PlayId, moves: u64) -> Option<M> {
        (self.game == game && self.moves == moves).then_some(self.play)
    }
}
