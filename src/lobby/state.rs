//! All that changes in a lobby, and the changes that touch both its people and its rooms.

use std::time::Duration;

use super::credentials::LoginCheck;
use super::evening::Evening;
use super::people::{Access, Identity, People, Person, VisitId};
use super::quota::Quotas;
use super::room::{RoomId, Stage};
use super::rooms::Rooms;
use super::{Limits, Offer, Refusal};
use crate::arcade::{Archive, Dice, Name};

pub struct State {
    pub limits: Limits,
    pub logins: LoginCheck,
    pub people: People,
    pub rooms: Rooms,
    pub offers: Vec<Offer>,
    pub quotas: Quotas,
    pub evening: Evening,
    pub archive: Box<dyn Archive + Send>,
    pub dice: Dice,
    /// The time at which the lock was taken.
    pub now: Duration,
    pub is_closed: bool,
}

impl State {
    /// Brings a room's clock up to date, and shows what that has changed.
    pub fn advance(&mut self, id: RoomId) {
        if self.rooms.get_mut(id).is_some_and(|room| room.advance(self.now, &self.people)) {
            self.store_and_show(id);
        }
    }

    /// After a move.
    pub fn publish(&mut self, id: RoomId) {
        if let Some(room) = self.rooms.get_mut(id) {
            room.moved = self.now;
        }
        self.store_and_show(id);
    }

    fn store_and_show(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(id) else { return };
        if room.stage() == Stage::Over {
            self.record(id);
        } else if let Some(save) = room.take_save() {
            let before = std::mem::replace(&mut room.stored_bytes, save.json().len());
            self.quotas.note_stored(room.seats[0].name(), before, room.stored_bytes);
            self.archive.save(save);
        }
        self.people.wake(Some(id));
        let Some(room) = self.rooms.get_mut(id) else { return };
        let awaited = |seat| room.game().is_some_and(|game| game.awaits(seat));
        let listed = (room.status(), (0..room.seats.len()).map(awaited).collect());
        if std::mem::replace(&mut room.listed, listed) != room.listed {
            self.people.wake(None);
        }
    }

    /// Stores a game's result once, as given up if it is not over.
    fn record(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(id) else { return };
        let Some(game) = room.game_mut().filter(|game| !game.is_recorded()) else { return };
        let record = game.record(&mut *self.archive);
        let bytes =
            record.as_ref().and_then(|record| serde_json::to_vec(record).ok()).map_or(0, |line| line.len());
        let before = std::mem::replace(&mut room.stored_bytes, bytes);
        self.quotas.note_stored(room.seats[0].name(), before, bytes);
        let Some(record) = record else { return };
        self.evening.add(&record);
        if room.stage() == Stage::Over {
            self.people.announce(format!("{}: {}", room.kind.title, room.status()));
        }
    }

    /// Takes a person out of the room that they are in, and into another or the lobby.
    pub fn move_person(&mut self, person: VisitId, to: Option<RoomId>) {
        let Some((name, from)) = self.people.get(person).map(|person| (person.name().clone(), person.room))
        else {
            return;
        };
        // The time until now counts as it did with those who were there.
        from.into_iter().chain(to).for_each(|room| self.advance(room));
        if let Some(person) = self.people.get_mut(person) {
            person.room = to;
        }
        if let Some(room) = from.filter(|_| from != to).and_then(|id| self.rooms.get_mut(id)) {
            if room.stage() == Stage::Gathering {
                room.seats.retain(|seat| !seat.name().matches(&name));
            }
            if let Some(seat) = room.seat_of(&name) {
                room.seats[seat].missing_since = self.now;
            }
            let is_deserted = !room.attendance(&self.people).any(|is_here| is_here);
            room.is_held |= is_deserted && room.game().is_some_and(|game| game.has_countdown());
        }
        if let Some(room) = to.and_then(|id| self.rooms.get_mut(id))
            && let Some(seat) = room.seat_of(&name)
        {
            room.seats[seat].is_covered = false;
        }
        from.into_iter().chain(to).for_each(|room| self.settle_seats(room));
    }

    pub fn give_up_seat(&mut self, id: RoomId, name: &Name) {
        self.advance(id);
        if let Some(room) = self.rooms.get_mut(id)
            && room.stage() != Stage::Over
            && let Some(seat) = room.seat_of(name)
        {
            if let Some(game) = room.game_mut() {
                game.leave(seat);
            }
            self.settle_seats(id);
        }
    }

