//! The `host` command, and the same from the menu.

use std::cell::RefCell;
use std::fmt::Display;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use super::{print_error, show};
use crate::arcade::{Dice, Name, Warning, text};
use crate::games::{self, Failure, Printout};
use crate::host::{self, Port, Server};
use crate::lobby::{self, JoinCode, Limits, Lobby, LobbyConfig, LobbyRoute};
use crate::store::{Paths, Store};
use crate::ui::{BoxedScreen, Services, StartHosting};

const USUAL_ADDRESS: &str = "0.0.0.0:2222";

/// Let friends join your games by ssh
#[derive(Clone, Debug, clap::Args)]
pub struct HostArguments {
    /// Where to listen. 0.0.0.0 is every IPv4 address of this computer, and port 0 any free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = USUAL_ADDRESS, value_parser = address)]
    listen: SocketAddr,
    /// The join code, in place of a random one
    #[arg(long)]
    code: Option<JoinCode>,
    /// Let in the public keys in this file without the code, one a line
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Offer the guests this board or puzzle; may be repeated
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    /// Your own name in the lobby
    #[arg(long, value_parser = name, conflicts_with = "headless")]
    name: Option<Name>,
    /// Serve without a screen or a seat of your own, until interrupted
    #[arg(long)]
    pub headless: bool,
}

impl Default for HostArguments {
    fn default() -> Self {
        let listen = USUAL_ADDRESS.parse().expect("that is an address");
        Self { listen, code: None, keys: None, board: Vec::new(), name: None, headless: false }
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().replacen("localhost", "127.0.0.1", 1);
    text.parse().map_err(|_| format!("give an address and a port, such as {USUAL_ADDRESS} or [::]:2222"))
}

fn name(text: &str) -> Result<Name, &'static str> {
    Name::try_from(text.to_owned())
}

fn failed(cause: impl Display) -> Failure {
    Failure::Failed(cause.to_string())
}

/// What could not be stored of the hosted games, to be printed when the program ends.
pub type ExitWarnings = Rc<RefCell<Vec<Warning>>>;

/// Stops the server when the host's lobby closes.
struct ServerGuard(Server, ExitWarnings);

impl Drop for ServerGuard {
    fn drop(&mut self) {
        self.1.borrow_mut().extend(self.0.stop());
    }
}

impl HostArguments {
    /// What the menu's Play with friends does.
    pub fn starter(self, paths: Paths, warnings: ExitWarnings) -> StartHosting {
        Rc::new(move |name, services| {
            let named = Self { name: Some(name), ..self.clone() };
            named.open_lobby(&paths, &warnings, services).map_err(|failure| failure.to_string())
        })
    }

    /// Starts the server, which runs for as long as the screen is open.
    pub fn open_lobby(
        &self,
        paths: &Paths,
        warnings: &ExitWarnings,
        services: &mut Services,
    ) -> Result<BoxedScreen, Failure> {
        let name = self.name.clone().unwrap_or_else(|| lobby::host_name(&*services.archive));
        let (port, key, lobby) = self.prepare(paths, services.workers.waker())?;
        // Before any guest can take the name.
        let visit = lobby.admit_host(&name, Arc::new(services.workers.waker()));
        let server = Server::start(port, key, lobby).map_err(failed)?;
        lobby::remember_host_name(&name, &mut *services.archive);
        Ok(LobbyRoute::Host {
            visit,
            invitation: server.invitation().clone(),
            server: Box::new(ServerGuard(server, Rc::clone(warnings))),
        }
        .screen())
    }

    /// The invitation goes to standard output, and who comes and goes to standard error.
    pub fn run_headless(&self, paths: &Paths) -> Result<(), Failure> {
        let reader = thread::current();
        let (port, key, lobby) = self.prepare(paths, move || reader.unpark())?;
        let mut server = Server::start(port, key, lobby).map_err(failed)?;
        let invitation = server.invitation().text(&server.lobby().code());
        let started =
            || _ = show(&Printout::text(format!("Listening on {}\n{invitation}", server.address())));
        let report = |line: String| print_error(text::clean_lines(&line));
        host::report_until_stopped(server.lobby(), started, report).map_err(failed)?;
        show(&Printout::default().with_remarks(server.stop()))
    }

    /// `wake` is called when the store has a warning.
    fn prepare(
        &self,
        paths: &Paths,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<(Port, host::HostKey, Arc<Lobby>), Failure> {
        let (catalogue, start) = (games::catalogue(), Instant::now());
        let keys = self.keys.as_deref().map(host::listed_keys).transpose()?.unwrap_or_default();
        let offers = self.board.iter().map(|path| (catalogue.read_offer)(path)).collect::<Result<_, _>>()?;
        let port = Port::take(self.listen).map_err(failed)?;
        let key = host::host_key(&paths.host_key())?;
        let lobby = Lobby::open(LobbyConfig {
            catalogue,
            code: self.code.clone().unwrap_or_else(JoinCode::random),
            keys,
            offers,
            limits: Limits::default(),
            archive: Box::new(Store::open(paths.hosted(), &[], wake)),
            dice: Dice::unseeded(),
            clock: Box::new(move || start.elapsed()),
        });
        Ok((port, key, lobby))
    }
}
