//! The host's own side: the command, its screen and its errors.

use std::net::TcpListener;

use russh::keys::{Algorithm, PrivateKey};
use rustix::process::{Pid, Signal, kill_process};

use super::EIGHT_AS;
use crate::harness::host::{CODE, Host, hosted_result, join};
use crate::harness::ssh::Connection;
use crate::harness::{ENTER, ESC, Home, Terminal, ctrl, is_restored};

/// A host with a screen, and its port.
fn host_with_screen(home: &Home, arguments: &str) -> (Terminal, u16) {
    let mut host = home.play(&format!("host --listen 127.0.0.1:0 --code {CODE} --name Hana {arguments}"));
    let screen = host.wait_for("NAME@127.0.0.1").screen();
    let port = screen.split_once("ssh -p ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    (host, port)
}

#[test]
fn the_code_is_new_at_each_start_and_the_key_is_not() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| Host::start_with(&home, ""));
    assert_eq!(first.announcement[1], format!("Friends type: ssh -p {} NAME@127.0.0.1", first.port));
    assert_ne!(first.announcement[2], second.announcement[2]);
    assert!(first.announcement[3].starts_with("Host key: SHA256:"));
    assert_eq!(first.announcement[3], second.announcement[3]);
    let code = first.announcement[2].strip_prefix("Join code: ").unwrap();
    assert!(!Connection::open(second.port).try_password("Ada", code));
    Connection::logged_in(first.port, "Ada", code).shell(80, 24).wait_for("Lobby");
}

#[test]
fn the_host_plays_too_and_says_goodbye() {
    let home = Home::new();
    home.write("board.txt", EIGHT_AS);
    let (mut host, port) = host_with_screen(&home, "--board board.txt");
    let mut ada = join(port, "Ada");
    ada.wait_for("Hana (host)").open_game(0, "");
    host.wait_for("Enter Join").types(ENTER);
    ada.wait_for("• Hana").types(ENTER);
    for (ours, theirs) in [("Aa\rAb\r", "Ac\rAd\r"), ("Ae\rAf\r", "Ag\rAh\r")] {
        ada.wait_for("Your turn").types(ours).wait_for("Hana's turn");
        host.wait_for("Your turn")
            .types(theirs)
            .wait_until("the turn's end", |screen| !screen.contains("Your turn"));
    }
    host.wait_for_dialog("Hana wins").quit();
    assert_eq!(ada.wait_for_end().0, Some(1));
    assert!(ada.screen().contains("The host has stopped") && is_restored(ada.transcript.emulator.screen()));
    assert_eq!(
        (hosted_result(&home), home.scores().len()),
        (vec!["Ada lost".to_owned(), "Hana won".to_owned()], 0)
    );
    assert!(home.output("scores --hosted").ends_with("Crosswords, table: Hana 1 (won), Ada 0 (lost)\n"));
}

#[test]
fn removing_a_guest_ends_their_session_and_the_old_code() {
    let home = Home::new();
    let (mut host, port) = host_with_screen(&home, "");
    let (mut eve, late) = (join(port, "Eve"), Connection::logged_in(port, "Eve2", CODE));
    host.wait_for("R Remove")
        .types("r")
        .wait_for("Remove a guest")
        .types(ENTER)
        .wait_for("Remove Eve?")
        .types("y");
    eve.wait_for_end();
    assert!(eve.screen().contains("The host has removed you"));
    assert!(!Connection::open(port).try_password("Eve", CODE));
    assert!(late.shell(80, 24).wait_for_end().1.contains("no longer valid"));
    host.wait_for("changed the code").types(ESC).ends_with(0);
}

