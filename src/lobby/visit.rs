//! What one person can do in the lobby.

use std::path::Path;
use std::sync::Arc;

use super::attendance::Attendance;
use super::overview::Overview;
use super::people::{Access, Identity, VisitId};
use super::quota::GameRefusal;
use super::room::{Contents, RoomId, RoomSeat, SavedRoom};
use super::{Catalogue, Lobby, Offer, Plan, Refusal, SharedKind, State};
use crate::arcade::{Name, Seed, Warning};
use crate::disk::FileError;

/// One person's way to the lobby. It does nothing once they have gone, or until their claim is proved.
#[derive(Clone)]
pub struct Visit {
    pub(super) lobby: Arc<Lobby>,
    pub(super) id: VisitId,
}

impl Visit {
    pub(super) fn new(lobby: &Arc<Lobby>, id: VisitId) -> Self {
        Self { lobby: Arc::clone(lobby), id }
    }

    /// Leaves the lobby. Returns what the person needs to know if they have a seat to come back to.
    pub fn end(&self) -> Option<String> {
        let mut state = self.lobby.change();
        let reminder = state.seat_reminder(self.id);
        state.depart(self.id);
        reminder
    }

    /// The name that they claim, until they are let in.
    pub(super) fn claimed_name(&self) -> Option<Name> {
        let state = self.lobby.lock();
        state.people.claimants().find(|person| person.id == self.id).map(|person| person.name().clone())
    }

    pub(super) fn try_word(&self, typed: &str) -> Result<(), Refusal> {
        let state = &mut *self.lobby.change();
        let Some(person) = state.people.get(self.id) else { return Ok(()) };
        if let (Access::Claiming(address), identity) = (person.access, person.identity.clone()) {
            state.logins.check_word(&identity, typed, address, state.now)?;
            state.let_in(self.id);
        }
        Ok(())
    }

    pub(super) fn has_host_with_screen(&self) -> bool {
        self.lobby.lock().people.inside().any(|person| person.is_host())
    }

    pub(super) fn overview(&self) -> Overview {
        let state = self.lobby.lock();
        let person = state.people.inside().find(|person| person.id == self.id);
        person.map(|person| Overview::new(&state, person)).unwrap_or_default()
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        &self.lobby.catalogue
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        self.lobby.lock().offers.clone()
    }

    /// Asks leave to prepare a game, before the work is done. The host's is not counted. Gives its seed.
    pub(super) fn ask_to_prepare(&self) -> Result<Seed, GameRefusal> {
        let ask = |state: &mut State, identity: Identity| {
            self.make_room(state, &identity.name)?;
            if !state.people.is_host(self.id) {
                state.quotas.take_board(&identity.name, &state.limits, state.now)?;
            }
            Ok(state.dice.long_seed())
        };
        self.inside(ask).unwrap_or(Err(GameRefusal::Gone))
    }

    /// Opens a room and takes its first seat. To play again `after` a game, it joins any room that another
    /// player has opened for that meanwhile.
    pub(super) fn open(
        &self,
        kind: SharedKind,
        choices: Vec<String>,
        plan: Plan,
        after: Option<RoomId>,
    ) -> Result<Attendance, GameRefusal> {
        let open = |state: &mut State, identity: Identity| {
            if let Some(id) = after.and_then(|id| state.rooms.rematch_of(id)) {
                return state.rooms.take_seat(id, identity, &state.limits).map(|()| self.attend(state, id));
            }
            self.make_room(state, &identity.name)?;
            state.people.announce(format!("{} has opened a game: {}", identity.name, kind.title));
            let saved =
                SavedRoom { title: plan.title.clone(), choices, seats: vec![RoomSeat::new(identity)] };
            let room = state.rooms.add(kind, saved, Contents::Plan(plan), state.now);
            room.opened_from = state.people.address_of(self.id);
            let id = room.id;
            if let Some(room) = after.and_then(|id| state.rooms.get_mut(id)) {
                room.rematch = Some(id);
            }
            Ok(self.attend(state, id))
        };
        self.inside(open).unwrap_or(Err(GameRefusal::Gone))
    }

    /// Goes to their seat in a room, or takes a free one.
    pub(super) fn join(&self, id: RoomId) -> Result<Attendance, GameRefusal> {
        let join = |state: &mut State, identity| {
            state.rooms.take_seat(id, identity, &state.limits).map(|()| self.attend(state, id))
        };
        self.inside(join).unwrap_or(Err(GameRefusal::Gone))
    }

    /// Goes to a room without taking a seat. One that they have already is theirs.
    pub(super) fn watch(&self, id: RoomId) -> Result<Attendance, GameRefusal> {
        let watch = |state: &mut State, _| state.rooms.get(id).is_some().then(|| self.attend(state, id));
        self.inside(watch).flatten().ok_or(GameRefusal::Gone)
    }

    pub(super) fn approve(&self, claimant: VisitId) {
        self.as_host(|state| state.let_in(claimant));
    }

    pub(super) fn turn_away(&self, claimant: VisitId) {
        self.as_host(|state| {
            if state.people.claimants().any(|person| person.id == claimant) {
                state.dismiss(claimant, "The host has not let you have this seat.");
            }
        });
    }

    pub(super) fn remove(&self, guest: &Name) {
        self.as_host(|state| state.remove_guest(guest));
    }

    pub(super) fn close_room(&self, id: RoomId) {
        self.as_host(|state| {
            if let Some(room) = state.rooms.get(id) {
                state.people.announce(format!("The host has closed a game: {}", room.kind.title));
            }
            state.close_room(id);
        });
    }

    /// Lets guests choose a board of the host's.
    pub(super) fn offer(&self, path: &Path) -> Result<(), FileError> {
        let offer = (self.catalogue().read_offer)(path)?;
        self.as_host(|state| {
            state.people.announce(format!("The host offers the board {}", offer.title));
            state.offers.retain(|earlier| earlier.title != offer.title);
            state.offers.push(offer);
        });
        Ok(())
    }

    /// They name the host's files, so a guest gets none.
    pub(super) fn take_warnings(&self) -> Vec<Warning> {
        let mut state = self.lobby.lock();
        if state.people.is_host(self.id) { state.archive.take_warnings() } else { Vec::new() }
    }

    /// Makes a change, if the person has been let in and has not gone.
    pub(super) fn inside<T>(&self, change: impl FnOnce(&mut State, Identity) -> T) -> Option<T> {
        let mut state = self.lobby.change();
        let identity = state.people.inside().find(|person| person.id == self.id)?.identity.clone();
        Some(change(&mut state, identity))
    }

    fn as_host(&self, change: impl FnOnce(&mut State)) {
        self.inside(|state, _| state.people.is_host(self.id).then(|| change(state)));
    }

    /// Sees to it that the person can open one more game.
    fn make_room(&self, state: &mut State, name: &Name) -> Result<(), GameRefusal> {
        let State { rooms, people, limits, now, .. } = &*state;
        rooms.check_seats(name, limits)?;
        if people.address_of(self.id).map_or(0, |address| rooms.opened_from(address))
            >= limits.games_from_one_address
        {
            return Err(GameRefusal::TooManyFromAddress);
        }
        if rooms.unfinished().count() >= limits.games {
            let idle = rooms.longest_idle(people, *now).ok_or(GameRefusal::TooManyGames(limits.games))?;
            state.close_room(idle);
        }
        Ok(())
    }

    fn attend(&self, state: &mut State, room: RoomId) -> Attendance {
        state.move_person(self.id, Some(room));
        Attendance::new(self.clone(), room)
    }
}
