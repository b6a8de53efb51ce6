//! One connection, from its first byte to its last.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::server::{Config, Msg, start_stream};
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::guest::Guest;
use super::login::{Login, LoginHandler};
use super::request::{BadRequest, TerminalRequest, window};
use super::throttle::{Rate, Throttled};
use crate::arcade::Name;
use crate::lobby::{Limits, Lobby};
use crate::terminal::{RemoteControl, RemoteInput};
use crate::ui::Event;

/// The channel's stream for errors.
const STANDARD_ERROR: u32 = 1;
/// How long a client gets to hang up once its session is closed.
const CLOSING_WAIT: Duration = Duration::from_secs(5);
/// A new window size draws everything anew, so it counts as this many events.
const RESIZE_EVENTS: u32 = 10;

/// A connection's address. It is held until the login is over, which is how logins are counted.
pub type PendingLogin = Arc<IpAddr>;

/// Whichever side ends first ends both, and the socket is closed.
pub async fn serve(stream: TcpStream, pending: PendingLogin, config: Arc<Config>, lobby: Arc<Lobby>) {
    let limits = lobby.limits();
    let deadline = Instant::now() + limits.login_time;
    let (reader, writer) = stream.into_split();
    let stream = tokio::io::join(Throttled::new(reader, limits.bytes_a_second), writer);
    let (opened, login) = oneshot::channel();
    let handler = LoginHandler::new(Arc::clone(&lobby), *pending, opened);
    let Ok(Ok((_, protocol))) = timeout_at(deadline, start_stream(config, stream, handler)).await else {
        return;
    };
    tokio::select! {
        _ = protocol => {}
        _ = session(login, deadline, pending, &lobby, &limits) => {}
    }
}

/// `None` if the guest was too slow, at logging in or at reading.
async fn session(
    login: oneshot::Receiver<Login>,
    deadline: Instant,
    pending: PendingLogin,
    lobby: &Arc<Lobby>,
    limits: &Limits,
) -> Option<()> {
    let Login { user, credential, channel } = timeout_at(deadline, login).await.ok()?.ok()?;
    let (mut input, output) = channel.split();
    let request = timeout_at(deadline, TerminalRequest::read(&mut input, limits.window)).await.ok()?;
    let named = request.and_then(|request| Ok((request, Name::new(&user).ok_or(BadRequest::NoName)?)));
    let guest = named.map_err(|cause| cause.to_string());
    match guest.and_then(|(request, name)| Guest::start(lobby, name, credential, *pending, &request)) {
        Ok((guest, frames)) => {
            drop(pending);
            let is_clean = tokio::select! {
                () = read_input(&mut input, guest.control(), limits) => return None,
                written = write_frames(frames, &output, limits) => written.map(|()| guest.has_ended_cleanly())?,
            };
            close(input, &output, None, is_clean).await;
        }
        Err(cause) => close(input, &output, Some(cause), false).await,
    }
    Some(())
}

/// Ends when the client closes the session.
async fn read_input(channel: &mut ChannelReadHalf, control: &RemoteControl, limits: &Limits) {
    let (mut input, mut rate) = (RemoteInput::new(limits.paste_bytes), Rate::new(limits.events_a_second));
    loop {
        let message = match input.patience() {
            Some(patience) => timeout(patience, channel.wait()).await,
            None => Ok(channel.wait().await),
        };
        let events = match message {
            Err(_) => Vec::from_iter(input.give_up()),
            Ok(Some(ChannelMsg::Data { data })) => input.push(&data),
            Ok(Some(ChannelMsg::WindowChange { col_width, row_height, .. })) => {
                control.resize(window(col_width, row_height, limits.window));
                rate.pace(RESIZE_EVENTS).await;
                continue;
            }
            Ok(Some(ChannelMsg::Eof)) => vec![Event::Quit],
            Ok(Some(ChannelMsg::Close) | None) => return,
            Ok(Some(_)) => continue,
        };
        for event in events {
            control.send(event);
            rate.pace(1).await;
        }
    }
}

/// Ends when the guest's terminal has sent its last. `None` if the client has stopped reading.
async fn write_frames(
    mut frames: mpsc::Receiver<Vec<u8>>,
    channel: &ChannelWriteHalf<Msg>,
    limits: &Limits,
) -> Option<()> {
    while let Some(frame) = frames.recv().await {
        timeout(limits.output_wait, channel.data_bytes(frame)).await.ok()?.ok()?;
    }
    Some(())
}

/// Ends the session, with the reason if it is a refusal, and waits for the client to hang up.
async fn close(
    input: ChannelReadHalf,
    output: &ChannelWriteHalf<Msg>,
    refusal: Option<String>,
    is_clean: bool,
) {
    drop(input);
    let closing = async {
        if let Some(text) = refusal {
            output.extended_data_bytes(STANDARD_ERROR, format!("{text}\n").replace('\n', "\r\n")).await?;
        }
        output.exit_status((!is_clean).into()).await?;
        output.eof().await?;
        output.close().await
    };
    _ = timeout(CLOSING_WAIT, closing).await;
    sleep(CLOSING_WAIT).await;
}
