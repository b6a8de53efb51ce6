//! All the rooms.

use std::net::IpAddr;
use std::time::Duration;

use super::people::{Identity, People};
use super::quota::GameRefusal;
use super::room::{Contents, Room, RoomId, RoomSeat, SavedRoom, Stage};
use super::{Catalogue, Limits, SharedKind};
use crate::arcade::{Archive, Name, Save, SaveError, text};

/// The finished games that stay listed, for players who come back after the end.
const KEPT_RESULTS: usize = 4;
/// When the lobby has all the games that it takes, one that has had no move for this long is given up.
const IDLE_AFTER: Duration = Duration::from_secs(24 * 3600);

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
                Some(Err(error)) => archive.reject(info.id, &error),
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

    pub fn remove(&mut self, id: RoomId) {
        self.all.retain(|room| room.id != id);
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

    /// The room in which a game is to be played again, while its players gather.
    pub fn rematch_of(&self, id: RoomId) -> Option<RoomId> {
        let rematch = self.get(self.get(id)?.rematch?)?;
        rematch.has_free_seat().then_some(rematch.id)
    }

    /// The finished games that nobody is looking at, beyond those that stay listed.
    pub fn old_results(&self, people: &People) -> Vec<RoomId> {
        let results = self.iter().rev().filter(|room| room.stage() == Stage::Over && room.is_empty(people));
        results.skip(KEPT_RESULTS).map(|room| room.id).collect()
    }

    /// The game that has gone longest without a move, if it may be given up for a new one.
    pub fn longest_idle(&self, people: &People, now: Duration) -> Option<RoomId> {
        let idle = self.unfinished().filter(|room| room.moved + IDLE_AFTER <= now && room.is_empty(people));
        idle.min_by_key(|room| room.moved).map(|room| room.id)
    }

    /// The number of unfinished games that were opened from an address.
    pub fn opened_from(&self, address: IpAddr) -> usize {
        self.unfinished().filter(|room| room.opened_from == Some(address)).count()
    }

    /// Whether a person may have one more seat.
    pub fn check_seats(&self, name: &Name, limits: &Limits) -> Result<(), GameRefusal> {
        let seats = self.seats_of(name).count();
        if seats < limits.games_a_guest { Ok(()) } else { Err(GameRefusal::TooManySeats(seats)) }
    }

    pub fn take_seat(&mut self, id: RoomId, identity: Identity, limits: &Limits) -> Result<(), GameRefusal> {
        let may_sit = self.check_seats(&identity.name, limits);
        let room = self.get_mut(id).ok_or(GameRefusal::Gone)?;
        if room.seat_of(&identity.name).is_some() || room.stage() == Stage::Over {
            return Ok(());
        }
        if !room.has_seat_for(&identity.name) {
            return Err(GameRefusal::NoSeat);
        }
        may_sit?;
        if let Some(game) = room.game_mut() {
            game.add_seat(identity.name.clone());
        }
        room.seats.push(RoomSeat::new(identity));
        Ok(())
    }
}

fn read_room(kind: &SharedKind, save: &Save) -> Result<(SavedRoom, Contents), SaveError> {
    let (game, saved) = (kind.restore)(save)?;
    let saved = saved
        .filter(|saved| !saved.seats.is_empty() && saved.seats.iter().map(RoomSeat::name).eq(&game.names()))
        .ok_or_else(|| SaveError::Damaged("its seats are not those of its players".to_owned()))?;
    Ok((SavedRoom { title: text::clean(&saved.title).into_owned(), ..saved }, Contents::Game(game)))
}
