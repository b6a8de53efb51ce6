//! Those who are connected, and the news that they are told.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Fingerprint;
use super::room::RoomId;
use super::secrets::RejoinWord;
use crate::arcade::Name;

/// The news that is kept for a reader who is slow.
const MOST_NEWS: usize = 100;

/// The lobby's way to one person's terminal. It is called with the lock held, so must not wait.
pub trait Link: Send + Sync {
    /// Something that they see has changed.
    fn wake(&self);
    /// Their visit is over, for this reason.
    fn dismiss(&self, _reason: &str) {}
}

impl<F: Fn() + Send + Sync> Link for F {
    fn wake(&self) {
        self();
    }
}

/// One connection, from its arrival to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitId(u64);

/// A name, and what proves that someone is the one who took it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identity {
    pub name: Name,
    pub word: RejoinWord,
    pub key: Option<Fingerprint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Host,
    Guest(IpAddr),
    /// They have come under a name that has a seat, and have yet to show that it is theirs.
    Claiming(IpAddr),
}

pub struct Person {
    pub id: VisitId,
    pub identity: Identity,
    pub access: Access,
    /// The listed key that this visit came by.
    pub key: Option<Fingerprint>,
    /// The code that they came by has changed since.
    pub lacks_code: bool,
    /// The room whose screen they have open.
    pub room: Option<RoomId>,
    pub link: Arc<dyn Link>,
}

impl Person {
    pub fn name(&self) -> &Name {
        &self.identity.name
    }

    pub fn is_inside(&self) -> bool {
        !matches!(self.access, Access::Claiming(_))
    }

    pub fn is_host(&self) -> bool {
        self.access == Access::Host
    }
}

#[derive(Default)]
pub struct People {
    /// In the order of arrival.
    all: Vec<Person>,
    arrivals: u64,
    news: VecDeque<String>,
    latest_news: String,
    /// Whoever prints the news, where the host has no screen.
    pub reporter: Option<Arc<dyn Link>>,
}

impl People {
    pub fn add(
        &mut self,
        identity: Identity,
        access: Access,
        key: Option<Fingerprint>,
        link: Arc<dyn Link>,
    ) -> VisitId {
        self.arrivals += 1;
        let id = VisitId(self.arrivals);
        self.all.push(Person { id, identity, access, key, lacks_code: false, room: None, link });
        id
    }

    pub fn remove(&mut self, id: VisitId) -> Option<Person> {
        self.all.iter().position(|person| person.id == id).map(|index| self.all.remove(index))
    }

    pub fn get(&self, id: VisitId) -> Option<&Person> {
        self.all.iter().find(|person| person.id == id)
    }

    pub fn get_mut(&mut self, id: VisitId) -> Option<&mut Person> {
        self.all.iter_mut().find(|person| person.id == id)
    }

    pub fn is_host(&self, id: VisitId) -> bool {
        self.get(id).is_some_and(Person::is_host)
    }

    /// The host has none.
    pub fn address_of(&self, id: VisitId) -> Option<IpAddr> {
        match self.get(id)?.access {
            Access::Host => None,
            Access::Guest(address) | Access::Claiming(address) => Some(address),
        }
    }

    /// All but the claimants.
    pub fn inside(&self) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(|person| person.is_inside())
    }

    pub fn claimants(&self) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(|person| !person.is_inside())
    }

    /// All but the host.
    pub fn guests(&self) -> Vec<VisitId> {
        self.all.iter().filter(|person| !person.is_host()).map(|person| person.id).collect()
    }

    pub fn named(&self, name: &Name) -> Option<&Person> {
        self.inside().find(|person| person.name().matches(name))
    }

    pub fn in_room(&self, room: RoomId) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(move |person| person.room == Some(room))
    }

    /// Those who came by the old code are to be shown the new one.
    pub fn note_new_code(&mut self) {
        for person in &mut self.all {
            person.lacks_code = person.key.is_none();
            person.link.wake();
        }
    }

    /// Wakes those in a room or, with `None`, those in the lobby itself.
    pub fn wake(&self, room: Option<RoomId>) {
        self.inside().filter(|person| person.room == room).for_each(|person| person.link.wake());
    }

    /// Puts a line before those in the lobby, and the host wherever they are.
    pub fn announce(&mut self, news: String) {
        if self.news.len() == MOST_NEWS {
            self.news.pop_front();
        }
        self.news.push_back(news.clone());
        self.latest_news = news;
        let told = self.inside().filter(|person| person.room.is_none() || person.is_host());
        told.map(|person| &person.link).chain(&self.reporter).for_each(|link| link.wake());
    }

    pub fn latest_news(&self) -> &str {
        &self.latest_news
    }

    pub fn take_news(&mut self) -> Vec<String> {
        self.news.drain(..).collect()
    }
}
