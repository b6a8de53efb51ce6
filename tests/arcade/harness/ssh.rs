//! An SSH client with a terminal, which connects on loopback only.

use std::net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr};
use std::sync::{Arc, Condvar, LazyLock, Mutex};
use std::time::{Duration, Instant};

use russh::client::{self, Handle, Msg, Session};
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg, ChannelWriteHalf};
use tokio::net::TcpSocket;
use tokio::runtime;

use super::emulator::{Transcript, text_of};

/// Reached only by a test that has failed.
const TIMEOUT: Duration = Duration::from_secs(300);
/// Small, so that a client that stops reading soon holds the server up.
const WINDOW: u32 = 64 << 10;

/// Its thread runs the connections of all tests.
pub static RUNTIME: LazyLock<runtime::Handle> = LazyLock::new(|| {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let handle = runtime.handle().clone();
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    handle
});

/// Keeps what the server says before the login.
pub struct BannerReader(Arc<Mutex<String>>);

impl client::Handler for BannerReader {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }

    async fn auth_banner(&mut self, banner: &str, _: &mut Session) -> Result<(), russh::Error> {
        self.0.lock().unwrap().push_str(banner);
        Ok(())
    }
}

/// Dropping it cuts the connection, with no goodbye.
pub struct Connection {
    pub handle: Handle<BannerReader>,
    banner: Arc<Mutex<String>>,
    socket: std::net::TcpStream,
}

impl Connection {
    pub fn open(port: u16) -> Self {
        Self::open_from(Ipv4Addr::LOCALHOST.into(), port)
    }

    pub fn open_from(source: IpAddr, port: u16) -> Self {
        assert!(source.is_loopback());
        RUNTIME.block_on(async {
            let unconnected = TcpSocket::new_v4().unwrap();
            unconnected.bind(SocketAddr::new(source, 0)).unwrap();
            let socket =
                unconnected.connect((Ipv4Addr::LOCALHOST, port).into()).await.unwrap().into_std().unwrap();
            socket.set_nodelay(true).unwrap();
            let stream = tokio::net::TcpStream::from_std(socket.try_clone().unwrap()).unwrap();
            let (mut config, banner) = (client::Config::default(), Arc::default());
            config.window_size = WINDOW;
            let handle =
                client::connect_stream(config.into(), stream, BannerReader(Arc::clone(&banner))).await;
            Self { handle: handle.unwrap(), banner, socket }
        })
    }

    pub fn logged_in(port: u16, name: &str, password: &str) -> Self {
        let mut connection = Self::open(port);
        assert!(connection.try_password(name, password), "{name} was not let in");
        connection
    }

    pub fn try_password(&mut self, name: &str, password: &str) -> bool {
        RUNTIME.block_on(self.handle.authenticate_password(name, password)).unwrap().success()
    }

    pub fn try_key(&mut self, name: &str, key: &PrivateKey) -> bool {
        let key = PrivateKeyWithHashAlg::new(key.clone().into(), None);
        RUNTIME.block_on(self.handle.authenticate_publickey(name, key)).unwrap().success()
    }

    pub fn banner(&self) -> String {
        self.banner.lock().unwrap().clone()
    }

    /// Asks for a terminal and a shell, as `ssh` does.
    pub fn shell(self, columns: u16, rows: u16) -> Guest {
        self.shell_with(columns, rows, &[("COLORTERM", "truecolor")])
    }

    pub fn shell_with(self, columns: u16, rows: u16, variables: &[(&str, &str)]) -> Guest {
        let mut guest = self.session(async |channel| {
            channel.request_pty(false, "xterm-256color", columns.into(), rows.into(), 0, 0, &[]).await?;
            for (name, value) in variables {
                channel.set_env(false, *name, *value).await?;
            }
            channel.request_shell(false).await
        });
        guest.set_screen_size(columns, rows);
        guest
    }

