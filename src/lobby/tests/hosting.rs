use super::at_a_table;
use crate::app::TerminalCommand;
use crate::arcade::Placing;
use crate::lobby::{Credential, Fingerprint, Refusal};
use crate::testing::{Party, Player};
use crate::ui::Key;

#[test]
fn the_host_sees_the_invitation_and_a_guest_does_not() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo", "Cy"]));
    party.host("Hana");
    insta::assert_snapshot!(party.picture("Hana"));
    insta::assert_snapshot!(party.of("Hana").resize(160, 48).screen());
    party.of("Cy").misses(Party::CODE).types("caorx").misses("Offer").misses("Remove").sees("Lobby");
    let [TerminalCommand::Copy(text)] = &party.of("Hana").types("c").terminal_commands()[..] else {
        panic!()
    };
    assert!(
        text.starts_with("Friends type: ssh -p 2222 NAME@192.0.2.7\nJoin code: sesame\nHost key: SHA256:")
    );
}

#[test]
fn removing_a_guest_changes_the_code_and_gives_up_their_seat() {
    let mut party = Party::new(&["Bo"]);
    let key = || Credential::Key(Fingerprint(Party::KEY.to_owned()));
    party.join_with("Ada", key()).unwrap();
    let mut party = at_a_table(party);
    let dismissal = party.dismissal_of("Ada");
    party
        .host("Hana")
        .types("r")
        .keys(&[Key::Down, Key::Enter])
        .sees("Remove Ada?")
        .types("y")
        .misses(Party::CODE);
    assert_eq!(dismissal().unwrap(), "The host has removed you.");
    for credential in [Credential::Password(Party::CODE.to_owned()), key()] {
        assert_eq!(party.join_with("Eve", credential).err(), Some(Refusal::CodeChanged));
    }
    let code = party.lobby.code().to_string();
    party.of("Hana").sees(&code);
    party.of("Bo").sees(&format!("New code: {code}"));
    party.join_with("Cy", Credential::Password(code)).unwrap();
    party.of("Bo").sees("Bo wins");
    assert_eq!(party.records()[0].seats[0].placing, Placing::Forfeit);
}

#[test]
fn the_host_closes_a_game_for_everyone() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    party.of("Ada").types("3");
    party.host("Hana").key(Key::Home).types("xy").misses("Open games");
    party
        .of("Bo")
        .sees("This game has been closed")
        .misses("Open games")
        .key(Key::Enter)
        .sees("No results yet");
    assert_eq!((party.records().len(), party.saves().len()), (1, 0));
}

#[test]
fn a_guest_plays_an_offered_board_and_learns_nothing_of_its_place() {
    let mut party = Party::new(&["Ada"]);
    party.home.write(
        "private/pets.txt",
        "4 x 6\nAb H TIGER\nAd V GOAT\n[clues 1]\nTIGER: Striped\nGOAT: It butts\n",
    );
    party.home.write("private/empty.txt", "4 x 6\n");
    party.set_up("Ada", "Crossword").misses("pets").key(Key::Esc);
    party.host("Hana").release_jobs().types("oprivate/empty.txt\n").sees("Cannot offer this").key(Key::Enter);
    party.of("Hana").types("oprivate/pets.txt\n");
    party.of("Ada").sees("The host offers the board pets");
    party.start("Crossword", &[], &["Ada"]).of("Ada").sees("Crossword · pets").sees("Striped");
    assert!(!party.saves()[0].contains("private"));
}

#[test]
fn no_key_suspends_a_lobby_or_reaches_beyond_it() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo", "Cy"]));
    party.host("Hana");
    for name in ["Ada", "Cy", "Hana"] {
        assert_eq!(party.of(name).keys(&[Key::Ctrl('z'), Key::Ctrl('s')]).terminal_commands(), []);
    }
    party.of("Ada").key(Key::Esc).key(Key::Ctrl('z')).sees("The game goes on").types("q").sees("Lobby");
    assert_eq!(party.of("Ada").keys(&[Key::Esc; 3]).sees("Lobby").terminal_commands(), []);
    assert!(party.of("Ada").types("q").app.is_over());
}

#[test]
fn stopping_asks_first_if_there_are_guests() {
    let mut party = Party::new(&["Ada"]);
    party.host("Hana").key(Key::Esc).sees("That disconnects 1 guest").key(Key::Enter).sees("Invite");
    assert!(party.of("Hana").types("qy").app.is_over());
}

#[test]
fn the_menu_asks_for_a_name_before_it_opens_a_port() {
    Player::new("")
        .click("Play with friends")
        .sees("Host")
        .sees("port 2222")
        .key(Key::Esc)
        .sees("Statistics");
}

#[test]
fn hosted_results_stay_out_of_the_hosts_own() {
    let mut party = Party::new(&["Bo"]);
    party.host("Ada").release_jobs();
    let mut party = at_a_table(party);
    party.of("Ada").types("4y").sees("Bo wins");
    assert_eq!((party.records().len(), party.of("Ada").records().len()), (1, 0));
}

#[test]
fn a_board_that_the_host_has_seen_in_the_lobby_is_unranked_when_hidden() {
    let mut party = Party::new(&["Bo"]);
    party.home.write("pets.txt", "4 x 6\nAb H TIGER\nAd V GOAT\n[clues 1]\nTIGER: Striped\nGOAT: It butts\n");
    let puzzle = party.home.path().join("pets.ipuz");
    let board = party.home.path().join("pets.txt");
    let unseen = crate::testing::Home::new();
    unseen.print(&format!("crossword convert {} {}", board.display(), puzzle.display())).unwrap();
    let command = "crossword ~/pets.ipuz --bots 1 --hidden";
    party.host("Ada").release_jobs().types("opets.ipuz\n");
    party.start("Table game", &[], &["Ada", "Bo"]).of("Ada").app.flush();
    party.home.play(command).sees("Unranked");
}
