//! Coming and going: who gets which name, and who gets a seat back.

use std::net::IpAddr;
use std::sync::Arc;

use super::people::{Identity, Standing, VisitId};
use super::secrets::RejoinWord;
use super::{Credential, Link, Lobby, State, Visit};
use crate::arcade::Name;

/// A guest who has logged in.
pub struct Arrival {
    pub name: Name,
    pub credential: Credential,
    pub address: IpAddr,
    pub link: Arc<dyn Link>,
}

/// Why a guest does not get in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The join code is no longer valid. Ask the host for the new one.")]
    CodeChanged,
    #[error(
        "The name {0} is in use. Join under another: it goes before the @.\n\
         If that is you, and your connection has dropped, give the code, a space and your rejoin word as \
         the password."
    )]
    NameInUse(Name),
    #[error("That is not {0}'s rejoin word.")]
    WrongWord(Name),
    #[error("Too many wrong tries have come from your address. Wait a minute.")]
    Barred,
    #[error("The lobby is full: it takes {0} guests. Try again when someone has left.")]
    Full(usize),
    #[error("The host has stopped.")]
    Closed,
}

impl Lobby {
    /// Lets a guest in, or as far as the door if their name has a seat that they have not shown to be theirs.
    pub fn admit(self: &Arc<Self>, arrival: Arrival) -> Result<Visit, Refusal> {
        let id = self.change().admit(arrival)?;
        Ok(Visit::new(self, id))
    }

    /// The host needs no proof, and has any seats that are kept under their name.
    pub fn admit_host(self: &Arc<Self>, name: &Name, link: Arc<dyn Link>) -> Visit {
        let mut state = self.change();
        let identity = state.identity_of(name).cloned();
        let identity = identity.unwrap_or_else(|| Identity {
            name: name.clone(),
            word: RejoinWord::random(),
            key: None,
        });
        Visit::new(self, state.people.add(identity, Standing::Host, None, link))
    }

    /// Has `reporter` woken whenever there is news for [`Lobby::take_news`].
    pub fn report_to(&self, reporter: Arc<dyn Link>) {
        self.lock().people.reporter = Some(reporter);
    }

    pub fn take_news(&self) -> Vec<String> {
        self.lock().people.take_news()
    }
}

impl State {
    fn admit(&mut self, Arrival { name, credential, address, link }: Arrival) -> Result<VisitId, Refusal> {
        if self.is_closed {
            return Err(Refusal::Closed);
        }
        if !self.gate.accepts(&credential, address, self.now) {
            let is_barred = self.gate.is_barred(address, self.now);
            return Err(if is_barred { Refusal::Barred } else { Refusal::CodeChanged });
        }
        let key = credential.key().cloned();
        let Some(identity) = self.identity_of(&name).cloned() else {
            if self.people.guests().len() >= self.limits.guests {
                return Err(Refusal::Full(self.limits.guests));
            }
            self.people.announce(format!("{name} has joined"));
            let identity = Identity { name, word: RejoinWord::random(), key: key.clone() };
            return Ok(self.people.add(identity, Standing::Guest(address), key, link));
        };
        let holder = self.people.named(&name).map(|person| person.standing);
        let is_proved = match credential.rejoin_word() {
            _ if holder == Some(Standing::Host) => false,
            Some(typed) => self.check_word(&identity, typed, address).map(|()| true)?,
            None => key.is_some() && key == identity.key,
        };
        if holder.is_some() && !is_proved {
            return Err(Refusal::NameInUse(name));
        }
        self.clear_door(&name);
        let id = self.people.add(identity, Standing::AtTheDoor(address), key, link);
        if is_proved {
            self.let_in(id);
        } else {
            self.people.announce(format!("Someone asks for {name}'s seat"));
        }
        Ok(id)
    }

    /// Whose a name is, if someone is here under it or has a seat under it.
    fn identity_of(&self, name: &Name) -> Option<&Identity> {
        let here = self.people.named(name).map(|person| &person.identity);
        here.or_else(|| self.rooms.seats_of(name).next().map(|seat| &seat.identity))
    }

    /// Whoever waits at the door under a name makes way for a later claim to it.
    fn clear_door(&mut self, name: &Name) {
        let earlier = self.people.at_the_door().find(|person| person.name().matches(name));
        if let Some(id) = earlier.map(|person| person.id) {
            self.dismiss(id, "Someone else has asked for this seat.");
        }
    }

    pub(super) fn check_word(
        &mut self,
        identity: &Identity,
        typed: &str,
        address: IpAddr,
    ) -> Result<(), Refusal> {
        if self.gate.is_barred(address, self.now) {
            return Err(Refusal::Barred);
        }
        if !identity.word.matches(typed) {
            self.gate.count_wrong(address, self.now);
            return Err(Refusal::WrongWord(identity.name.clone()));
        }
        Ok(())
    }

    /// Lets someone in from the door. They take over from an earlier connection under their name.
    pub(super) fn let_in(&mut self, id: VisitId) {
        let Some(name) = self.people.at_the_door().find(|person| person.id == id).map(|p| p.name().clone())
        else {
            return;
        };
        if let Some(earlier) = self.people.named(&name).map(|person| person.id) {
            self.dismiss(earlier, "You have joined again from another terminal.");
        }
        if let Some(person) = self.people.get_mut(id)
            && let Standing::AtTheDoor(address) = person.standing
        {
            person.standing = Standing::Guest(address);
        }
        self.announce_about(&name, "is back");
    }

    /// Ends a visit from the lobby's side.
    pub(super) fn dismiss(&mut self, id: VisitId, reason: &str) {
        if let Some(person) = self.people.get(id) {
            person.link.dismiss(reason);
        }
        self.depart(id);
    }

    pub(super) fn depart(&mut self, id: VisitId) {
        self.move_person(id, None);
        match self.people.remove(id) {
            Some(person) if person.is_inside() => self.announce_about(person.name(), "has left"),
            Some(person) => self.people.announce(format!("Nobody asks for {}'s seat now", person.name())),
            None => {}
        }
    }

    /// Sends a guest away for good. Their seats are given up, and the code and their key no longer work.
    pub(super) fn remove_guest(&mut self, id: VisitId) {
        let Some(person) = self.people.inside().find(|person| person.id == id && !person.is_host()) else {
            return;
        };
        let name = person.name().clone();
        self.gate.shut_out(person.key.as_ref());
        self.dismiss(id, "The host has removed you.");
        // They may be the same person, come by the old code.
        for id in self.people.at_the_door().map(|person| person.id).collect::<Vec<_>>() {
            self.dismiss(id, &Refusal::CodeChanged.to_string());
        }
        for room in self.rooms.ids() {
            self.give_up_seat(room, &name);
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
