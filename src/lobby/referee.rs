//! Running the games' clocks, and making the moves that no person makes.

use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

use super::live::DueMove;
use super::room::RoomId;
use super::{Lobby, State};

/// What the referee is to do next.
enum Duty {
    Search(RoomId, DueMove),
    /// `None` until something changes.
    Wait(Option<Duration>),
}

impl Lobby {
    /// Does what is due, and sleeps in between, until the lobby closes. It wants a thread of its own.
    pub fn referee(&self) {
        loop {
            let (state, wait) = self.catch_up();
            if state.is_closed {
                return;
            }
            match wait {
                Some(wait) => drop(self.changed.wait_timeout(state, wait)),
                None => drop(self.changed.wait(state).unwrap_or_else(PoisonError::into_inner)),
            }
        }
    }

    /// Does all that is due, for a test that keeps the time itself.
    #[cfg(test)]
    pub fn referee_once(&self) -> Option<Duration> {
        self.catch_up().1
    }

    /// Returns with the lock, and how long it is until more is due.
    fn catch_up(&self) -> (MutexGuard<'_, State>, Option<Duration>) {
        loop {
            let mut state = self.lock();
            let (id, search) = match state.next_duty() {
                Duty::Search(id, search) => (id, search),
                Duty::Wait(wait) => return (state, wait),
            };
            drop(state);
            let found = search();
            let mut state = self.lock();
            if let Some((play, game)) = found.zip(state.rooms.get_mut(id).and_then(|room| room.game_mut())) {
                play(game);
                state.publish(id);
            }
        }
    }
}

impl State {
    fn next_duty(&mut self) -> Duty {
        let (now, mut deadlines) = (self.now, Vec::new());
        for id in self.rooms.ids() {
            let is_due = |time: Duration| time <= now;
            if self.rooms.get(id).and_then(|room| room.next_tick()).is_some_and(is_due) {
                self.advance(id);
            }
            let Some(room) = self.rooms.get_mut(id).filter(|room| room.is_running(&self.people)) else {
                continue;
            };
            deadlines.extend(room.next_tick());
            match room.next_move() {
                Some((time, search)) if is_due(time) && !self.is_closed => {
                    // A search that fails is tried again only after another pause.
                    room.active = now;
                    return Duty::Search(id, search);
                }
                later => deadlines.extend(later.map(|(time, _)| time)),
            }
        }
        Duty::Wait(deadlines.into_iter().min().map(|deadline| deadline.saturating_sub(now)))
    }
}
