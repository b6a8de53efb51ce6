//! A guest's thread, which runs their terminal with only the lobby's screens in it.

use std::io::{self, Write};
use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use tokio::sync::mpsc;

use super::guest_archive::GuestArchive;
use super::request::TerminalRequest;
use crate::app::App;
use crate::arcade::{Dice, Name};
use crate::lobby::{Arrival, Credential, Link, Lobby, LobbyRoute, Visit};
use crate::terminal::{RemoteControl, RemoteTerminal, contain_panics};
use crate::ui::{Calendar, Event, Services, Workers};

/// Why a guest's terminal has ended, unless they left by themselves.
type Reason = Arc<OnceLock<String>>;

struct GuestLink {
    control: RemoteControl,
    reason: Reason,
}

impl Link for GuestLink {
    fn wake(&self) {
        self.control.send(Event::Wake);
    }

    fn dismiss(&self, reason: &str) {
        _ = self.reason.set(reason.to_owned());
        self.control.send(Event::Quit);
    }
}

/// Dropping it ends the visit and the thread.
pub struct Guest {
    visit: Visit,
    control: RemoteControl,
    reason: Reason,
}

impl Guest {
    /// Returns the guest and their frames, or why they do not get in.
    pub fn start(
        lobby: &Arc<Lobby>,
        name: Name,
        credential: Credential,
        address: IpAddr,
        request: &TerminalRequest,
    ) -> Result<(Self, mpsc::Receiver<Vec<u8>>), String> {
        let terminal = RemoteTerminal::new(request.size, request.capabilities);
        let (control, reason) = (terminal.control(), Reason::default());
        let link = Arc::new(GuestLink { control: control.clone(), reason: Arc::clone(&reason) });
        let visit =
            lobby.admit(Arrival { name, credential, address, link }).map_err(|cause| cause.to_string())?;
        let guest = Self { visit: visit.clone(), control, reason: Arc::clone(&reason) };
        let (sender, frames) = mpsc::channel(1);
        let run = move || run(terminal, &visit, &reason, FrameWriter { frame: Vec::new(), sender });
        thread::Builder::new().spawn(run).map_err(|_| "The host cannot take another guest now.")?;
        Ok((guest, frames))
    }

    pub fn control(&self) -> &RemoteControl {
        &self.control
    }

    pub fn has_ended_cleanly(&self) -> bool {
        self.reason.get().is_none()
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.visit.end();
        self.control.send(Event::Quit);
    }
}

fn run(terminal: RemoteTerminal, visit: &Visit, reason: &Reason, mut output: FrameWriter) {
    let control = terminal.control();
    let app = |capabilities, size| {
        App::with_root(LobbyRoute::Guest(visit.clone()).screen(), services(control), capabilities, size, None)
    };
    if !terminal.run(&mut output, app) {
        _ = reason.set("A fault in tui-games has closed your screen. You can connect again.".to_owned());
    }
    let seat = contain_panics(|| visit.end()).flatten();
    for line in reason.get().into_iter().chain(&seat) {
        _ = write!(output, "{line}\r\n").and_then(|()| output.flush());
    }
}

/// They reach no file, and nothing that the host has stored.
fn services(control: RemoteControl) -> Services {
    let execute = |task| _ = contain_panics(|| thread::spawn(|| contain_panics(task)));
    Services {
        archive: Box::new(GuestArchive::default()),
        calendar: Calendar::System,
        challenges: Vec::new(),
        workers: Workers::new(execute, move || control.send(Event::Wake)),
        now: Duration::ZERO,
        files: None,
        hosting: None,
        seed_rng: Dice::unseeded().into(),
    }
}

/// Hands over a whole frame at each flush, and waits while the one before has not gone. Once the connection
/// is gone it discards what is written.
struct FrameWriter {
    frame: Vec<u8>,
    sender: mpsc::Sender<Vec<u8>>,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.frame.is_empty() {
            _ = self.sender.blocking_send(std::mem::take(&mut self.frame));
        }
        Ok(())
    }
}
