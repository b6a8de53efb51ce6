//! Who may come in at all: by the code or a listed key.

use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::people::Identity;
use super::quota::LastMinute;
use super::{JoinCode, Refusal};

/// Names a public key, as `ssh-keygen -l` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub String);

/// What a guest has logged in with.
#[derive(Clone, Debug)]
pub enum Credential {
    /// The code, which a rejoin word may follow after a space.
    Password(String),
    /// A key whose private half they have.
    Key(Fingerprint),
}

impl Credential {
    pub(super) fn key(&self) -> Option<&Fingerprint> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }

    pub(super) fn rejoin_word(&self) -> Option<&str> {
        if let Self::Password(typed) = self { typed.split_whitespace().nth(1) } else { None }
    }
}

pub struct LoginCheck {
    code: JoinCode,
    keys: Vec<Fingerprint>,
    wrong: LastMinute<IpAddr>,
    most_wrong: usize,
}

impl LoginCheck {
    pub fn new(code: JoinCode, keys: Vec<Fingerprint>, most_wrong: usize) -> Self {
        Self { code, keys, wrong: LastMinute::default(), most_wrong }
    }

    pub fn code(&self) -> &JoinCode {
        &self.code
    }

    /// A barred address is refused even the right code, or its guesses would still tell it something.
    pub fn accepts(&mut self, credential: &Credential, address: IpAddr, now: Duration) -> bool {
        match credential {
            Credential::Key(key) => self.keys.contains(key),
            Credential::Password(_) if self.is_barred(address, now) => false,
            Credential::Password(typed) => {
                let is_right = self.code.matches(typed.split_whitespace().next().unwrap_or_default());
                if !is_right {
                    self.wrong.add(address, now);
                }
                is_right
            }
        }
    }

    /// A wrong rejoin word counts as a wrong code does.
    pub fn check_word(
        &mut self,
        identity: &Identity,
        typed: &str,
        address: IpAddr,
        now: Duration,
    ) -> Result<(), Refusal> {
        if self.is_barred(address, now) {
            return Err(Refusal::Barred);
        }
        if !identity.word.matches(typed) {
            self.wrong.add(address, now);
            return Err(Refusal::WrongWord(identity.name.clone()));
        }
        Ok(())
    }

    pub fn is_barred(&self, address: IpAddr, now: Duration) -> bool {
        self.wrong.count(now, |other| *other == address) >= self.most_wrong
    }

    /// Changes the code, and takes keys off the list until the host restarts.
    pub fn shut_out(&mut self, keys: &[Fingerprint]) {
        self.code = JoinCode::random();
        self.keys.retain(|listed| !keys.contains(listed));
    }
}
