//! What a game must add to its [`Rules`] to be played from several terminals.

use std::time::Duration;

use super::Presence;
use crate::arcade::{MoveSearch, Name, Rules};

/// How a game is ended early, once its players agree to.
pub struct AgreedEnd<Input> {
    /// What follows "proposes to".
    pub label: &'static str,
    /// Whether players who are away must agree too.
    pub needs_absent: bool,
    pub input: Input,
}

impl<Input> AgreedEnd<Input> {
    /// Whether a seat's person has to agree.
    pub(super) fn asks(&self, presence: Presence) -> bool {
        presence == Presence::Here || self.needs_absent && presence != Presence::Left
    }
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

    /// The move with which a seat is given up for good, whoever's turn it is.
    fn leave(seat: usize) -> Self::Move;

    /// The names of its people, in the order of their seats.
    fn names(&self) -> Vec<Name>;

    /// How far it is, or how it ended. Everyone in the lobby reads it, so it tells no secret.
    fn status(&self) -> String;

    /// Whether a seat is still its person's to come back to.
    fn keeps(&self, seat: usize) -> bool;

    /// Whether the game cannot end without a move from this seat, and that move is due.
    fn awaits(&self, _seat: usize) -> bool {
        false
    }

    /// How long an awaited person is waited for before the others may go on without them; `None` for ever.
    /// It counts from when they went or, if they are here, from the last move.
    fn patience(is_here: bool) -> Option<Duration> {
        (!is_here).then_some(Duration::ZERO)
    }

    fn agreed_end() -> Option<AgreedEnd<Self::Input>> {
        None
    }

    /// Whether what has happened changes the save.
    fn is_worth_saving(_event: &Self::Event) -> bool {
        true
    }

    /// The move that is made for an awaited seat, once the others go on without its person.
    fn move_for_absent(&self, _seat: usize) -> Option<MoveSearch<Self::Move>> {
        None
    }

    /// Adds a seat after the last. It is called only while there are fewer than [`Self::LATE_SEATS`].
    fn add_seat(&mut self, _name: Name) {}

    /// How long until it changes by itself, apart from its clock's seconds.
    fn next_change(&self) -> Option<Duration> {
        None
    }
}
