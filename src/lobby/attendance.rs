//! Being in a room, and what can be done there whatever its game.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;

use super::kind::AnySetup;
use super::overview::remark_for;
use super::room::{Contents, Room, RoomId, RoomSeat, Stage};
use super::shared_game::SeatView;
use super::{SharedKind, State, Visit};
use crate::arcade::{Answers, GameMeta, Name, Origin};

/// A room as one person sees it.
#[derive(Clone)]
pub struct RoomView {
    pub kind: SharedKind,
    pub title: String,
    pub stage: Stage,
    pub seats: Vec<SeatView>,
    /// The viewer's seat.
    pub you: Option<usize>,
    /// How many people it takes, while they gather.
    pub people: Option<RangeInclusive<usize>>,
    pub watchers: Vec<Name>,
    /// A seat that the viewer has to wait for, and how long until they may go on without it.
    pub held_up_by: Option<(usize, Duration)>,
    /// Who has asked to play again first.
    pub rematch_by: Option<Name>,
    pub remark: String,
}

/// How to play a game again.
pub enum Rematch {
    Join(RoomId),
    Open(AnySetup),
}

/// A person's stay in a room, which ends when the last of its copies is dropped.
#[derive(Clone)]
pub struct Attendance(Rc<Stay>);

struct Stay {
    visit: Visit,
    room: RoomId,
}

impl Drop for Stay {
    /// During a panic a second would end the process, so that is left to [`Visit::end`].
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        let mut state = self.visit.lobby.change();
        if state.people.get(self.visit.id).is_some_and(|person| person.room == Some(self.room)) {
            state.move_person(self.visit.id, None);
        }
    }
}

impl Attendance {
    pub(super) fn new(visit: Visit, room: RoomId) -> Self {
        Self(Rc::new(Stay { visit, room }))
    }

    pub(super) fn visit(&self) -> &Visit {
        &self.0.visit
    }

    pub(super) fn room(&self) -> RoomId {
        self.0.room
    }

    /// `None` once the room has closed.
    pub(super) fn view(&self) -> Option<RoomView> {
        self.view_in(&self.visit().lobby.lock())
    }

    pub(super) fn view_in(&self, state: &State) -> Option<RoomView> {
        let (room, viewer) = (state.rooms.get(self.room())?, state.people.get(self.visit().id)?);
        let seat = |(index, seat): (usize, &RoomSeat)| SeatView {
            name: seat.name().clone(),
            presence: room.presence(index, &state.people),
            wants_end: seat.wants_end,
        };
        let here = state.people.in_room(room.id).map(|person| person.name());
        let you = room.seat_of(viewer.name());
        let rematch = state.rooms.rematch_of(room.id).and_then(|id| state.rooms.get(id));
        Some(RoomView {
            kind: room.kind,
            title: room.title.clone(),
            stage: room.stage(),
            seats: room.seats.iter().enumerate().map(seat).collect(),
            you,
            people: if let Contents::Plan(plan) = &room.contents { Some(plan.people.clone()) } else { None },
            watchers: here.filter(|name| room.seat_of(name).is_none()).cloned().collect(),
            held_up_by: you
                .and_then(|you| room.held_up_by(you, &state.people))
                .map(|(time, seat)| (seat, time.saturating_sub(state.now))),
            rematch_by: rematch.and_then(|room| room.seats.first()).map(|seat| seat.name().clone()),
            remark: remark_for(state, viewer),
        })
    }

    /// Deals the game, if the person has the first seat. A held game goes on for any of its players.
    pub(super) fn start(&self) -> Result<(), String> {
        let start = |state: &mut State, seat| {
            let is_host = state.people.is_host(self.visit().id);
            let others: Vec<Answers> =
                state.rooms.unfinished().filter_map(|room| room.game()?.answers()).collect();
            let Some(room) = state.rooms.get_mut(self.room()) else { return Ok(()) };
            let names: Vec<Name> = room.seats.iter().map(RoomSeat::name).cloned().collect();
            if let Contents::Plan(plan) = &room.contents
                && seat == 0
                && plan.people.contains(&names.len())
            {
                if !is_host {
                    state.quotas.check_stored(&names[0], &state.limits).map_err(|cause| cause.to_string())?;
                }
                let meta = GameMeta::new(state.dice.long_seed(), Origin::Random, Timestamp::now());
                let game = (plan.deal)(&names, meta)?;
                if game.answers().is_some_and(|answers| others.contains(&opposite(answers))) {
                    return Err(
                        "another game has this board, and one of the two would give its answers away"
                            .to_owned(),
                    );
                }
                (room.contents, room.moved) = (Contents::Game(game), state.now);
            }
            room.is_held = false;
            state.settle_seats(self.room());
            Ok(())
        };
        self.in_seat(start).unwrap_or(Ok(()))
    }

    /// Stops waiting for a missing person.
    pub(super) fn go_on_without(&self, missing: usize) {
        self.in_seat(|state, seat| {
            let is_awaited = |room: &&mut Room| {
                room.held_up_by(seat, &state.people)
                    .is_some_and(|(time, awaited)| awaited == missing && time <= state.now)
            };
            if let Some(room) = state.rooms.get_mut(self.room()).filter(is_awaited) {
                room.seats[missing].is_covered = true;
                state.publish(self.room());
            }
        });
    }

    pub(super) fn give_up_seat(&self) {
        self.visit().inside(|state, identity| state.give_up_seat(self.room(), &identity.name));
    }

    pub(super) fn rematch(&self) -> Option<Rematch> {
        let state = self.visit().lobby.lock();
        let room = state.rooms.get(self.room())?;
        let setup = || (room.kind.setup_with)(&state.offers, &room.choices);
        Some(state.rooms.rematch_of(room.id).map_or_else(|| Rematch::Open(setup()), Rematch::Join))
    }

    /// Makes a change, if the person has a seat here. The room's clock is up to date by then.
    pub(super) fn in_seat<T>(&self, change: impl FnOnce(&mut State, usize) -> T) -> Option<T> {
        self.visit().inside(|state, identity| {
            state.advance(self.room());
            let seat = state.rooms.get(self.room())?.seat_of(&identity.name)?;
            Some(change(state, seat))
        })?
    }
}

/// The same answers hidden if they are shown, and shown if they are hidden.
fn opposite(answers: Answers) -> Answers {
    match answers {
        Answers::Hidden(secret) => Answers::Shown(secret),
        Answers::Shown(secret) => Answers::Hidden(secret),
    }
}
