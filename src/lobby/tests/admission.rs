use super::at_a_table;
use crate::lobby::{Credential, Fingerprint, Refusal};
use crate::testing::Party;
use crate::ui::Key;

fn password(typed: &str) -> Credential {
    Credential::Password(typed.to_owned())
}

fn listed_key() -> Credential {
    Credential::Key(Fingerprint(Party::KEY.to_owned()))
}

#[test]
fn the_lobby_shows_who_comes_and_goes() {
    let mut party = Party::new(&["Ada", "Bo"]);
    insta::assert_snapshot!(party.picture("Ada"));
    party.drop_out("Bo");
    party.of("Ada").sees("Here · 1").sees("Bo has left");
}

#[test]
fn every_name_of_a_full_lobby_shows_in_the_smallest_window() {
    let names: Vec<String> = (1..=40).map(|number| format!("guest{number}")).collect();
    let mut party = Party::new(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let screen = party.of("guest1").screen().replace(',', " ");
    for name in &names {
        assert!(screen.contains(&format!("{name} ")), "{name}\n{screen}");
    }
}

#[test]
fn a_name_in_use_is_refused_in_any_case() {
    let mut party = Party::new(&["Ada"]);
    party.host("Hana");
    for name in ["Ada", "ADA", " ada ", "hana"] {
        assert!(matches!(party.join_with(name, password(Party::CODE)), Err(Refusal::NameInUse(_))), "{name}");
    }
    assert!(matches!(party.join_with("Ada", listed_key()), Err(Refusal::NameInUse(_))));
}

#[test]
fn a_name_without_a_seat_is_free_once_its_guest_has_gone() {
    let mut party = Party::new(&["Ada"]);
    party.drop_out("Ada");
    party.join("Ada").sees("Lobby");
}

#[test]
fn a_seat_is_given_back_for_its_word_and_never_for_the_name_alone() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    let (word, other) = (party.drop_out("Ada"), party.word_of("Bo"));
    party.of("Bo").sees("Ada is away").misses(&word);
    party.join("ada").misses("Lobby").misses(&word);
    insta::assert_snapshot!(party.picture("ada"));
    party.of("ada").types(&other).key(Key::Enter).sees("That is not Ada's rejoin word");
    party.of("Bo").sees("Ada is away");
    party
        .of("ada")
        .types(&word)
        .key(Key::Enter)
        .sees("Ada (you)")
        .sees("your move")
        .key(Key::Enter)
        .sees("Your turn");
    party.of("Bo").misses("away");
}

#[test]
fn the_word_after_the_code_takes_over_from_a_connection_that_seems_alive() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    let (word, dismissal) = (party.word_of("Ada"), party.dismissal_of("Ada"));
    assert!(matches!(party.join_with("ADA", password("sesame wrong")), Err(Refusal::WrongWord(_))));
    assert_eq!(dismissal(), None);
    party.rejoin("ADA", &word).key(Key::Enter).sees("Your turn");
    assert!(dismissal().unwrap().contains("another terminal"));
    party.of("Ada").types("3");
    party.of("Bo").sees("play 1 of 2");
}

#[test]
fn the_word_alone_is_no_way_in() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    let word = party.drop_out("Ada");
    assert!(!party.lobby.accepts(&password(&word), Party::ADDRESS));
    assert!(!party.lobby.accepts(&Credential::Key(Fingerprint("SHA256:other".into())), Party::ADDRESS));
}

#[test]
fn the_same_key_gets_its_own_seat_back_and_no_other() {
    let mut party = Party::new(&["Bo"]);
    party.join_with("Ada", listed_key()).unwrap();
    let mut party = at_a_table(party);
    party.drop_out("Ada");
    party.drop_out("Bo");
    party.join_with("Bo", listed_key()).unwrap().sees("Welcome back?");
    party.join_with("Ada", listed_key()).unwrap().sees("your move");
}

#[test]
fn the_host_lets_someone_in_or_turns_them_away() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    party.host("Hana");
    party.drop_out("Ada");
    party.join("Ada").sees("wait for the host");
    let dismissal = party.dismissal_of("Ada");
    party.of("Hana").sees("Someone asks for Ada's seat").types("a").sees("127.0.0.1").types("n");
    assert!(dismissal().unwrap().contains("has not let you"));
    party.join("Ada");
    party.of("Hana").types("ay");
    party.of("Ada").sees("your move");
}

#[test]
fn an_approval_is_for_the_one_who_was_asked_about() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    party.host("Hana");
    party.drop_out("Ada");
    party.join("Ada");
    party.of("Hana").types("a");
    party.join("ADA");
    party.of("Hana").types("y");
    party.of("ADA").sees("Welcome back?");
}

#[test]
fn a_name_is_text() {
    let mut party = Party::new(&["Ada", "\x1b[2J\x07Bo\u{202e} with a very long name"]);
    let screen = party.of("Ada").sees("Here · 2").screen();
    assert!(!screen.contains(['\x1b', '\x07', '\u{202e}']), "{screen}");
}

#[test]
fn an_old_claim_to_a_name_lapses_when_someone_else_takes_the_name() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    let old_word = party.drop_out("Bo");
    party.join("BO");
    party.of("Ada").types("4y");
    party.join("Bo").sees("Lobby");
    let dismissal = party.dismissal_of("Bo");
    party.of("BO").types(&old_word).key(Key::Enter);
    assert_eq!((party.dismissal_of("BO")().is_some(), dismissal()), (true, None));
}

#[test]
fn the_word_shows_in_a_window_that_has_no_title_bar() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    let word = party.word_of("Ada");
    party
        .of("Ada")
        .resize(80, 23)
        .sees("4 Quit")
        .key(Key::Esc)
        .sees(&word)
        .types("q")
        .sees(&word)
        .sees("Q Leave");
}
