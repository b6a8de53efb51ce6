use crate::arcade::{Placing, Rules};
use crate::games::coins::rules::{CoinRace, Move, Square, SquareView};
use crate::testing::Party;
use crate::ui::{Event, Key};

/// Ada against Bo, with Cy watching, as the clock starts.
fn race(keys: &[Key]) -> Party {
    let mut party = Party::new(&["Ada", "Bo", "Cy"]);
    party.start("Coin Collector", keys, &["Ada", "Bo"]).of("Cy").click("watch  ");
    party.of("Ada").sees("Get ready").types("a0\n");
    assert!(!party.game::<CoinRace>().game(0).has_turned_a_stone());
    party.wait(3000);
    party
}

/// The stones of a Classic board that hide a coin.
fn coins(party: &Party) -> Vec<Square> {
    let game = party.game::<CoinRace>().game(0).clone();
    let hides_coin = |square: &Square| {
        let mut game = game.clone();
        game.play(Move::Click(*square)).is_ok() && matches!(game.view(*square), SquareView::Coin { .. })
    };
    game.stones().iter().filter(hides_coin).collect()
}

fn collect(party: &mut Party, name: &str, squares: &[Square]) {
    squares.iter().for_each(|square| _ = party.of(name).types(&format!("{square}\n\n")));
}

#[test]
fn both_get_the_same_board_and_see_the_scores_live() {
    let mut party = race(&[]);
    let coins = coins(&party);
    collect(&mut party, "Ada", &coins[..2]);
    collect(&mut party, "Bo", &coins[..3]);
    party.of("Ada").sees("3 coins").sees("Coins 2");
    insta::assert_snapshot!(party.wait(2000).picture("Ada"));
    insta::assert_snapshot!(party.picture("Cy"));
    party.wait(118_000).of("Ada").sees("Bo wins with 3 coins");
    let seats: Vec<_> = party.records()[0].seats.iter().map(|seat| (seat.score, seat.placing)).collect();
    assert_eq!(seats, [(2, Placing::Lost), (3, Placing::Won)]);
    insta::assert_snapshot!(party.wait(3000).picture("Cy"));
}

#[test]
fn prospector_boards_are_the_same_wherever_each_clicks_first() {
    let mut party = race(&[Key::Right]);
    party.of("Ada").types("a0\n");
    party.of("Bo").types("j9\n");
    let race = party.game::<CoinRace>();
    assert!(race.game(0).has_turned_a_stone());
    assert_eq!(race.game(0), race.game(1));
}

#[test]
fn nothing_of_a_board_reaches_a_rival_or_a_watcher() {
    let screens = |first: usize| {
        let mut party = race(&[]);
        let coins = coins(&party);
        collect(&mut party, "Ada", &coins[first..first + 3]);
        party.of("Cy").key(Key::Tab).misses("Stone").misses("$");
        ["Bo", "Cy"].map(|name| party.wait(1000).picture(name))
    };
    assert_eq!(screens(0), screens(10));
}

#[test]
fn one_racers_pause_or_dropped_connection_stops_nobody() {
    let mut party = race(&[]);
    party.of("Ada").send(Event::Away).misses("Paused").key(Key::Esc);
    party.wait(5000).of("Bo").sees("Time 115");
    let word = party.drop_out("Ada");
    party.wait(5000).rejoin("Ada", &word).key(Key::Enter).sees("Time 110");
}

#[test]
fn the_clock_stops_when_all_are_gone_and_goes_on_when_all_are_back() {
    let mut party = race(&[]);
    let words = ["Ada", "Bo"].map(|name| party.wait(5000).drop_out(name));
    party.wait(600_000).rejoin("Ada", &words[0]).key(Key::Enter).sees("The clock has stopped");
    party.wait(600_000).rejoin("Bo", &words[1]).key(Key::Enter).sees("Time 110");
    party.wait(1000).of("Cy").sees("Time 109");
}

#[test]
fn a_racer_who_gives_up_cannot_win() {
    let mut party = race(&[]);
    let coins = coins(&party);
    collect(&mut party, "Ada", &coins[..2]);
    collect(&mut party, "Bo", &coins[..1]);
    party.of("Ada").key(Key::Ctrl('n')).types("y");
    party.wait(120_000).of("Bo").sees("Bo wins with 1 coin");
    assert_eq!(party.records()[0].seats[0].placing, Placing::Forfeit);
}

#[test]
fn eight_racers_with_long_names_fit_the_smallest_window() {
    let names: Vec<String> = (1..=8).map(|number| format!("Bartholomew-Max{number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut party = Party::new(&names);
    party.start("Coin Collector", &[], &names).wait(3000);
    insta::assert_snapshot!(party.picture(names[7]));
}
