//! A game through OpenSSH's own client.

use super::EIGHT_AS;
use crate::harness::host::{CODE, Host, hosted_result};
use crate::harness::{ENTER, Home, Terminal};

/// Types the line that the host shows, with no configuration, agent or key but the test's own.
fn ssh(home: &Home, host: &Host, name: &str) -> Terminal {
    let line = host.announcement[1].strip_prefix("Friends type: ssh ").unwrap().replace("NAME", name);
    let options = "-F /dev/null -o UserKnownHostsFile=known_hosts -o GlobalKnownHostsFile=/dev/null -o IdentityFile=none";
    Terminal::start(home.program("ssh", &format!("{options} {line}")))
}

#[test]
#[ignore = "needs OpenSSH's client; .ci/run installs it and runs this"]
fn two_friends_play_through_openssh() {
    let home = Home::new();
    home.write("board.txt", EIGHT_AS);
    let host = Host::start(&home, "--board board.txt");
    let mut ada = ssh(&home, &host, "Ada");
    let fingerprint = host.announcement[3].strip_prefix("Host key: ").unwrap();
    ada.wait_for("(yes/no");
    assert!(ada.screen().replace('\n', "").contains(fingerprint), "{}", ada.screen());
    ada.types("yes\r").wait_for("password:").types("wrong\r").wait_for("try again");
    ada.wait_until("a second prompt", |screen| screen.matches("password:").count() == 2);
    ada.types(CODE).types(ENTER).wait_for("Lobby").types(ENTER).wait_for("Open the game").types(ENTER);
    let mut bo = ssh(&home, &host, "Bo");
    bo.wait_for("password:").types(CODE).types(ENTER).wait_for("Enter Join").click("join  ");
    ada.wait_for("• Bo").types(ENTER);
    for (adas, bos) in [("Aa\rAb\r", "Ac\rAd\r"), ("Ae\rAf\r", "Ag\rAh\r")] {
        ada.wait_for("Your turn").types(adas).wait_for("Bo's turn");
        bo.wait_for("Your turn")
            .types(bos)
            .wait_until("the turn's end", |screen| !screen.contains("Your turn"));
    }
    bo.resize(120, 40).wait_for("Bo wins");
    for guest in [&mut ada, &mut bo] {
        guest.wait_for_dialog("Play again? (Y/N)").types("n").wait_for("Lobby").types("q").ends_with(0);
    }
    assert_eq!(hosted_result(&home), ["Ada lost", "Bo won"]);
}
