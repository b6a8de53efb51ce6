//! The limits of the server, which runs in this process so that they can be made small.

use std::io::Read;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use tui_games::arcade::Dice;
use tui_games::host::{Port, Server, host_key};
use tui_games::lobby::{Catalogue, Limits, Lobby, LobbyConfig};
use tui_games::store::{Paths, Store};

use crate::harness::host::{CODE, join};
use crate::harness::ssh::{Connection, RUNTIME};
use crate::harness::{Home, is_restored};

struct SmallHost {
    server: Server,
    _home: Home,
}

impl SmallHost {
    fn new(limits: Limits) -> Self {
        Self::with(limits, tui_games::games::catalogue())
    }

    fn with(limits: Limits, catalogue: Catalogue) -> Self {
        let (home, start) = (Home::new(), Instant::now());
        let paths = Paths::under(home.path());
        let lobby = Lobby::open(LobbyConfig {
            catalogue,
            code: CODE.parse().unwrap(),
            keys: Vec::new(),
            offers: Vec::new(),
            limits,
            archive: Box::new(Store::open(paths.hosted(), &[], || {})),
            dice: Dice::unseeded(),
            clock: Box::new(move || start.elapsed()),
        });
        let port = Port::take("127.0.0.1:0".parse().unwrap()).unwrap();
        Self {
            server: Server::start(port, host_key(&paths.host_key()).unwrap(), lobby).unwrap(),
            _home: home,
        }
    }

    fn port(&self) -> u16 {
        self.server.address().port()
    }

