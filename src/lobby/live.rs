//! A game in a room, with its type hidden from the room.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::SharedRules;
use super::room::SavedRoom;
use crate::arcade::{Answers, Archive, Clock, Name, Progress, Record, Save, Session};

/// A screen that is further behind than this shows the game without the effects in between.
const KEPT_EVENTS: usize = 16;

/// A move that has been found, ready to be made unless the game has changed since.
pub type FoundMove = Box<dyn FnOnce(&mut dyn AnyGame) + Send>;
/// The search for a move that no person makes. It runs without the lobby's lock.
pub type DueMove = Box<dyn FnOnce() -> Option<FoundMove> + Send>;

/// What a room asks of any game. Most of it is [`SharedRules`].
pub trait AnyGame: Any + Send {
    fn names(&self) -> Vec<Name>;
    fn status(&self) -> String;
    fn answers(&self) -> Option<Answers>;
    fn is_over(&self) -> bool;
    fn has_countdown(&self) -> bool;
    fn keeps(&self, seat: usize) -> bool;
    fn awaits(&self, seat: usize) -> bool;
    fn patience(&self, is_here: bool) -> Option<Duration>;
    fn leave(&mut self, seat: usize);
    fn late_seats(&self) -> usize;
    fn add_seat(&mut self, name: Name);
    /// Lets time pass. Returns whether anything that is shown has changed.
    fn advance(&mut self, elapsed: Duration) -> bool;
    fn wake_in(&self) -> Option<Duration>;
    /// A computer's move, or one for the first of the absent seats that has a move due.
    fn due_move(&self, absent: &[usize]) -> Option<DueMove>;
    /// Its save, if that has changed since it was last taken.
    fn take_save(&mut self, room: &SavedRoom) -> Option<Save>;
    fn is_recorded(&self) -> bool;
    /// Records it, as given up if it is not over. Returns the record, unless nothing was at stake.
    fn record(&mut self, archive: &mut dyn Archive) -> Option<Record>;
}

pub struct LiveGame<G: SharedRules> {
    pub session: Arc<Session<G>>,
    /// The latest, oldest first.
    events: VecDeque<G::Event>,
    pub event_count: usize,
    /// Everyone in the lobby reads it, so it is worked out by whoever moves.
    status: String,
    is_unsaved: bool,
}

impl<G: SharedRules> LiveGame<G> {
    pub fn boxed(session: Session<G>) -> Box<dyn AnyGame> {
        let status = session.game().status();
        Box::new(Self {
            session: Arc::new(session),
            events: VecDeque::new(),
            event_count: 0,
            status,
            is_unsaved: true,
        })
    }

    pub fn of(game: &mut dyn AnyGame) -> &mut Self {
        (game as &mut dyn Any).downcast_mut().expect("a room's kind and its game agree")
    }

    pub fn play(&mut self, play: G::Move) -> Result<(), G::Refusal> {
        let event = self.change(|session| session.play(play))?;
        self.note(event);
        Ok(())
    }

    /// The events after the first `seen`, as far as they are kept.
    pub fn events_after(&self, seen: usize) -> Vec<G::Event> {
        let older = self.events.len().saturating_sub(self.event_count - seen);
        self.events.iter().skip(older).cloned().collect()
    }

    /// Changes a copy, which takes the session's place only if there was no panic.
    fn change<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        let mut session = Session::clone(&self.session);
        let result = change(&mut session);
        self.status = session.game().status();
        self.session = Arc::new(session);
        result
    }

    fn note(&mut self, event: G::Event) {
        if self.events.len() == KEPT_EVENTS {
            self.events.pop_front();
        }
        self.is_unsaved |= G::is_worth_saving(&event);
        self.events.push_back(event);
        self.event_count += 1;
    }

    fn game(&self) -> &G {
        self.session.game()
    }
}

impl<G: SharedRules> AnyGame for LiveGame<G> {
    fn names(&self) -> Vec<Name> {
        self.game().names()
    }

    fn status(&self) -> String {
        self.status.clone()
    }

    fn answers(&self) -> Option<Answers> {
        self.game().answers()
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn has_countdown(&self) -> bool {
        matches!(self.game().clock(), Clock::Countdown(_))
    }

    fn keeps(&self, seat: usize) -> bool {
        self.game().keeps(seat)
    }

    fn awaits(&self, seat: usize) -> bool {
        self.game().awaits(seat)
    }

    fn patience(&self, is_here: bool) -> Option<Duration> {
        G::patience(is_here)
    }

    fn leave(&mut self, seat: usize) {
        _ = self.play(G::leave(seat));
    }

    fn late_seats(&self) -> usize {
        G::LATE_SEATS
    }

    fn add_seat(&mut self, name: Name) {
        self.change(|session| session.amend(|game| game.add_seat(name)));
        self.is_unsaved = true;
    }

    fn advance(&mut self, elapsed: Duration) -> bool {
        let is_due = self.wake_in().is_some_and(|wait| wait <= elapsed);
        let event = self.change(|session| session.advance(elapsed));
        self.is_unsaved |= is_due;
        event.map(|event| self.note(event)).is_some() || is_due
    }

    fn wake_in(&self) -> Option<Duration> {
        self.session.until_next_second().into_iter().chain(self.game().next_change()).min()
    }

    fn due_move(&self, absent: &[usize]) -> Option<DueMove> {
        let for_absent = |seat: &usize| self.game().move_for_absent(*seat);
        let search = self.game().computer_search().or_else(|| absent.iter().find_map(for_absent))?;
        let turn = self.session.turn_of(search);
        Some(Box::new(move || {
            let found = turn.decide(&Progress::default())?;
            Some(Box::new(move |game: &mut dyn AnyGame| {
                let game = Self::of(game);
                if let Some(Ok(event)) = game.change(|session| session.play_computer(found)) {
                    game.note(event);
                }
            }))
        }))
    }

    fn take_save(&mut self, room: &SavedRoom) -> Option<Save> {
        std::mem::take(&mut self.is_unsaved).then(|| self.session.to_save(room))?
    }

    fn is_recorded(&self) -> bool {
        self.session.is_recorded()
    }

    fn record(&mut self, archive: &mut dyn Archive) -> Option<Record> {
        self.change(|session| session.abandon(archive))?;
        let session = &self.session;
        Some(G::result(session).into_record(session.meta(), session.elapsed(), session.aids()))
    }
}
