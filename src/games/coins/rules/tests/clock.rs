use super::*;

const NANOSECOND: Duration = Duration::from_nanos(1);

fn started() -> CoinGame {
    let mut game = laid_out(Mode::Classic, cells("A0"), cells("A1"));
    game.click(at("A1")).unwrap();
    game
}

#[test]
fn the_clock_starts_with_the_first_stone_and_not_with_a_flag() {
    let mut game = game(RuleSet::daily(), 1, Origin::Random);
    game.flag(at("A0")).unwrap();
    assert_eq!(game.advance(500 * SECOND), None);
    assert_eq!((game.seconds(), game.until_next_second()), (120, None));
    game.click(at("F5")).unwrap();
    assert_eq!((game.seconds(), game.until_next_second()), (120, Some(SECOND)));
}

#[test]
fn the_seconds_change_exactly_when_they_were_said_to() {
    let mut game = started();
    for seconds in (1..=120).rev() {
        game.advance(game.until_next_second().unwrap() - NANOSECOND);
        assert_eq!((game.seconds(), game.until_next_second()), (seconds, Some(NANOSECOND)));
        assert_eq!(game.advance(NANOSECOND), (seconds == 1).then_some(Event::Over(Outcome::Won)));
    }
    assert_eq!((game.seconds(), game.until_next_second()), (0, None));
}

#[test]
fn a_flood_of_tiny_steps_does_not_drift() {
    let (mut game, step) = (started(), Duration::from_nanos(333_333));
    for _ in 0..100_000 {
        game.advance(step);
    }
    assert_eq!(game.elapsed(), 100_000 * step);
}

#[test]
fn nothing_counts_after_zero() {
    let mut game = started();
    game.advance(SECOND);
    assert_eq!(game.advance(Duration::MAX), Some(Event::Over(Outcome::Won)));
    let ended = game.clone();
    for play in [CoinGame::click, CoinGame::second_click, CoinGame::flag] {
        assert_eq!(play(&mut game, at("A1")), Err(Refusal::Over));
    }
    assert_eq!((game.advance(SECOND), &game), (None, &ended));
    assert_eq!(game.revealed(at("A0")), Some(Tile::Pit));
    let record = game.record().unwrap();
    assert_eq!((record.game.as_str(), record.mode.as_str()), ("coins", "classic"));
    assert_eq!((record.outcome, record.score, record.duration_ms), (Outcome::Won, 0, 120_000));
}
