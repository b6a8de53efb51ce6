//! All the rooms, and what follows from a change in one.

use std::time::Duration;

use super::people::VisitId;
use super::room::{Contents, Room, RoomId, RoomSeat, SavedRoom, Stage};
use super::{Catalogue, SharedKind, State};
use crate::arcade::{Archive, Name, Save, SaveError, text};

/// The finished games that stay listed, for players who come back after the end.
const KEPT_RESULTS: usize = 4;

#[derive(Default)]
pub struct Rooms {
    /// Oldest first.
    all: Vec<Room>,
    opened: u64,
}

impl Rooms {
    /// The saved games. A damaged one is set aside, and one of a newer release left alone.
    pub fn restore(catalogue: &Catalogue, archive: &mut dyn Archive, now: Duration) -> Self {
        let mut rooms = Self::default();
        for info in archive.saves().into_iter().rev() {
            let Some(kind) = catalogue.kinds.iter().find(|kind| info.is(kind.save)) else { continue };
            match archive.claim(info.id).map(|save| read_room(kind, &save)) {
                Some(Ok((saved, contents))) => _ = rooms.add(*kind, saved, contents, now),
                Some(Err(SaveError::Newer)) => archive.release(info.id),
                Some(Err(SaveError::Damaged(cause))) => archive.set_aside(info.id, &cause),
                None => {}
            }
        }
        rooms
    }

    pub fn add(
        &mut self,
        kind: SharedKind,
        saved: SavedRoom,
        contents: Contents,
        now: Duration,
    ) -> &mut Room {
        self.opened += 1;
        let index = self.all.len();
        self.all.push(Room::new(RoomId(self.opened), kind, saved, contents, now));
        &mut self.all[index]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Room> {
        self.all.iter()
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Room> {
        self.iter().filter(|room| room.stage() != Stage::Over)
    }

    pub fn ids(&self) -> Vec<RoomId> {
        self.iter().map(|room| room.id).collect()
    }

    pub fn get(&self, id: RoomId) -> Option<&Room> {
        self.iter().find(|room| room.id == id)
    }

    pub fn get_mut(&mut self, id: RoomId) -> Option<&mut Room> {
        self.all.iter_mut().find(|room| room.id == id)
    }

    /// The seats that are kept under a name in unfinished games.
    pub fn seats_of(&self, name: &Name) -> impl Iterator<Item = &RoomSeat> {
        self.unfinished().filter_map(|room| Some(&room.seats[room.seat_of(name)?]))
    }
}

fn read_room(kind: &SharedKind, save: &Save) -> Result<(SavedRoom, Contents), SaveError> {
    let (game, saved) = (kind.restore)(save)?;
    let saved = saved
        .filter(|saved| !saved.seats.is_empty() && saved.seats.iter().map(RoomSeat::name).eq(&game.names()))
        .ok_or_else(|| SaveError::Damaged("its seats are not those of its players".to_owned()))?;
    Ok((SavedRoom { title: text::clean(&saved.title).into_owned(), ..saved }, Contents::Game(game)))
}

impl State {
    /// Brings a room's clock up to date, and shows what that has changed.
    pub(super) fn advance(&mut self, id: RoomId) {
        if self.rooms.get_mut(id).is_some_and(|room| room.advance(self.now, &self.people)) {
            self.store_and_show(id);
        }
    }

    /// After a move.
    pub(super) fn publish(&mut self, id: RoomId) {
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
    pub(super) fn move_person(&mut self, person: VisitId, to: Option<RoomId>) {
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

    pub(super) fn give_up_seat(&mut self, id: RoomId, name: &Name) {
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
    pub(super) fn settle_seats(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(id) else { return };
        let are_all_here = room.attendance(&self.people).all(|is_here| is_here);
        room.is_held &= !are_all_here;
        let is_watched = self.people.in_room(id).next().is_some();
        match room.stage() {
            Stage::Gathering if room.seats.is_empty() => self.close_room(id),
            Stage::Playing | Stage::Held if room.kept_seats().next().is_none() && !is_watched => {
                self.close_room(id);
            }
            _ => self.store_and_show(id),
        }
        let is_old_result =
            |room: &&Room| room.stage() == Stage::Over && self.people.in_room(room.id).next().is_none();
        let old: Vec<RoomId> =
            self.rooms.iter().rev().filter(is_old_result).skip(KEPT_RESULTS).map(|room| room.id).collect();
        for id in old {
            self.close_room(id);
        }
        self.people.wake(None);
    }

    pub(super) fn close_room(&mut self, id: RoomId) {
        self.record(id);
        self.drop_room(id);
    }

    /// Takes a room off the list, and leaves its save as it is.
    pub(super) fn drop_room(&mut self, id: RoomId) {
        self.rooms.all.retain(|room| room.id != id);
        self.people.wake(Some(id));
        self.people.wake(None);
    }
}
