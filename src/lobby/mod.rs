//! Playing with friends: who is here, the games that are open, and the screens that show them.
//!
//! A [`Lobby`] is shared by the threads of everyone's terminals, and knows no network. Each person acts
//! through a [`Visit`]. A game is a [`Session`](crate::arcade::Session) in a room; a move is made on a copy,
//! which then takes its place, so screens draw without the lock and a panic leaves the game as it was.

mod admission;
mod attendance;
mod credentials;
mod evening;
mod kind;
mod limits;
mod live;
mod overview;
mod people;
mod quota;
mod referee;
mod room;
mod rooms;
mod rules;
mod screens;
mod secrets;
mod shared_game;
mod state;
#[cfg(test)]
mod tests;
mod visit;
pub mod widgets;

use std::net::IpAddr;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use self::admission::{Arrival, Refusal};
use self::credentials::LoginCheck;
pub use self::credentials::{Credential, Fingerprint};
use self::evening::Evening;
pub use self::kind::{Catalogue, Offer, Plan, SharedKind, SharedSetup};
pub use self::limits::Limits;
pub use self::people::Link;
use self::people::{Access, Identity, People};
use self::quota::Quotas;
pub use self::referee::Referee;
use self::rooms::Rooms;
pub use self::rules::{AgreedEnd, SharedRules};
pub use self::screens::{
    GameView, Invitation, LobbyRoute, SharedAction, ViewContext, host_name, host_prompt, remember_host_name,
};
pub use self::secrets::JoinCode;
use self::secrets::RejoinWord;
pub use self::shared_game::{Presence, SharedGame};
use self::state::State;
pub use self::visit::Visit;
use crate::arcade::{Archive, Dice, Name, Warning};

/// What a lobby is made of.
pub struct LobbyConfig {
    pub catalogue: Catalogue,
    pub code: JoinCode,
    /// The keys that need no code.
    pub keys: Vec<Fingerprint>,
    pub offers: Vec<Offer>,
    pub limits: Limits,
    /// Where the hosted games and their results are kept.
    pub archive: Box<dyn Archive + Send>,
    /// The source of the games' seeds.
    pub dice: Dice,
    /// Monotonic time.
    pub clock: Box<dyn Fn() -> Duration + Send + Sync>,
}

pub struct Lobby {
    catalogue: Catalogue,
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
    state: Mutex<State>,
    /// Tells the referee that a deadline may have changed.
    changed: Condvar,
}

impl Lobby {
    /// A lobby with the games that were saved in the archive.
    pub fn open(config: LobbyConfig) -> Arc<Self> {
        let LobbyConfig { catalogue, code, keys, offers, limits, mut archive, dice, clock } = config;
        archive.start_cleanup();
        let state = State {
            logins: LoginCheck::new(code, keys, limits.wrong_codes_a_minute),
            people: People::default(),
            rooms: Rooms::restore(&catalogue, &mut *archive, clock()),
            offers,
            quotas: Quotas::default(),
            evening: Evening::load(&*archive),
            archive,
            dice,
            limits,
            now: clock(),
            is_closed: false,
        };
        Arc::new(Self { catalogue, clock, state: Mutex::new(state), changed: Condvar::new() })
    }

    pub fn limits(&self) -> Limits {
        self.lock().limits
    }

    pub fn code(&self) -> JoinCode {
        self.lock().logins.code().clone()
    }

    /// Whether a credential opens the way in. A wrong code is counted against its address.
    pub fn accepts(&self, credential: &Credential, address: IpAddr) -> bool {
        let state = &mut *self.lock();
        state.logins.accepts(credential, address, state.now)
    }

    /// Whether an address has to wait, for its wrong codes.
    pub fn is_barred(&self, address: IpAddr) -> bool {
        let state = self.lock();
        state.logins.is_barred(address, state.now)
    }

    /// Lets a guest in. One whose name has a seat that they have not shown to be theirs is only a claimant.
    pub fn admit(self: &Arc<Self>, arrival: Arrival) -> Result<Visit, Refusal> {
        let id = arrival.admit(&mut self.change())?;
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

    /// What has gone wrong with the stored games since the last call.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.lock().archive.take_warnings()
    }

    /// Sends everyone away, and waits for the disk. Returns what could not be stored.
    pub fn close(&self) -> Vec<Warning> {
        let mut state = self.change();
        state.is_closed = true;
        for id in state.people.guests() {
            let seat = state.seat_reminder(id).map(|reminder| format!(" {reminder}")).unwrap_or_default();
            state.dismiss(id, &format!("The host has stopped.{seat}"));
        }
        state.archive.close(Vec::new())
    }

    #[cfg(test)]
    pub fn flush(&self) {
        self.lock().archive.flush();
    }

    /// A thread that panicked with the lock has left nothing half done that matters to the others.
    fn lock(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.now = (self.clock)();
        state
    }

    /// [`Lobby::lock`], for a change that the referee must look at.
    fn change(&self) -> MutexGuard<'_, State> {
        let state = self.lock();
        self.changed.notify_all();
        state
    }
}
