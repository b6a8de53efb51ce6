//! What a game must add to its [`Rules`] to be played from several terminals.

use std::time::Duration;

use crate::arcade::{MoveSearch, Name, Rules};

/// Why a seat's moves are made for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// The others have chosen to go on without its person, who may yet come back.
    Covered,
    /// Its person has given it up, or was removed.
    Left,
}

/// People have the first seats, numbered from 0.
pub trait SharedRules:
    Rules<Move: Send + 'static, Event: Clone + Send + Sync + 'static> + Clone + Send + Sync + 'static
{
    /// What a person asks for. It names no seat, so that nobody can move for another.
    type Input;

    /// What the others are offered when the game awaits someone who is missing.
    const GO_ON_WITHOUT: &'static str = "Go on without";
    /// The seats that it can grow to once it has begun.
    const LATE_SEATS: usize = 0;

    fn move_of(seat: usize, input: Self::Input) -> Self::Move;

    /// The names of its people, in the order of their seats.
    fn names(&self) -> Vec<Name>;

    /// How far it is, or how it ended. Everyone in the lobby reads it, so it tells no secret.
    fn status(&self) -> String;

    /// Whether a seat is still its person's to come back to.
    fn keeps(&self, _seat: usize) -> bool {
        true
    }

    /// Whether the game cannot end without a move from this seat, and that move is due.
    fn awaits(&self, _seat: usize) -> bool {
        false
    }

    /// The move that is due for a seat whose person is missing.
    fn move_for_absent(&self, _seat: usize, _absence: Absence) -> Option<MoveSearch<Self::Move>> {
        None
    }

    /// Adds a seat after the last. It is called only while there are fewer than [`Self::LATE_SEATS`].
    fn add_seat(&mut self, _name: Name) {}

    /// How long until it changes by itself, apart from its clock's seconds.
    fn next_change(&self) -> Option<Duration> {
        None
    }
}
