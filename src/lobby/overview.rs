//! The lobby as one person sees it.

use std::collections::BTreeSet;
use std::net::IpAddr;

use super::evening::EveningLine;
use super::people::{Access, Person, VisitId};
use super::room::{Room, RoomId, RoomSeat, Stage};
use super::{JoinCode, SharedKind, State};
use crate::arcade::Name;

#[derive(Clone, Debug)]
pub struct PersonLine {
    pub name: Name,
    pub is_host: bool,
    pub is_you: bool,
    /// Such as `watching`. Nothing for someone in the lobby itself.
    pub doing: &'static str,
}

/// What a person can do about a room, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    /// It awaits their move.
    Move,
    Return,
    Join,
    Watch,
    Result,
}

#[derive(Clone)]
pub struct RoomLine {
    pub id: RoomId,
    pub kind: SharedKind,
    pub title: String,
    pub players: Vec<Name>,
    pub status: String,
    pub entry: Entry,
}

/// Someone who claims a seat, for the host to decide on.
#[derive(Clone, Debug)]
pub struct Claim {
    pub id: VisitId,
    pub name: Name,
    pub address: IpAddr,
}

#[derive(Clone, Default)]
pub struct Overview {
    pub people: Vec<PersonLine>,
    /// Those who have a seat, and are not connected.
    pub absent: Vec<PersonLine>,
    pub rooms: Vec<RoomLine>,
    pub standings: Vec<EveningLine>,
    pub news: String,
    pub remark: String,
    /// Only the host is told.
    pub code: Option<JoinCode>,
    /// Only the host is told.
    pub claims: Vec<Claim>,
}

impl Overview {
    pub(super) fn new(state: &State, viewer: &Person) -> Self {
        let mut rooms: Vec<RoomLine> =
            state.rooms.iter().rev().map(|room| room_line(room, viewer.name())).collect();
        rooms.sort_by_key(|room| room.entry);
        let claim = |person: &Person| match person.access {
            Access::Claiming(address) if viewer.is_host() => {
                Some(Claim { id: person.id, name: person.name().clone(), address })
            }
            _ => None,
        };
        Self {
            people: state.people.inside().map(|person| person_line(state, person, viewer)).collect(),
            absent: absent_players(state),
            rooms,
            standings: state.evening.standings(),
            news: state.people.latest_news().to_owned(),
            remark: remark_for(state, viewer),
            code: viewer.is_host().then(|| state.logins.code().clone()),
            claims: state.people.claimants().filter_map(claim).collect(),
        }
    }
}

/// What a person's title bar says at its right. It stays on the screen if their connection drops.
pub(super) fn remark_for(state: &State, viewer: &Person) -> String {
    match state.people.claimants().next() {
        _ if !viewer.is_host() => {
            let code = viewer.lacks_code.then(|| format!("New code: {}  ", state.logins.code()));
            format!("{}Rejoin word: {}", code.unwrap_or_default(), viewer.identity.word)
        }
        Some(claimant) if viewer.room.is_some() => {
            format!("{} asks to rejoin: see the lobby", claimant.name())
        }
        _ => String::new(),
    }
}

fn room_line(room: &Room, name: &Name) -> RoomLine {
    let entry = match room.seat_of(name) {
        _ if room.stage() == Stage::Over => Entry::Result,
        Some(seat) if room.game().is_some_and(|game| game.awaits(seat)) => Entry::Move,
        Some(_) => Entry::Return,
        None if room.has_seat_for(name) => Entry::Join,
        None => Entry::Watch,
    };
    let players = room.seats.iter().map(RoomSeat::name).cloned().collect();
    RoomLine {
        id: room.id,
        kind: room.kind,
        title: room.title.clone(),
        players,
        status: room.status(),
        entry,
    }
}

fn person_line(state: &State, person: &Person, viewer: &Person) -> PersonLine {
    let doing = match person.room.and_then(|id| state.rooms.get(id)) {
        None => "",
        Some(room) if room.seat_of(person.name()).is_none() => "watching",
        Some(room) if room.stage() == Stage::Gathering => "waiting",
        Some(_) => "playing",
    };
    PersonLine {
        name: person.name().clone(),
        is_host: person.is_host(),
        is_you: person.id == viewer.id,
        doing,
    }
}

fn absent_players(state: &State) -> Vec<PersonLine> {
    let names = state.rooms.unfinished().flat_map(|room| room.kept_seats().map(|(_, seat)| seat.name()));
    let absent: BTreeSet<&Name> = names.filter(|name| state.people.named(name).is_none()).collect();
    let line = |name: &Name| PersonLine { name: name.clone(), is_host: false, is_you: false, doing: "away" };
    absent.into_iter().map(line).collect()
}
