//! Running the games' clocks, and making the moves that no person makes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::MutexGuard;
use std::time::Duration;

use super::live::DueMove;
use super::room::RoomId;
use super::{Lobby, State};

/// What the referee is to do next for a room.
enum Duty {
    Search(DueMove),
    /// `None` until something changes.
    WaitUntil(Option<Duration>),
}

pub struct Referee<'a>(pub &'a Lobby);

impl Referee<'_> {
    /// Does what is due, and sleeps in between, until the lobby closes. It wants a thread of its own.
    pub fn run(&self) {
        loop {
            let (state, wait) = self.catch_up();
            if state.is_closed {
                return;
            }
            match wait {
                Some(wait) => drop(self.0.changed.wait_timeout(state, wait)),
                None => drop(self.0.changed.wait(state)),
            }
        }
    }

    /// Does all that is due, for a test that keeps the time itself.
    #[cfg(test)]
    pub fn run_once(&self) -> Option<Duration> {
        self.catch_up().1
    }

    /// Returns with the lock, and how long it is until more is due. A game that panics is closed, and its save
    /// stays as it was, so that it holds up no other.
    fn catch_up(&self) -> (MutexGuard<'_, State>, Option<Duration>) {
        let mut state = self.0.lock();
        'rooms: loop {
            let mut deadlines = Vec::new();
            for id in state.rooms.ids() {
                match catch_unwind(AssertUnwindSafe(|| duty_in(&mut state, id))) {
                    Ok(Duty::WaitUntil(deadline)) => deadlines.extend(deadline),
                    Ok(Duty::Search(search)) => {
                        drop(state);
                        let played = catch_unwind(AssertUnwindSafe(|| self.play(id, search)));
                        state = self.0.lock();
                        played.unwrap_or_else(|_| close_faulty(&mut state, id));
                        continue 'rooms;
                    }
                    Err(_) => close_faulty(&mut state, id),
                }
            }
            let wait = deadlines.into_iter().min().map(|deadline| deadline.saturating_sub((self.0.clock)()));
            return (state, wait);
        }
    }

    fn play(&self, id: RoomId, search: DueMove) {
        let found = search();
        let mut state = self.0.lock();
        if let Some((play, game)) = found.zip(state.rooms.get_mut(id).and_then(|room| room.game_mut())) {
            play(game);
            state.publish(id);
        }
    }
}

fn duty_in(state: &mut State, id: RoomId) -> Duty {
    let now = state.now;
    if state.rooms.get(id).and_then(|room| room.next_tick()).is_some_and(|time| time <= now) {
        state.advance(id);
    }
    let running = state.rooms.get_mut(id).filter(|room| room.is_running(&state.people) && !state.is_closed);
    let Some(room) = running else { return Duty::WaitUntil(None) };
    match room.next_move() {
        Some((time, search)) if time <= now => {
            // A search that finds nothing is tried again only after another pause.
            room.moved = now;
            Duty::Search(search)
        }
        later => Duty::WaitUntil(later.map(|(time, _)| time).into_iter().chain(room.next_tick()).min()),
    }
}

fn close_faulty(state: &mut State, id: RoomId) {
    state.drop_room(id);
    state.people.announce("A fault in tui-games has closed a game. Its save is kept".to_owned());
}
