//! Arriving: who gets which name, and who gets a seat back.

use std::net::IpAddr;
use std::sync::Arc;

use super::people::{Access, Identity, VisitId};
use super::secrets::RejoinWord;
use super::{Credential, Link, State};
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

impl Arrival {
    pub(super) fn admit(self, state: &mut State) -> Result<VisitId, Refusal> {
        let Self { name, credential, address, link } = self;
        if state.is_closed {
            return Err(Refusal::Closed);
        }
        if !state.logins.accepts(&credential, address, state.now) {
            let is_barred = state.logins.is_barred(address, state.now);
            return Err(if is_barred { Refusal::Barred } else { Refusal::CodeChanged });
        }
        let key = credential.key().cloned();
        let Some(identity) = state.identity_of(&name).cloned() else {
            if state.people.guests().len() >= state.limits.guests {
                return Err(Refusal::Full(state.limits.guests));
            }
            dismiss_claimant(state, &name);
            state.people.announce(format!("{name} has joined"));
            let identity = Identity { name, word: RejoinWord::random(), key: key.clone() };
            return Ok(state.people.add(identity, Access::Guest(address), key, link));
        };
        let holder = state.people.named(&name).map(|person| person.access);
        let is_proved = match credential.rejoin_word() {
            _ if holder == Some(Access::Host) => false,
            Some(typed) => state.logins.check_word(&identity, typed, address, state.now).map(|()| true)?,
            None => key.is_some() && key == identity.key,
        };
        if holder.is_some() && !is_proved {
            return Err(Refusal::NameInUse(name));
        }
        dismiss_claimant(state, &name);
        let id = state.people.add(identity, Access::Claiming(address), key, link);
        if is_proved {
            state.let_in(id);
        } else {
            state.people.announce(format!("Someone asks for {name}'s seat"));
        }
        Ok(id)
    }
}

/// A claim to a name lapses when someone else claims or takes it.
fn dismiss_claimant(state: &mut State, name: &Name) {
    let earlier = state.people.claimants().find(|person| person.name().matches(name));
    if let Some(id) = earlier.map(|person| person.id) {
        state.dismiss(id, "Someone else has asked for this seat.");
    }
}
