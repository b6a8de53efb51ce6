//! The lobby as one person sees it.

use std::collections::BTreeSet;
use std::net::IpAddr;

use super::evening::EveningLine;
use super::people::{Access, Person, VisitId};
use super::room::{Contents, Room, RoomId, RoomSeat, Stage};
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

impl Room {
    pub(super) fn status(&self) -> String {
        match &self.contents {
            Contents::Plan(plan) => format!("{} of {} seats", self.seats.len(), plan.people.end()),
            Contents::Game(game) => game.status(),
        }
    }

    fn line_for(&self, name: &Name) -> RoomLine {
        let entry = match self.seat_of(name) {
            _ if self.stage() == Stage::Over => Entry::Result,
            Some(seat) if self.game().is_some_and(|game| game.awaits(seat)) => Entry::Move,
            Some(_) => Entry::Return,
            None if self.has_seat_for(name) => Entry::Join,
            None => Entry::Watch,
        };
        let players = self.seats.iter().map(RoomSeat::name).cloned().collect();
        RoomLine {
            id: self.id,
            kind: self.kind,
            title: self.title.clone(),
            players,
            status: self.status(),
            entry,
        }
    }
}

impl State {
    pub(super) fn overview(&self, viewer: &Person) -> Overview {
        let mut rooms: Vec<RoomLine> =
            self.rooms.iter().rev().map(|room| room.line_for(viewer.name())).collect();
        rooms.sort_by_key(|room| room.entry);
        let claim = |person: &Person| match person.access {
            Access::Claiming(address) if viewer.is_host() => {
                Some(Claim { id: person.id, name: person.name().clone(), address })
            }
            _ => None,
        };
        Overview {
            people: self.people.inside().map(|person| self.line_of(person, viewer)).collect(),
            absent: self.absent_players(),
            rooms,
            standings: self.evening.standings(),
            news: self.people.latest_news().to_owned(),
            remark: self.remark_for(viewer),
            code: viewer.is_host().then(|| self.logins.code().clone()),
            claims: self.people.claimants().filter_map(claim).collect(),
        }
    }

    /// What a person's title bar says at its right. It stays on the screen if their connection drops.
    pub(super) fn remark_for(&self, viewer: &Person) -> String {
        match self.people.claimants().next() {
            _ if !viewer.is_host() => {
                let code = viewer.lacks_code.then(|| format!("New code: {}  ", self.logins.code()));
                format!("{}Rejoin word: {}", code.unwrap_or_default(), viewer.identity.word)
            }
            Some(claimant) if viewer.room.is_some() => {
                format!("{} asks to rejoin: see the lobby", claimant.name())
            }
            _ => String::new(),
        }
    }

    fn line_of(&self, person: &Person, viewer: &Person) -> PersonLine {
        let doing = match person.room.and_then(|id| self.rooms.get(id)) {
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

    fn absent_players(&self) -> Vec<PersonLine> {
        let names = self.rooms.unfinished().flat_map(|room| room.kept_seats().map(|(_, seat)| seat.name()));
        let absent: BTreeSet<&Name> = names.filter(|name| self.people.named(name).is_none()).collect();
        let line =
            |name: &Name| PersonLine { name: name.clone(), is_host: false, is_you: false, doing: "away" };
        absent.into_iter().map(line).collect()
    }
}
