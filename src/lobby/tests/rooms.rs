use super::{BUILT_IN_BOARD, at_a_table};
use crate::arcade::Placing;
use crate::lobby::Referee;
use crate::testing::Party;
use crate::ui::Key;

#[test]
fn only_the_first_seat_starts_and_only_with_enough_players() {
    let mut party = Party::new(&["Ada", "Bo", "Cy"]);
    party.gather("Mastermind", &[], &["Ada"]).of("Ada").key(Key::Enter).sees("Waiting for 1 player");
    party.of("Bo").key(Key::Enter).key(Key::Enter).sees("Waiting for Ada to start");
    party.of("Cy").types("w");
    insta::assert_snapshot!(party.picture("Ada"));
    party.of("Ada").key(Key::Enter);
    party.of("Bo").sees("Turn 1 of 12");
    party.of("Cy").sees("Watching Mastermind");
}

#[test]
fn a_room_passes_to_the_next_player_and_closes_with_the_last() {
    let mut party = Party::new(&["Ada", "Bo", "Cy"]);
    party.gather("Crossword", &[], &["Ada", "Bo"]).of("Cy").types("w");
    party.drop_out("Ada");
    party.of("Bo").misses("Ada").sees("Start when everyone is here").key(Key::Esc).misses("Open games");
    party.of("Cy").sees("called off");
}

#[test]
fn a_full_table_can_only_be_watched() {
    let mut party = Party::new(&["Ada", "Bo"]);
    party.gather("Table game", &[Key::Left, Key::Down, Key::Down, Key::Left], &["Ada"]);
    party.of("Bo").click("watch  ").sees("Watching: Bo");
}

#[test]
fn playing_again_brings_both_to_one_room_and_the_evening_counts_the_win() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo", "Cy"]));
    party.of("Ada").types("4y");
    party.wait(600).of("Bo").sees("Play again? (Y/N)").types("y").sees("Players");
    party.of("Ada").sees("Bo is ready for more").types("y").sees("Waiting for Bo to start");
    insta::assert_snapshot!(party.picture("Cy"));
}

#[test]
fn two_who_ask_to_play_again_at_once_share_a_room() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo"]));
    party.of("Ada").types("4y");
    party.wait(600).of("Ada").hold_jobs().types("y");
    party.of("Bo").types("y");
    party.of("Ada").release_jobs().sees("Waiting for Bo to start");
}

#[test]
fn a_game_that_everyone_gives_up_closes() {
    let mut party = Party::new(&["Ada", "Bo"]);
    party.start("Crossword", &[], &["Ada", "Bo"]).of("Ada").types("a");
    for name in ["Bo", "Ada"] {
        party.of(name).key(Key::Ctrl('n')).types("y").sees("Lobby");
    }
    party.of("Ada").misses("Open games");
    let placings: Vec<Placing> = party.records()[0].seats.iter().map(|seat| seat.placing).collect();
    assert_eq!((placings, party.saves().len()), (vec![Placing::Forfeit; 2], 0));
}

#[test]
fn only_the_latest_results_stay_listed() {
    let mut party = Party::new(&["Ada", "Bo"]);
    for _ in 0..6 {
        party.start("Table game", BUILT_IN_BOARD, &["Ada", "Bo"]).of("Ada").types("4y");
        party.wait(600).of("Ada").types("n");
        party.of("Bo").types("n");
    }
    let screen = party.of("Ada").sees("won 6 of 6").screen();
    assert_eq!(screen.lines().filter(|line| line.contains("Bo wins  │")).count(), 4, "{screen}");
}

#[test]
fn nothing_is_due_while_nobody_moves() {
    let mut party = at_a_table(Party::new(&["Ada", "Bo", "Cy", "Di"]));
    party.start("Crossword", &[], &["Cy"]).of("Cy").types("a");
    party.wait(5000);
    assert_eq!(Referee(&party.lobby).run_once(), None);
    for name in ["Ada", "Bo", "Cy", "Di"] {
        assert_eq!(party.of(name).app.deadline(), None, "{name}");
    }
}
