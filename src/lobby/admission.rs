//! Coming and going: who gets which name, and who gets a seat back.

use std::net::IpAddr;
use std::sync::Arc;

use super::people::{Access, Identity, Person, VisitId};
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
    /// Lets a guest in. One whose name has a seat that they have not shown to be theirs is only a claimant.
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
        Visit::new(self, state.people.add(identity, Access::Host, None, link))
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
        if !self.logins.accepts(&credential, address, self.now) {
            let is_barred = self.logins.is_barred(address, self.now);
            return Err(if is_barred { Refusal::Barred } else { Refusal::CodeChanged });
        }
        let key = credential.key().cloned();
        let Some(identity) = self.identity_of(&name).cloned() else {
            if self.people.guests().len() >= self.limits.guests {
                return Err(Refusal::Full(self.limits.guests));
            }
            self.dismiss_claimant(&name);
            self.people.announce(format!("{name} has joined"));
            let identity = Identity { name, word: RejoinWord::random(), key: key.clone() };
            return Ok(self.people.add(identity, Access::Guest(address), key, link));
        };
        let holder = self.people.named(&name).map(|person| person.access);
        let is_proved = match credential.rejoin_word() {
            _ if holder == Some(Access::Host) => false,
            Some(typed) => self.check_word(&identity, typed, address).map(|()| true)?,
            None => key.is_some() && key == identity.key,
        };
        if holder.is_some() && !is_proved {
            return Err(Refusal::NameInUse(name));
        }
        self.dismiss_claimant(&name);
        let id = self.people.add(identity, Access::Claiming(address), key, link);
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

    /// A claim to a name lapses when someone else claims or takes it.
    fn dismiss_claimant(&mut self, name: &Name) {
        let earlier = self.people.claimants().find(|person| person.name().matches(name));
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
        if self.logins.is_barred(address, self.now) {
            return Err(Refusal::Barred);
        }
        if !identity.word.matches(typed) {
            self.logins.count_wrong(address, self.now);
            return Err(Refusal::WrongWord(identity.name.clone()));
        }
        Ok(())
    }

    /// Lets a claimant in. They take over from an earlier connection under their name.
    pub(super) fn let_in(&mut self, id: VisitId) {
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
    pub(super) fn seat_reminder(&self, id: VisitId) -> Option<String> {
        let Identity { name, word, .. } = &self.people.inside().find(|person| person.id == id)?.identity;
        let has_seat =
            self.rooms.unfinished().any(|room| room.game().is_some() && room.seat_of(name).is_some());
        has_seat.then(|| format!("Your seat is kept. Rejoin word: {word}"))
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

    /// Shuts a guest out, connected or not. Their seats are given up, and the code and their key no longer work.
    pub(super) fn remove_guest(&mut self, name: &Name) {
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
