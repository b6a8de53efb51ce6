use crate::arcade::Placing;
use crate::games::crosswords::table::rules::TableGame;
use crate::testing::Party;
use crate::ui::Key::{self, Down, Enter, Left, Right};

fn table(keys: &[Key]) -> Party {
    let mut party = Party::new(&["Ada", "Bo", "Cy"]);
    party.start("Table game", keys, &["Ada", "Bo"]).of("Cy").click("watch  ");
    party
}

fn plays(party: &Party) -> u32 {
    party.game::<TableGame>().plays()
}

#[test]
fn each_terminal_shows_its_own_side() {
    let mut party = table(&[Left, Left, Left, Left, Left, Left]);
    let at = party.game::<TableGame>().playable()[0];
    party.of("Ada").types(&format!("{at}\n"));
    for name in ["Ada", "Bo", "Cy"] {
        insta::assert_snapshot!(party.wait(1000).picture(name));
    }
}

#[test]
fn nobody_acts_out_of_turn_and_a_watcher_never() {
    let mut party = table(&[Left]);
    let at = party.game::<TableGame>().playable()[0];
    for name in ["Bo", "Cy"] {
        party.of(name).types(&format!("{at}\n1234y")).sees("It is Ada's turn").click("Ada's turn");
    }
    party.of("Cy").key(Key::Ctrl('d')).types("y");
    assert_eq!(plays(&party), 0);
    party.of("Ada").types("333").sees("It is Bo's turn");
    party.of("Bo").sees("Your turn · play 1 of 2").types("3");
    assert_eq!(plays(&party), 3);
}

#[test]
fn a_computer_plays_while_a_guest_is_in_the_menu() {
    let mut party = table(&[Left, Down, Down, Right]);
    party.of("Ada").types("33").key(Key::Esc);
    party.of("Bo").types("33").sees("The computer is playing");
    assert_eq!(plays(party.wait(799)), 4);
    party.wait(801).of("Bo").sees("Ada's turn");
    party.of("Ada").key(Key::Esc).sees("Your turn");
}

#[test]
fn the_table_waits_for_a_missing_player_or_lets_a_computer_sit_in_until_they_are_back() {
    let mut party = table(&[Left]);
    let word = party.drop_out("Ada");
    party.of("Cy").key(Key::Ctrl('w'));
    assert_eq!(plays(party.wait(60_000)), 0);
    party.of("Bo").sees("^W Computer for Ada").key(Key::Ctrl('w'));
    party.of("Bo").sees("Ada computer");
    party.wait(1600).of("Bo").sees("Your turn");
    party.rejoin("Ada", &word).key(Enter);
    party.of("Bo").misses("computer").types("33");
    assert_eq!(plays(party.wait(5000)), 4);
}

#[test]
fn a_game_is_played_to_its_end_and_recorded_by_name() {
    let mut party = table(&[Right, Right, Right]);
    while !party.of("Cy").shows("Play again") {
        let game = party.game::<TableGame>();
        let tile = game.hand(game.turn().seat).first().filter(|_| game.bag_count() > 0);
        let play =
            game.playable().first().map(|at| format!("{at}\n")).or(tile.map(|tile| format!("2{tile}\n")));
        party.of(&game.label(game.turn().seat)).types(&play.unwrap_or("3".to_owned()));
    }
    let seats = &party.records()[0].seats;
    assert_eq!(
        seats.iter().map(|seat| seat.name.as_ref().unwrap().as_str()).collect::<Vec<_>>(),
        ["Ada", "Bo"]
    );
    assert!(seats.iter().all(|seat| seat.placing != Placing::Forfeit));
    insta::assert_snapshot!(party.wait(3000).picture("Bo"));
}

#[test]
fn hidden_letters_show_on_no_terminal() {
    let mut party = table(&[Down, Right]);
    let game = party.game::<TableGame>();
    for name in ["Ada", "Bo", "Cy"] {
        let screen = party.of(name).resize(160, 48).screen().replace(' ', "");
        for word in game.board().words() {
            assert!(!screen.contains(&word.answer.to_string()), "{name} sees {}", word.answer);
        }
    }
}

#[test]
fn a_game_ends_as_it_stands_only_if_all_its_players_agree() {
    let mut party = table(&[Left]);
    let word = party.drop_out("Ada");
    party.of("Bo").key(Key::Ctrl('d')).types("y").misses("No winner");
    party.rejoin("Ada", &word).key(Enter).sees("Bo proposes to end as it stands");
    party.of("Bo").key(Key::Ctrl('d'));
    party.of("Ada").misses("proposes").key(Key::Ctrl('d')).types("y").sees("Waiting for Bo to agree");
    party.of("Bo").key(Key::Ctrl('d'));
    party.of("Cy").sees("No winner");
}

#[test]
fn a_seat_is_given_up_at_once_on_anyones_turn() {
    let mut party = table(&[Left, Down, Down, Right]);
    party.of("Bo").key(Key::Ctrl('n')).types("y").sees("Lobby");
    let game = party.game::<TableGame>();
    assert!(game.has_quit(1) && game.hand(1).is_empty());
    party.of("Ada").sees("Your turn · play 1").types("33").sees("Player 3's turn");
}

#[test]
fn a_watcher_who_comes_and_goes_does_not_hold_a_computer_up() {
    let mut party = table(&[Left, Down, Down, Right]);
    party.of("Ada").types("33");
    party.of("Bo").types("33");
    (0..4).for_each(|_| _ = party.wait(400).of("Cy").key(Key::Esc).click("watch  "));
    assert_eq!(plays(&party), 6);
}

#[test]
fn a_board_is_not_shown_in_one_game_while_it_is_hidden_in_another() {
    let mut party = table(&[Left, Down, Right]);
    party.of("Cy").key(Key::Esc);
    party.start("Table game", &[Left, Down, Down, Right], &["Cy"]).of("Cy").sees("give its answers away");
}
