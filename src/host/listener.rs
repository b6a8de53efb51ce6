//! Accepting connections, as many as the limits allow.

use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};

use super::connection::{self, PendingLogin};
use crate::lobby::{Limits, Lobby};

/// How long the guests get to read why they are disconnected, when the host stops.
const LAST_OUTPUT_WAIT: Duration = Duration::from_millis(500);
/// After a failure to accept, such as for lack of file handles.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

pub async fn serve(
    listener: TcpListener,
    key: PrivateKey,
    lobby: Arc<Lobby>,
    mut stop: oneshot::Receiver<()>,
) {
    let limits = lobby.limits();
    let config = Arc::new(config(key, &limits));
    let (mut connections, mut logins) = (JoinSet::new(), Vec::<(Weak<IpAddr>, AbortHandle)>::new());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            _ = &mut stop => break,
        };
        let Ok((stream, peer)) = accepted else {
            sleep(ACCEPT_RETRY).await;
            continue;
        };
        let address = peer.ip().to_canonical();
        logins.retain(|(login, _)| login.strong_count() > 0);
        let from_there =
            logins.iter().filter_map(|(login, _)| login.upgrade()).filter(|other| **other == address);
        let is_full = connections.len() >= limits.connections;
        if from_there.count() >= limits.logins_from_one_address {
            turn_away(stream, "Too many logins are under way from your address").await;
        } else if is_full && logins.is_empty() {
            turn_away(stream, "The host has too many connections").await;
        } else {
            // Otherwise strangers could keep every place without ever knowing the code.
            if is_full {
                logins.remove(0).1.abort();
            }
            let pending = PendingLogin::new(address);
            _ = stream.set_nodelay(true);
            let login = Arc::downgrade(&pending);
            let serve = connection::serve(stream, pending, Arc::clone(&config), Arc::clone(&lobby));
            logins.push((login, connections.spawn(serve)));
        }
    }
    drop(listener);
    _ = timeout(LAST_OUTPUT_WAIT, async { while connections.join_next().await.is_some() {} }).await;
}

/// SSH lets a server send lines of text before its version. A new socket has room for one.
async fn turn_away(mut stream: TcpStream, cause: &str) {
    _ = stream.write_all(format!("{cause}. Try again later.\r\n").as_bytes()).await;
}

pub fn methods() -> MethodSet {
    [MethodKind::PublicKey, MethodKind::Password].as_slice().into()
}

fn config(key: PrivateKey, limits: &Limits) -> Config {
    let mut config = Config::default();
    config.keys = vec![key];
    config.methods = methods();
    // Wrong codes are limited by address. A delay would only slow down a client that tries its keys first.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 20;
    config.max_channels = 1;
    config.window_size = 64 << 10;
    config.channel_buffer_size = 8;
    config.event_buffer_size = 4;
    config.keepalive_interval = Some(limits.keepalive);
    config.keepalive_max = 2;
    config.inactivity_timeout = Some(limits.login_time.max(4 * limits.keepalive));
    config
}
