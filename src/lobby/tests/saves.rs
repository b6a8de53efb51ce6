use std::fs;
use std::path::Path;

use super::at_a_table;
use crate::lobby::{Credential, Limits};
use crate::testing::{Home, Party};
use crate::ui::Key;

const SAVES: &str = "data/tui-games/host/saves";

fn restart(party: Party) -> Party {
    Party::open(party.stop(), Limits::default(), &[])
}

#[test]
fn a_game_its_words_and_the_evening_outlast_the_host() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    party.of("Ada").types("4y");
    party.wait(600).of("Ada").types("y");
    party.of("Bo").types("y");
    party.of("Ada").key(Key::Enter).types("33");
    let word = party.word_of("Bo");
    let mut party = restart(party);
    party.join("Ada").sees("Welcome back?");
    party.rejoin("Bo", &word).sees("won 1 of 1").key(Key::Enter).sees("Your turn").sees("passed");
}

#[test]
fn a_save_whose_seats_are_not_its_players_is_set_aside() {
    let party = at_a_table(Party::new(&["Ada", "Bo"]));
    let damaged = party.saves()[0].replace(r#""name":"Bo""#, r#""name":"Eve""#);
    let home = party.stop();
    let files = fs::read_dir(home.path().join(SAVES)).unwrap().map(|file| file.unwrap().path());
    let file =
        files.into_iter().find(|path| path.extension().is_some_and(|extension| extension == "json")).unwrap();
    let name = file.file_name().unwrap().to_str().unwrap();
    let elsewhere = Home::new();
    elsewhere.write(&format!("{SAVES}/{name}"), damaged);
    let mut party = Party::open(elsewhere, Limits::default(), &["Eve"]);
    party.of("Eve").misses("Open games").misses("F3");
    party.host("Hana").key(Key::Function(3)).sees("Warnings").sees("seats");
}

#[test]
fn the_games_of_version_1_go_on() {
    let (home, samples) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1-hosted"));
    for file in fs::read_dir(samples).unwrap().map(Result::unwrap) {
        home.write(&format!("{SAVES}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
    }
    let mut party = Party::open(home, Limits::default(), &[]);
    assert_eq!(party.lobby.take_warnings(), []);
    let saves = party.saves().concat();
    for name in ["Ada", "Cy"] {
        party.rejoin(name, &saves.split_once(&format!(r#""name":"{name}","word":""#)).unwrap().1[..8]);
    }
    party.of("Ada").click("Table game ·").sees("Bo's turn").sees("passed").key(Key::Esc).types("q");
    party.of("Ada").click("Crossword ·").sees("1/2 words").key(Key::Esc).types("q");
    party.of("Cy").click("Mastermind ·").sees("Turn 2 of 12").key(Key::Esc).types("q");
    party.of("Cy").click("Coin Collector ·").sees("The clock has stopped").key(Key::Enter).sees("Time 11");
}

#[test]
fn a_restored_game_is_played_again_with_its_own_choices() {
    let mut party = Party::new(&["Ada", "Bo"]);
    party.start("Mastermind", &[Key::Right, Key::Down, Key::Right], &["Ada", "Bo"]);
    let word = party.word_of("Bo");
    let mut party = restart(party);
    party.host("Hana").types("r").sees("away").key(Key::Enter).types("y");
    let code = party.lobby.code();
    party.join_with("Bo", Credential::Password(format!("{code} {word}"))).unwrap().key(Key::Enter);
    party.of("Bo").types(&"rrrr\n\n".repeat(10));
    party.wait(600).of("Bo").types("y").sees("Hard, a player's code").sees("Players");
}

#[test]
fn a_player_is_told_their_word_when_the_host_stops() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo", "Cy"]));
    party.gather("Mastermind", &[], &["Cy"]);
    let (word, [ada, cy]) = (party.word_of("Ada"), ["Ada", "Cy"].map(|name| party.dismissal_of(name)));
    party.stop();
    assert_eq!(ada().unwrap(), format!("The host has stopped. Your seat is kept. Rejoin word: {word}"));
    assert_eq!(cy().unwrap(), "The host has stopped.");
}
