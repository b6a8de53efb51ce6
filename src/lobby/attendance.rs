//! Being in a room, and what can be done there whatever its game.

use std::ops::RangeInclusive;
use std::rc::Rc;

use jiff::Timestamp;

use super::kind::{Recipe, secret_seed};
use super::place::SeatView;
use super::room::{Contents, Room, RoomId, RoomSeat, Stage};
use super::{SharedKind, State, Visit};
use crate::arcade::{GameMeta, Name, Origin};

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
    /// A missing person's seat, for which the viewer has to wait.
    pub held_up_by: Option<usize>,
    /// Who has asked to play again first.
    pub rematch_by: Option<Name>,
    pub remark: String,
}

/// How to play a game again.
pub enum Rematch {
    Join(RoomId),
    Open(Recipe),
}

/// A person's stay in a room, which ends when the last of its copies is dropped.
#[derive(Clone)]
pub struct Attendance(Rc<Stay>);

struct Stay {
    visit: Visit,
    room: RoomId,
}

impl Drop for Stay {
    fn drop(&mut self) {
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
        };
        let here = state.people.in_room(room.id).map(|person| person.name());
        let you = room.seat_of(viewer.name());
        let rematch = state.rematch_of(room.id).and_then(|id| state.rooms.get(id));
        Some(RoomView {
            kind: room.kind,
            title: room.title.clone(),
            stage: room.stage(),
            seats: room.seats.iter().enumerate().map(seat).collect(),
            you,
            people: if let Contents::Plan(plan) = &room.contents { Some(plan.people.clone()) } else { None },
            watchers: here.filter(|name| room.seat_of(name).is_none()).cloned().collect(),
            held_up_by: you.and_then(|you| room.held_up_by(you, &state.people)),
            rematch_by: rematch.and_then(|room| room.seats.first()).map(|seat| seat.name().clone()),
            remark: state.remark_for(viewer),
        })
    }

    /// Deals the game, if the person has the first seat. A held game goes on for any of its players.
    pub(super) fn start(&self) -> Result<(), String> {
        let start = |state: &mut State, seat| {
            let is_host = state.is_host(self.visit().id);
            let Some(room) = state.rooms.get_mut(self.room()) else { return Ok(()) };
            let names: Vec<Name> = room.seats.iter().map(RoomSeat::name).cloned().collect();
            if let Contents::Plan(plan) = &room.contents
                && seat == 0
                && plan.people.contains(&names.len())
            {
                if !is_host {
                    state.quotas.check_stored(&names[0], &state.limits).map_err(|cause| cause.to_string())?;
                }
                let meta = GameMeta::new(secret_seed(), Origin::Random, Timestamp::now());
                room.contents = Contents::Game((plan.deal)(&names, meta)?);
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
            let is_awaited = |room: &&mut Room| room.held_up_by(seat, &state.people) == Some(missing);
            if let Some(room) = state.rooms.get_mut(self.room()).filter(is_awaited) {
                room.seats[missing].is_covered = true;
                state.publish(self.room());
            }
        });
    }

    pub(super) fn give_up_seat(&self) {
        self.visit().inside(|state, identity| state.give_up_seat(self.room(), &identity.name));
    }

    /// A game that was restored from a save is played again with the usual choices.
    pub(super) fn rematch(&self) -> Option<Rematch> {
        let state = self.visit().lobby.lock();
        let room = state.rooms.get(self.room())?;
        let recipe = || room.recipe.clone().unwrap_or_else(|| (room.kind.usual_recipe)(&state.offers));
        Some(state.rematch_of(room.id).map_or_else(|| Rematch::Open(recipe()), Rematch::Join))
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
