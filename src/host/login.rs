//! What a client may ask of the server: to log in, and to open one session. russh refuses all else.

use std::net::IpAddr;
use std::sync::Arc;

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Pty};
use tokio::sync::oneshot;

use super::keys::fingerprint;
use super::listener::methods;
use crate::lobby::{Credential, Lobby};

type Outcome<T> = Result<T, russh::Error>;

/// A client that has logged in and opened its session.
pub struct Login {
    pub user: String,
    pub credential: Credential,
    pub channel: Channel<Msg>,
}

pub struct LoginHandler {
    lobby: Arc<Lobby>,
    address: IpAddr,
    accepted: Option<(String, Credential)>,
    /// Used up by the first session.
    opened: Option<oneshot::Sender<Login>>,
    has_begun: bool,
}

impl LoginHandler {
    pub fn new(lobby: Arc<Lobby>, address: IpAddr, opened: oneshot::Sender<Login>) -> Self {
        Self { lobby, address, accepted: None, opened: Some(opened), has_begun: false }
    }

    fn judge(&mut self, user: &str, credential: Credential) -> Outcome<Auth> {
        let is_accepted = self.lobby.accepts(&credential, self.address);
        self.accepted = is_accepted.then(|| (user.to_owned(), credential));
        Ok(verdict(is_accepted))
    }

    /// Grants a request, unless the session has begun already.
    fn answer(&self, channel: ChannelId, session: &mut Session) -> Outcome<()> {
        if self.has_begun { session.channel_failure(channel) } else { session.channel_success(channel) }
    }

    fn begin(&mut self, channel: ChannelId, session: &mut Session) -> Outcome<()> {
        self.answer(channel, session)?;
        self.has_begun = true;
        Ok(())
    }
}

/// A rejection leaves both methods open, so that a mistyped code can be typed again.
fn verdict(is_accepted: bool) -> Auth {
    if is_accepted {
        Auth::Accept
    } else {
        Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
    }
}

impl Handler for LoginHandler {
    type Error = russh::Error;

    async fn authentication_banner(&mut self) -> Outcome<Option<String>> {
        let text = match self.lobby.is_barred(self.address) {
            true => "Too many wrong codes have come from your address. Wait a minute.",
            false => "tui-games: the password is the join code.",
        };
        Ok(Some(format!("{text}\r\n")))
    }

    async fn auth_password(&mut self, user: &str, password: &str) -> Outcome<Auth> {
        self.judge(user, Credential::Password(password.to_owned()))
    }

    /// Only a listed key is asked to sign, so that no other prompts for its passphrase.
    async fn auth_publickey_offered(&mut self, _: &str, offer: PublicKeyOffer<'_>) -> Outcome<Auth> {
        Ok(verdict(self.lobby.accepts(&Credential::Key(fingerprint(offer.public_key)), self.address)))
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Outcome<Auth> {
        self.judge(user, Credential::Key(fingerprint(key.public_key)))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Outcome<()> {
        if let Some(((user, credential), opened)) = self.accepted.take().zip(self.opened.take()) {
            reply.accept().await;
            _ = opened.send(Login { user, credential, channel });
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Outcome<()> {
        self.answer(channel, session)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Outcome<()> {
        self.answer(channel, session)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Outcome<()> {
        self.begin(channel, session)
    }

    /// Nothing is run. The request is granted only so that the client prints why.
    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Outcome<()> {
        self.begin(channel, session)
    }

    async fn subsystem_request(&mut self, channel: ChannelId, _: &str, session: &mut Session) -> Outcome<()> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Outcome<()> {
        session.channel_failure(channel)
    }
}