    /// All that a connection gets which says nothing.
    fn answer_to_silence(&self) -> String {
        let mut answer = Vec::new();
        let mut stream = TcpStream::connect(self.server.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
        stream.read_to_end(&mut answer).expect("the connection was never closed");
        String::from_utf8_lossy(&answer).into_owned()
    }
}

/// Linux has all of 127.0.0.0/8 on loopback.
#[cfg(target_os = "linux")]
const OTHER_ADDRESS: std::net::IpAddr = std::net::IpAddr::V4(std::net::Ipv4Addr::new(127, 0, 0, 2));

#[test]
fn a_full_lobby_says_so() {
    let host = SmallHost::new(Limits { guests: 1, ..Limits::default() });
    let _ada = join(host.port(), "Ada");
    let (status, errors) = Connection::logged_in(host.port(), "Bo", CODE).shell(80, 24).wait_for_end();
    assert!(status == Some(1) && errors.starts_with("The lobby is full"), "{errors}");
}

#[test]
fn connections_are_limited_and_one_that_has_not_logged_in_makes_way() {
    let host = SmallHost::new(Limits { connections: 2, ..Limits::default() });
    let (mut ada, idle) = (join(host.port(), "Ada"), Connection::open(host.port()));
    let _bo = join(host.port(), "Bo");
    assert!(RUNTIME.block_on(idle.handle.channel_open_session()).is_err());
    assert!(host.answer_to_silence().starts_with("The host has too many connections"));
    ada.types("p").wait_for("Who is here");
}

#[cfg(target_os = "linux")]
#[test]
fn logins_that_are_under_way_are_limited_for_each_address() {
    let host = SmallHost::new(Limits { logins_from_one_address: 1, ..Limits::default() });
    let (_ada, _idle) = (join(host.port(), "Ada"), Connection::open(host.port()));
    assert!(host.answer_to_silence().starts_with("Too many logins"));
    assert!(Connection::open_from(OTHER_ADDRESS, host.port()).try_password("Bo", CODE));
}

#[test]
fn a_connection_that_does_not_log_in_is_closed() {
    let host = SmallHost::new(Limits {
        login_time: Duration::from_millis(50),
        keepalive: Duration::from_secs(3600),
        ..Limits::default()
    });
    assert!(!host.answer_to_silence().contains("Try again"));
}

#[cfg(target_os = "linux")]
#[test]
fn wrong_codes_lock_out_their_own_address_and_no_other() {
    let host = SmallHost::new(Limits { wrong_codes_a_minute: 2, ..Limits::default() });
    let (mut ada, mut eve) = (join(host.port(), "Ada"), Connection::open(host.port()));
    assert!(!eve.try_password("Eve", "one") && !eve.try_password("Eve", "two"));
    let mut again = Connection::open(host.port());
    assert!(!again.try_password("Eve", CODE));
    assert!(again.banner().starts_with("Too many wrong codes"));
    assert!(Connection::open_from(OTHER_ADDRESS, host.port()).try_password("Bo", CODE));
    ada.types("p").wait_for("Who is here");
}

#[test]
fn a_huge_window_is_used_only_in_part() {
    let host = SmallHost::new(Limits { window: Size::new(90, 30), ..Limits::default() });
    let mut eve = Connection::logged_in(host.port(), "Eve", CODE).shell(200, 60);
    RUNTIME.block_on(eve.writer.window_change(u32::MAX, 1 << 16, 0, 0)).unwrap();
    let screen = eve.types("p").wait_for("Who is here").screen();
    assert_eq!(screen.trim_end().lines().count(), 30);
    assert!(screen.lines().all(|line| line.chars().count() <= 90));
}

#[test]
fn a_long_paste_is_cut() {
    let host = SmallHost::new(Limits { paste_bytes: 4, ..Limits::default() });
    let (mut ada, mut bo) = (join(host.port(), "Ada"), join(host.port(), "Bo"));
    ada.open_game(2, "");
    bo.wait_for("Enter Join").types("\r");
    ada.wait_for("• Bo").types("\r").wait_for("Turn 1");
    ada.types(&format!("\x1b[200~{}\x1b[201~\r", "rrgg".repeat(1000))).wait_for("RRGG:");
}

#[test]
fn a_flood_waits_and_holds_up_nobody_else() {
    let by_events = (Limits { events_a_second: 1, ..Limits::default() }, "x".repeat(20_000));
    let by_bytes = (Limits { bytes_a_second: 2048, ..Limits::default() }, "\0".repeat(30_000));
    for (limits, flood) in [by_events, by_bytes] {
        let host = SmallHost::new(limits);
        let (mut ada, mut eve) = (join(host.port(), "Ada"), join(host.port(), "Eve"));
        let start = Instant::now();
        eve.types(&flood).types("t");
        ada.types("p").wait_for("Who is here");
        std::thread::sleep(Duration::from_millis(300));
        // The lesser flood takes ten seconds or more, which only a stalled machine has let pass.
        assert!(!eve.catch_up().screen().contains("Theme:") || start.elapsed() > Duration::from_secs(10));
    }
}

#[test]
fn a_guest_who_stops_reading_is_dropped_and_holds_up_nobody_else() {
    let host = SmallHost::new(Limits { output_wait: Duration::from_secs(2), ..Limits::default() });
    let mut eve = Connection::logged_in(host.port(), "Eve", CODE).shell(200, 60);
    eve.wait_for("Lobby").stop_reading();
    let mut ada = join(host.port(), "Ada");
    while !ada.catch_up().screen().contains("Eve has left") {
        // Each new theme draws the whole window anew.
        _ = RUNTIME.block_on(async {
            tokio::time::timeout(Duration::from_millis(100), eve.writer.data_bytes("t")).await
        });
        ada.types("j").wait_for("▸ Crossword").types("k").wait_for("▸ Table game");
    }
}

#[test]
fn a_panic_on_one_guests_screen_ends_only_their_visit() {
    let mut catalogue = tui_games::games::catalogue();
    catalogue.kinds[1].render_picture = |_, _, _| panic!("on purpose");
    let host = SmallHost::with(Limits::default(), catalogue);
    let (mut ada, mut eve) = (join(host.port(), "Ada"), join(host.port(), "Eve"));
    assert_eq!(eve.types("j").wait_for_end().0, Some(1));
    assert!(eve.screen().contains("A fault in tui-games") && is_restored(eve.transcript.emulator.screen()));
    ada.wait_for("Eve has left");
    join(host.port(), "Eve");
}