#[test]
fn each_guest_has_their_own_size_colours_and_mouse() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut ada = host.join("Ada");
    let plain = [("NO_COLOR", "1"), ("LANG", "C")];
    let mut bo = Connection::logged_in(host.port, "Bo", CODE).shell_with(160, 48, &plain);
    assert_eq!(bo.wait_for("Q Leave").screen().lines().count(), 48);
    let has_colour = |bytes: &[u8]| bytes.windows(5).any(|window| window == b"38;2;" || window == b"38;5;");
    assert!(
        bo.transcript.bytes.is_ascii()
            && !has_colour(&bo.transcript.bytes)
            && has_colour(&ada.transcript.bytes)
    );
    bo.resize(40, 10).wait_for("80");
    ada.click("Mastermind").wait_for("Difficulty").types(ESC).wait_for("Enter Set up");
}

#[test]
fn a_listed_key_needs_no_code_and_gets_its_seat_back() {
    let (home, new_key) = (Home::new(), || PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap());
    let key = new_key();
    home.write("keys", key.public_key().to_openssh().unwrap());
    let host = Host::start(&home, "--keys keys");
    assert!(!Connection::open(host.port).try_key("Ada", &new_key()));
    let by_key = || {
        let mut connection = Connection::open(host.port);
        assert!(connection.try_key("Ada", &key));
        connection.shell(80, 24)
    };
    let mut ada = by_key();
    ada.open_game(1, "").types(ENTER).wait_for("Across").types(&ctrl('c'));
    assert_eq!(ada.wait_for_end().0, Some(0));
    assert!(ada.screen().contains("Your seat is kept. Rejoin word: "));
    by_key().wait_for("your seat");
}

#[test]
fn a_signal_stops_a_headless_host_cleanly() {
    let home = Home::new();
    let mut host = Host::start(&home, "");
    let mut ada = host.join("Ada");
    kill_process(Pid::from_child(&host.child), Signal::TERM).unwrap();
    assert!(host.child.wait().unwrap().success());
    ada.wait_for_end();
}

#[test]
fn bad_input_names_its_cause() {
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let error = |arguments: &str, status| home.error(&format!("host --headless {arguments}"), status);
    let address = taken.local_addr().unwrap();
    assert!(error(&format!("--listen {address}"), 1).contains(&format!("{address}: the port is in use")));
    assert!(error("--listen 2222", 2).contains("give an address and a port"));
    let free = "--listen 127.0.0.1:0";
    assert!(error(&format!("{free} --keys missing"), 1).contains("missing: "));
    assert!(error(&format!("{free} --board missing"), 1).contains("missing: "));
    home.write("keys", "# friends\nssh-ed25519 AAAA\n");
    assert!(
        error(&format!("{free} --keys keys"), 1).contains("keys, line 2: this is not a whole public key")
    );
    assert!(home.error(&format!("host {free}"), 1).contains("needs a terminal"));
    home.write("data/tui-games/host/key", "not a key");
    assert!(error(free, 1).contains("host/key: this is not an OpenSSH private key"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_host_there_is_no_network_socket_and_no_runtime() {
    // What each open file is: a socket's protocol, or else where its link leads.
    let open_files = |terminal: &Terminal| -> String {
        let files = std::fs::read_dir(format!("/proc/{}/fd", terminal.process_id().as_raw_pid())).unwrap();
        let kind = |path: std::path::PathBuf| {
            let mut protocol = [0; 32];
            match rustix::fs::getxattr(&path, "system.sockprotoname", &mut protocol) {
                Ok(length) => format!("socket {}", String::from_utf8_lossy(&protocol[..length])),
                Err(_) => format!("{:?}", std::fs::read_link(path)),
            }
        };
        files.flatten().map(|file| kind(file.path())).collect()
    };
    let home = Home::new();
    let (menu, (host, _)) = (home.play(""), host_with_screen(&home, ""));
    let [menu, host] = [&menu, &host].map(open_files);
    // The signal handlers have a pair of local sockets.
    assert!(!menu.replace("socket UNIX", "").contains("socket") && !menu.contains("eventpoll"), "{menu}");
    assert!(host.contains("socket TCP") && host.contains("eventpoll"), "{host}");
}
