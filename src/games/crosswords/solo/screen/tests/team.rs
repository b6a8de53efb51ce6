use crate::arcade::{Outcome, Placing};
use crate::games::crosswords::solo::rules::TeamAttempt;
use crate::testing::Party;
use crate::ui::Key;
use crate::ui::theme::{Capabilities, Depth};

/// Ada on TIGER and Bo on GOAT, which cross at the G.
fn solving(mut party: Party) -> Party {
    party.home.write("pets.txt", "4 x 6\nAb H TIGER\nAd V GOAT\n[clues 1]\nTIGER: Striped\nGOAT: It butts\n");
    party.host("Ada").release_jobs().types("opets.txt\n");
    party.join("Bo");
    party.start("Crossword", &[], &["Ada", "Bo"]);
    party
}

fn letters(party: &Party) -> String {
    let team = party.game::<TeamAttempt>();
    let grid = team.attempt().crossword().grid();
    grid.squares().map(|(cell, _)| team.attempt().entry(cell).text().chars().next().unwrap_or('.')).collect()
}

#[test]
fn everyone_has_a_cursor_of_their_own_which_the_others_see() {
    let mut party = Party::new(&[]);
    party.home.capabilities = Capabilities { depth: Depth::NoColour, ..Capabilities::FULL };
    let mut party = solving(party);
    party.of("Ada").types("t");
    party.of("Bo").types("go");
    party.of("Ada").types("i");
    assert_eq!(letters(&party), "TIG..O..");
    insta::assert_snapshot!(party.picture("Bo"));
    party.of("Ada").sees("{ }");
    party.drop_out("Bo");
    party.of("Ada").misses("{ }").sees("Bo (away)");
}

#[test]
fn a_friends_cursor_has_their_colour() {
    let mut party = solving(Party::new(&[]));
    party.of("Bo").types("g");
    insta::assert_snapshot!(party.of("Ada").styled_screen());
}

#[test]
fn undo_takes_back_only_ones_own_letters() {
    let mut party = solving(Party::new(&[]));
    party.of("Ada").types("tix");
    party.of("Bo").types("go");
    party.of("Ada").key(Key::Ctrl('z'));
    assert_eq!(letters(&party), "T.G..O..");
    party.of("Ada").keys(&[Key::Ctrl('z'); 2]).sees("nothing to undo");
    assert_eq!(letters(&party), "..G..O..");
}

#[test]
fn a_friend_joins_late_and_a_watcher_writes_nothing() {
    let mut party = solving(Party::new(&["Cy", "Di"]));
    party.of("Cy").key(Key::Enter).types("t");
    party.of("Di").types("w").sees("Watching").types("xyz").key(Key::Ctrl('r')).misses("Reveal");
    party.of("Bo").sees("Cy").key(Key::Ctrl('r')).types("l");
    party.of("Ada").sees("Bo revealed 1 letter");
    assert_eq!(letters(&party), "T.G.....");
}

#[test]
fn a_solved_puzzle_is_a_win_for_all_with_their_letters_counted() {
    let mut party = solving(Party::new(&[]));
    party.of("Ada").types("tiger");
    party.wait(65_000).of("Bo").types("goat");
    insta::assert_snapshot!(party.wait(3000).picture("Ada"));
    let [record] = &party.records()[..] else { panic!("one game was played") };
    let seats: Vec<_> = record.seats.iter().map(|seat| (seat.score, seat.placing)).collect();
    assert_eq!((record.outcome, seats), (Outcome::Won, vec![(5, Placing::Shared), (3, Placing::Shared)]));
}

#[test]
fn a_save_whose_letters_name_no_solver_is_damaged() {
    let mut party = solving(Party::new(&[]));
    party.of("Bo").types("g");
    let mut team = serde_json::to_value(party.game::<TeamAttempt>()).unwrap();
    team["names"].as_array_mut().unwrap().pop();
    assert!(serde_json::from_value::<TeamAttempt>(team).is_err());
}

#[test]
fn one_solver_clears_only_their_own_letters_and_cannot_reveal_the_puzzle_alone() {
    let mut party = solving(Party::new(&[]));
    party.of("Ada").types("ti");
    party.of("Bo").types("go").key(Key::Ctrl('x')).types("p");
    assert_eq!(letters(&party), "TI......");
    party.of("Bo").key(Key::Ctrl('r')).types("py").sees("Waiting for Ada to agree");
    party.of("Ada").sees("Bo proposes").key(Key::Ctrl('d'));
    party.of("Bo").sees("Given up");
}

#[test]
fn a_proposal_is_carried_when_the_last_who_has_not_agreed_goes() {
    let mut party = solving(Party::new(&[]));
    party.of("Ada").key(Key::Ctrl('d')).types("y").misses("Given up");
    party.drop_out("Bo");
    party.of("Ada").sees("Given up");
}
