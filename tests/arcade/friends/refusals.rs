//! A guest gets the games and nothing else.

use std::io::ErrorKind;
use std::net::TcpListener;

use crate::harness::host::{CODE, Host};
use crate::harness::ssh::{Connection, RUNTIME};
use crate::harness::{Home, ctrl, is_restored};

fn logged_in(host: &Host) -> Connection {
    Connection::logged_in(host.port, "Eve", CODE)
}

#[test]
fn there_is_no_way_in_without_the_code() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut eve = Connection::open(host.port);
    assert!(!RUNTIME.block_on(eve.handle.authenticate_none("Eve")).unwrap().success());
    for wrong in ["", "SESAME", "sesam", "sesame1", "open sesame"] {
        assert!(!eve.try_password("Eve", wrong), "{wrong}");
    }
    assert!(eve.try_password("Eve", CODE));
    assert_eq!(eve.banner(), "tui-games: the password is the join code.\r\n");
}

#[test]
fn no_command_is_run_and_no_file_is_transferred() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let command = format!("touch {}", home.path().join("ran").display());
    let mut exec = logged_in(&host).session(async |channel| channel.exec(true, command).await);
    let mut sftp = logged_in(&host).session(async |channel| channel.request_subsystem(true, "sftp").await);
    for (guest, start) in [(&mut exec, "This host has only games"), (&mut sftp, "(request refused)")] {
        let (status, errors) = guest.wait_for_end();
        assert!(status == Some(1) && errors.starts_with(start), "{status:?} {errors}");
        assert!(guest.transcript.bytes.is_empty());
    }
    assert!(!home.path().join("ran").exists());
}

#[test]
fn nothing_is_forwarded() {
    let (home, target) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let host = Host::start(&home, "");
    let (eve, port) = (logged_in(&host), target.local_addr().unwrap().port().into());
    let socket = home.path().join("socket").display().to_string();
    let _local = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    RUNTIME.block_on(async {
        assert!(eve.handle.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err());
        assert!(eve.handle.channel_open_direct_streamlocal(&socket).await.is_err());
        assert!(eve.handle.tcpip_forward("127.0.0.1", 0).await.is_err());
        assert!(eve.handle.streamlocal_forward(format!("{socket}2")).await.is_err());
    });
    target.set_nonblocking(true).unwrap();
    assert_eq!(target.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    let mut guest = eve.session(async |channel| {
        channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await?;
        channel.request_shell(false).await
    });
    assert!(guest.wait_for_end().1.starts_with("(request refused)"));
}

#[test]
fn a_guest_has_one_channel() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut eve = host.join("Eve");
    assert!(RUNTIME.block_on(eve.connection.handle.channel_open_session()).is_err());
    eve.types("p").wait_for("Who is here");
}

#[test]
fn a_client_without_a_terminal_or_a_name_is_told_why() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut piped = logged_in(&host).session(async |channel| channel.request_shell(true).await);
    assert_eq!(
        piped.wait_for_end(),
        (Some(1), "The games need a terminal, and your client has asked for none. Try ssh -t.\r\n".into())
    );
    assert!(
        Connection::logged_in(host.port, " \x07", CODE)
            .shell(80, 24)
            .wait_for_end()
            .1
            .contains("visible character")
    );
}

#[test]
fn a_name_in_use_is_refused_and_a_name_is_text() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut ada = host.join("Ada");
    let (status, errors) = Connection::logged_in(host.port, "ada", CODE).shell(80, 24).wait_for_end();
    assert!(status == Some(1) && errors.starts_with("The name ada is in use"), "{errors}");
    let _eve = host.join("\x1b]0;Eve\x07");
    let bytes = &ada.wait_for("Eve").transcript.bytes;
    assert!(!bytes.windows(4).any(|window| window == b"\x1b]0;"));
}

#[test]
fn a_guests_control_keys_do_nothing_to_the_host() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let (mut ada, mut eve) = (host.join("Ada"), host.join("Eve"));
    eve.types(&ctrl('z')).types(&ctrl('s')).types("\x1cp").wait_for("Who is here").types(&ctrl('c'));
    assert_eq!(eve.wait_for_end(), (Some(0), String::new()));
    assert!(is_restored(eve.transcript.emulator.screen()));
    ada.wait_for("Eve has left");
    host.join("Eve");
}

#[test]
fn a_guest_sees_no_setting_save_or_path_of_the_hosts() {
    let home = Home::new();
    home.write("config/tui-games/config.toml", "[display]\ntheme = \"light\"\nnonsense\n");
    home.play("mastermind").types("rgby\r").wait_for("RGBY:").quit();
    let host = Host::start(&home, "");
    let mut eve = host.join("Eve");
    eve.types("ocsd\x1bOQ\x1bORt").wait_for("Theme: Dark");
    let seen = String::from_utf8_lossy(&eve.transcript.bytes).into_owned();
    for private in ["Continue", "Settings", "config", &home.path().display().to_string()] {
        assert!(!seen.contains(private), "{private}");
    }
}