    /// Opens a session with requests of the caller's choosing.
    pub fn session(self, requests: impl AsyncFnOnce(&Channel<Msg>) -> Result<(), russh::Error>) -> Guest {
        let channel = RUNTIME.block_on(self.handle.channel_open_session()).unwrap();
        RUNTIME.block_on(requests(&channel)).unwrap();
        let ((mut reader, writer), inbox) = (channel.split(), Arc::<(Mutex<Inbox>, Condvar)>::default());
        let shared = Arc::clone(&inbox);
        RUNTIME.spawn(async move {
            while let Some(message) = reader.wait().await {
                let is_stalled = shared.0.lock().unwrap().take(message);
                shared.1.notify_all();
                if is_stalled {
                    std::future::pending::<()>().await;
                }
            }
            shared.0.lock().unwrap().has_ended = true;
            shared.1.notify_all();
        });
        Guest { connection: self, writer, inbox, transcript: Transcript::new() }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
    }
}

/// What has come, and has not been looked at yet.
#[derive(Default)]
struct Inbox {
    output: Vec<(Instant, Vec<u8>)>,
    errors: String,
    status: Option<u32>,
    has_ended: bool,
    is_stalled: bool,
}

impl Inbox {
    /// Returns whether reading is to stop.
    fn take(&mut self, message: ChannelMsg) -> bool {
        match message {
            ChannelMsg::Data { data } => self.output.push((Instant::now(), data.to_vec())),
            ChannelMsg::ExtendedData { data, .. } => self.errors.push_str(&String::from_utf8_lossy(&data)),
            ChannelMsg::ExitStatus { exit_status } => self.status = Some(exit_status),
            ChannelMsg::Failure => self.errors.push_str("(request refused)"),
            _ => {}
        }
        self.is_stalled
    }
}

pub struct Guest {
    pub connection: Connection,
    pub writer: ChannelWriteHalf<Msg>,
    inbox: Arc<(Mutex<Inbox>, Condvar)>,
    pub transcript: Transcript,
}

impl Guest {
    pub fn types(&mut self, keys: &str) -> &mut Self {
        RUNTIME.block_on(self.writer.data_bytes(keys.as_bytes().to_vec())).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.set_screen_size(columns, rows);
        RUNTIME.block_on(self.writer.window_change(columns.into(), rows.into(), 0, 0)).unwrap();
        self
    }

    fn set_screen_size(&mut self, columns: u16, rows: u16) {
        self.transcript.emulator.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
    }

    /// Leaves the connection open, and takes nothing more from it.
    pub fn stop_reading(&mut self) {
        self.inbox.0.lock().unwrap().is_stalled = true;
    }

    /// Waits until the screen's text passes a test. Returns when the bytes came that made it pass.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, test: impl Fn(&str) -> bool) -> Instant {
        let (mut arrived, deadline) = (Instant::now(), Instant::now() + TIMEOUT);
        while !test(&self.screen()) {
            let wait = deadline.saturating_duration_since(Instant::now());
            let is_waiting = |inbox: &mut Inbox| inbox.output.is_empty() && !inbox.has_ended;
            let mut inbox =
                self.inbox.1.wait_timeout_while(self.inbox.0.lock().unwrap(), wait, is_waiting).unwrap().0;
            let (next, errors) =
                ((!inbox.output.is_empty()).then(|| inbox.output.remove(0)), inbox.errors.clone());
            drop(inbox);
            let Some((time, bytes)) = next else {
                panic!("the screen never showed {what}:\n{}\n{errors}", self.screen())
            };
            self.transcript.append(&bytes);
            arrived = time;
        }
        arrived
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |screen| screen.contains(text));
        self
    }

    /// The screen as far as it has been waited for.
    pub fn screen(&self) -> String {
        text_of(self.transcript.emulator.screen())
    }

    /// Takes in all that has come so far.
    pub fn catch_up(&mut self) -> &mut Self {
        let output = std::mem::take(&mut self.inbox.0.lock().unwrap().output);
        output.iter().for_each(|(_, bytes)| self.transcript.append(bytes));
        self
    }

    /// Waits for the session's end. Returns its exit status, and what it wrote as errors.
    #[track_caller]
    pub fn wait_for_end(&mut self) -> (Option<u32>, String) {
        let inbox =
            self.inbox.1.wait_timeout_while(self.inbox.0.lock().unwrap(), TIMEOUT, |inbox| !inbox.has_ended);
        let (inbox, wait) = inbox.unwrap();
        let end = (inbox.status, inbox.errors.clone());
        drop(inbox);
        assert!(!wait.timed_out(), "the session never ended:\n{}", self.catch_up().screen());
        self.catch_up();
        end
    }
}