    /// After someone has come or gone: a held game goes on once all are back, and a room that is nobody's closes.
    pub fn settle_seats(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(id) else { return };
        let are_all_here = room.attendance(&self.people).all(|is_here| is_here);
        room.is_held &= !are_all_here;
        match room.stage() {
            Stage::Gathering if room.seats.is_empty() => self.close_room(id),
            Stage::Playing | Stage::Held
                if room.kept_seats().next().is_none() && room.is_empty(&self.people) =>
            {
                self.close_room(id);
            }
            _ => self.store_and_show(id),
        }
        for id in self.rooms.old_results(&self.people) {
            self.close_room(id);
        }
        self.people.wake(None);
    }

    pub fn close_room(&mut self, id: RoomId) {
        self.record(id);
        self.drop_room(id);
    }

    /// Takes a room off the list, and leaves its save as it is.
    pub fn drop_room(&mut self, id: RoomId) {
        self.rooms.remove(id);
        self.people.wake(Some(id));
        self.people.wake(None);
    }

    /// Whose a name is, if someone is here under it or has a seat under it.
    pub fn identity_of(&self, name: &Name) -> Option<&Identity> {
        let here = self.people.named(name).map(|person| &person.identity);
        here.or_else(|| self.rooms.seats_of(name).next().map(|seat| &seat.identity))
    }

    /// Lets a claimant in. They take over from an earlier connection under their name.
    pub fn let_in(&mut self, id: VisitId) {
        let Some(name) =
            self.people.claimants().find(|person| person.id == id).map(|person| person.name().clone())
        else {
            return;
        };
        if let Some(earlier) = self.people.named(&name).map(|person| person.id) {
            self.dismiss(earlier, "You have joined again from another terminal.");
        }
        if let Some(person) = self.people.get_mut(id)
            && let Access::Claiming(address) = person.access
        {
            person.access = Access::Guest(address);
        }
        self.announce_about(&name, "is back");
    }

    /// For someone who is going and has a seat in a game that has begun. Their screen goes with them.
    pub fn seat_reminder(&self, id: VisitId) -> Option<String> {
        let Identity { name, word, .. } = &self.people.inside().find(|person| person.id == id)?.identity;
        let has_seat =
            self.rooms.unfinished().any(|room| room.game().is_some() && room.seat_of(name).is_some());
        has_seat.then(|| format!("Your seat is kept. Rejoin word: {word}"))
    }

    /// Ends a visit from the lobby's side.
    pub fn dismiss(&mut self, id: VisitId, reason: &str) {
        if let Some(person) = self.people.get(id) {
            person.link.dismiss(reason);
        }
        self.depart(id);
    }

    pub fn depart(&mut self, id: VisitId) {
        self.move_person(id, None);
        match self.people.remove(id) {
            Some(person) if person.is_inside() => self.announce_about(person.name(), "has left"),
            Some(person) => self.people.announce(format!("Nobody asks for {}'s seat now", person.name())),
            None => {}
        }
    }

    /// Shuts a guest out, connected or not. Their seats are given up, and the code and their key no longer work.
    pub fn remove_guest(&mut self, name: &Name) {
        let person = self.people.named(name);
        let Some(identity) = self.identity_of(name).filter(|_| !person.is_some_and(Person::is_host)) else {
            return;
        };
        let keys = [identity.key.clone(), person.and_then(|person| person.key.clone())];
        if let Some(id) = person.map(|person| person.id) {
            self.dismiss(id, "The host has removed you.");
        }
        self.logins.shut_out(&Vec::from_iter(keys.into_iter().flatten()));
        self.people.note_new_code();
        // They may be the same person, come by the old code.
        for id in self.people.claimants().map(|person| person.id).collect::<Vec<_>>() {
            self.dismiss(id, &Refusal::CodeChanged.to_string());
        }
        for room in self.rooms.ids() {
            self.give_up_seat(room, name);
        }
        self.people.announce(format!("The host has removed {name}, and changed the code"));
    }

    /// Tells the lobby, and the rooms that show where the person is.
    fn announce_about(&mut self, name: &Name, news: &str) {
        self.people.announce(format!("{name} {news}"));
        let rooms = self.rooms.iter().filter(|room| room.seat_of(name).is_some());
        rooms.for_each(|room| self.people.wake(Some(room.id)));
    }
}
