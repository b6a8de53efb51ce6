use std::net::IpAddr;

use super::{BUILT_IN_BOARD, at_a_table};
use crate::lobby::{Credential, Fingerprint, Limits, Refusal};
use crate::testing::{Home, Party};
use crate::ui::Key;

fn party_with(limits: Limits, guests: &[&str]) -> Party {
    Party::open(Home::new(), limits, guests)
}

/// Starts a table against a computer, and goes back to the lobby.
fn leave_a_game_open(party: &mut Party, name: &str) {
    party.start("Table game", &[Key::Left, Key::Down, Key::Down, Key::Right], &[name]);
    party.of(name).types("3").key(Key::Esc).types("q").sees("Lobby");
}

fn refusal(party: &mut Party, name: &str) -> String {
    let screen = party.set_up(name, "Mastermind").key(Key::Enter).sees("Cannot open the game").screen();
    party.of(name).keys(&[Key::Esc; 2]);
    screen
}

#[test]
fn wrong_codes_bar_one_address_for_a_minute() {
    let mut party = Party::new(&[]);
    let (typed, other) = (|text: &str| Credential::Password(text.to_owned()), IpAddr::from([127, 0, 0, 2]));
    for _ in 0..Limits::default().wrong_codes_a_minute {
        assert!(party.lobby.accepts(&typed(Party::CODE), Party::ADDRESS));
        assert!(!party.lobby.accepts(&typed("guess"), Party::ADDRESS));
    }
    assert!(!party.wait(59_000).lobby.accepts(&typed(Party::CODE), Party::ADDRESS));
    assert!(party.lobby.accepts(&typed(Party::CODE), other));
    assert!(party.lobby.accepts(&Credential::Key(Fingerprint(Party::KEY.to_owned())), Party::ADDRESS));
    assert!(party.wait(1000).lobby.accepts(&typed(Party::CODE), Party::ADDRESS));
}

#[test]
fn wrong_words_count_as_wrong_codes() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    let word = party.drop_out("Ada");
    party.join("Ada").types(&"wrong\n".repeat(10)).types(&word).key(Key::Enter).sees("Too many wrong tries");
    party.wait(60_000).of("Ada").types(&word).key(Key::Enter).sees("Lobby");
}

#[test]
fn a_full_lobby_still_lets_a_player_back_to_their_seat() {
    let mut party = at_a_table(party_with(Limits { guests: 2, ..Limits::default() }, &["Ada", "Bo"]));
    let word = party.drop_out("Ada");
    party.join("Cy");
    assert_eq!(party.join_with("Di", Credential::Password(Party::CODE.into())).err(), Some(Refusal::Full(2)));
    party.rejoin("Ada", &word).sees("your move");
}

#[test]
fn a_guest_has_a_seat_in_three_games_at_most() {
    let mut party = Party::new(&["Ada", "Bo"]);
    (0..3).for_each(|_| leave_a_game_open(&mut party, "Ada"));
    assert!(refusal(&mut party, "Ada").contains("a seat in 3 unfinished games"));
    party.gather("Table game", BUILT_IN_BOARD, &["Bo"]);
    party.of("Ada").click("join  ").sees("a seat in 3 unfinished games");
}

#[test]
fn a_game_that_has_stood_empty_for_a_day_makes_way_in_a_full_lobby() {
    let mut party = party_with(Limits { games: 1, ..Limits::default() }, &["Ada", "Bo"]);
    leave_a_game_open(&mut party, "Ada");
    assert!(refusal(&mut party, "Bo").contains("The lobby has 1"));
    party.wait(24 * 3_600_000).gather("Mastermind", &[], &["Bo"]);
    assert_eq!(party.records().len(), 1);
}

#[test]
fn boards_are_limited_for_each_guest_and_for_all() {
    let limits = Limits { boards_a_minute: 2, all_boards_a_minute: 3, ..Limits::default() };
    let mut party = party_with(limits, &["Ada", "Bo"]);
    for (name, times) in [("Ada", 2), ("Bo", 1)] {
        (0..times).for_each(|_| _ = party.gather("Mastermind", &[], &[name]).of(name).key(Key::Esc));
        assert!(refusal(&mut party, name).contains("in the last minute"));
    }
    party.wait(60_000).gather("Mastermind", &[], &["Ada"]);
}

#[test]
fn a_guest_whose_games_take_too_much_room_starts_no_more() {
    let mut party = party_with(Limits { stored_bytes: 1000, ..Limits::default() }, &["Ada", "Bo"]);
    leave_a_game_open(&mut party, "Ada");
    assert!(refusal(&mut party, "Ada").contains("keeps no more of your games"));
    party.gather("Mastermind", &[], &["Bo"]);

    let mut party = party_with(Limits { all_stored_bytes: 1000, ..Limits::default() }, &["Ada", "Bo"]);
    leave_a_game_open(&mut party, "Ada");
    assert!(refusal(&mut party, "Bo").contains("keeps no more of your games"));
}

#[test]
fn new_names_get_one_address_no_more_games() {
    let mut party = party_with(Limits { games_from_one_address: 1, ..Limits::default() }, &["Ada", "Bo"]);
    leave_a_game_open(&mut party, "Ada");
    assert!(refusal(&mut party, "Bo").contains("have been opened"));
}

#[test]
fn a_game_that_leaves_no_file_gives_its_room_on_the_disk_back() {
    let mut party = party_with(Limits { stored_bytes: 1000, ..Limits::default() }, &["Ada"]);
    party.start("Crossword", &[], &["Ada"]).of("Ada").key(Key::Ctrl('n')).types("y");
    party.gather("Crossword", &[], &["Ada"]);
}
