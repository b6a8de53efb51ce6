//! The SSH server through which guests reach a [`Lobby`].
//!
//! One thread runs all the connections, and only moves bytes. Each guest's terminal has a thread of its own,
//! with the same event loop as the local one, so a guest who is slow or fails holds up nobody else.

mod addresses;
mod connection;
mod guest;
mod guest_archive;
mod headless;
mod keys;
mod listener;
mod login;
mod request;
mod throttle;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use russh::keys::PrivateKey as HostKey;
use tokio::sync::oneshot;

pub use self::headless::report_until_stopped;
pub use self::keys::{host_key, listed_keys};
use crate::arcade::Warning;
use crate::disk::Fault;
use crate::lobby::{Invitation, Lobby, Referee};
use crate::terminal::contain_panics;

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {}", explain(.cause))]
pub struct CannotListen {
    address: SocketAddr,
    cause: io::Error,
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => "the port is in use; `tui-games host --listen` takes another".to_owned(),
        io::ErrorKind::AddrNotAvailable => "this computer does not have that address".to_owned(),
        io::ErrorKind::PermissionDenied => "permission denied; ports below 1024 need root".to_owned(),
        _ => Fault::new(cause).to_string(),
    }
}

/// A port that is taken, but not yet served.
pub struct Port {
    listener: TcpListener,
    address: SocketAddr,
}

impl Port {
    pub fn take(address: SocketAddr) -> Result<Self, CannotListen> {
        let take = || {
            let listener = TcpListener::bind(address)?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener })
        };
        take().map_err(|cause| CannotListen { address, cause })
    }
}

/// Serves a lobby until it is stopped or dropped.
pub struct Server {
    lobby: Arc<Lobby>,
    address: SocketAddr,
    invitation: Invitation,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(
        Port { listener, address }: Port,
        key: HostKey,
        lobby: Arc<Lobby>,
    ) -> Result<Self, CannotListen> {
        let invitation = Invitation {
            commands: addresses::commands(address),
            host_key: keys::fingerprint(key.public_key()),
        };
        let (stop, stopped) = oneshot::channel();
        let start = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
            let (for_referee, for_guests) = (Arc::clone(&lobby), Arc::clone(&lobby));
            thread::Builder::new().spawn(move || _ = contain_panics(|| Referee(&for_referee).run()))?;
            let serve = move || runtime.block_on(listener::serve(listener, key, for_guests, stopped));
            thread::Builder::new().spawn(move || _ = contain_panics(serve))
        };
        let network = start().map_err(|cause| CannotListen { address, cause })?;
        Ok(Self { lobby, address, invitation, stop: Some((stop, network)) })
    }

    /// With the port that was taken, if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn lobby(&self) -> &Arc<Lobby> {
        &self.lobby
    }

    /// Saves the games, says goodbye to the guests and frees the port. Returns what could not be stored.
    pub fn stop(&mut self) -> Vec<Warning> {
        let Some((stop, network)) = self.stop.take() else { return Vec::new() };
        let warnings = self.lobby.close();
        _ = stop.send(());
        _ = network.join();
        warnings
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}
