//! Counting what each guest has used.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::Limits;
use crate::arcade::Name;

const MINUTE: Duration = Duration::from_secs(60);

/// Who has done something in the last minute, once for each time.
pub struct LastMinute<Who>(VecDeque<(Duration, Who)>);

impl<Who> Default for LastMinute<Who> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<Who> LastMinute<Who> {
    pub fn add(&mut self, who: Who, now: Duration) {
        self.0.retain(|(time, _)| *time + MINUTE > now);
        self.0.push_back((now, who));
    }

    pub fn count(&self, now: Duration, is_counted: impl Fn(&Who) -> bool) -> usize {
        self.0.iter().filter(|(time, who)| *time + MINUTE > now && is_counted(who)).count()
    }
}

/// Why someone cannot have another game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameRefusal {
    #[error("you have a seat in {0} unfinished games: finish one, or give up a seat")]
    TooManySeats(usize),
    #[error("the lobby has {0} unfinished games, which is all that it takes")]
    TooManyGames(usize),
    #[error("too many unfinished games have been opened from your address")]
    TooManyFromAddress,
    #[error("too many games were set up in the last minute: wait a little")]
    TooManyBoards,
    #[error("the host keeps no more of your games until it restarts")]
    TooMuchStored,
    #[error("that game has closed")]
    Gone,
    #[error("that game has no free seat")]
    NoSeat,
}

#[derive(Default)]
pub struct Quotas {
    boards: LastMinute<Name>,
    stored: BTreeMap<Name, usize>,
}

impl Quotas {
    /// Counts a game that a guest is about to set up, if they may.
    pub fn take_board(&mut self, name: &Name, limits: &Limits, now: Duration) -> Result<(), GameRefusal> {
        if self.boards.count(now, |other| other.matches(name)) >= limits.boards_a_minute
            || self.boards.count(now, |_| true) >= limits.all_boards_a_minute
        {
            return Err(GameRefusal::TooManyBoards);
        }
        self.check_stored(name, limits)?;
        self.boards.add(name.clone(), now);
        Ok(())
    }

    pub fn check_stored(&self, name: &Name, limits: &Limits) -> Result<(), GameRefusal> {
        let own = self.stored.iter().filter(|(other, _)| other.matches(name)).map(|(_, bytes)| bytes);
        let has_room = own.sum::<usize>() < limits.stored_bytes
            && self.stored.values().sum::<usize>() < limits.all_stored_bytes;
        has_room.then_some(()).ok_or(GameRefusal::TooMuchStored)
    }

    /// Notes that one of a guest's games has gone from one size on the disk to another.
    pub fn note_stored(&mut self, name: &Name, before: usize, after: usize) {
        let stored = self.stored.entry(name.clone()).or_default();
        *stored = (*stored + after).saturating_sub(before);
    }
}
