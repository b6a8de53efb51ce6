use super::*;

const fn millis(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// A Classic game whose last stone was turned after so many milliseconds, with coins at A1, A2 and A3.
fn called(after: u64) -> CoinGame {
    let (mut game, last) = (laid_out(CoinMode::Classic, squares("A0"), squares("A1 A2 A3")), at("J9"));
    turn_all(&mut game, !SquareSet::from(last));
    game.pass_time_to(millis(after));
    assert_eq!(game.click(last).unwrap().last(), Some(&Event::LastCall));
    game
}

#[test]
fn it_lasts_two_seconds_however_many_coins_are_picked_and_the_rest_are_lost() {
    let mut game = called(10_000);
    assert_eq!((game.pass_time_to(millis(11_999)), game.last_call()), (vec![], Some(millis(1))));
    assert_eq!(game.click(at("A1")), Ok(vec![Event::Coin(at("A1"))]));
    assert_eq!(game.pass_time_to(millis(12_000)), [Event::CoinsLost(2), CLEARED, Event::NewBoard]);
    assert_eq!((game.coins(), game.depth(), game.stones(), game.last_call()), (1, 2, SquareSet::ALL, None));
}

#[test]
fn after_it_has_run_out_the_new_board_ignores_clicks_for_three_tenths_of_a_second() {
    let mut game = called(10_000);
    game.pass_time_to(millis(12_299));
    assert_eq!(game.click(at("A1")), Err(Refusal::TooSoon));
    game.pass_time_to(millis(12_300));
    assert!(game.click(at("A1")).is_ok());
}

#[test]
fn it_is_over_as_soon_as_the_coins_are_picked_and_the_new_board_takes_clicks_at_once() {
    let mut game = called(10_000);
    assert_eq!(game.drag(at("A0"), at("A9")).unwrap()[3..], [CLEARED, Event::NewBoard]);
    assert!(game.click(at("A1")).is_ok());
    assert_eq!((game.pass_time_to(millis(12_000)), game.coins()), (vec![], 3));
}

#[test]
fn the_clock_runs_on_and_can_end_it() {
    let mut game = called(119_000);
    assert_eq!(game.pass_time_to(millis(120_000)), [Event::Over(Outcome::Drawn)]);
    assert_eq!((game.last_call(), game.click(at("A1"))), (None, Err(Refusal::Over)));
}
