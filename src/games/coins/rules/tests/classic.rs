use super::*;

fn classic(pits: &str, coins: &str) -> CoinGame {
    laid_out(Mode::Classic, cells(pits), cells(coins))
}

#[test]
fn a_game_starts_with_stones_three_lives_and_two_minutes() {
    let game = game(RuleSet::default(), 1, Origin::Chosen);
    assert_eq!((game.rules().mode(), game.rules().level()), (Mode::Classic, Level::Normal));
    assert!(Cells::ALL.iter().all(|cell| game.tile(cell) == Tile::Stone && game.revealed(cell).is_none()));
    assert_eq!((game.lives(), game.coins(), game.seconds()), (3, 0, 120));
    assert_eq!((game.start(), game.pits_unmarked(), game.record()), (None, None, None));
}

#[test]
fn dirt_does_nothing_and_stones_take_no_flags() {
    let (mut game, cell) = (classic("A0", "A1"), at("F5"));
    assert_eq!(game.flag(cell), Err(Refusal::NoFlags));
    assert_eq!(game.click(cell), Ok(vec![Event::Opened { from: cell, cells: cell.into() }]));
    assert_eq!((game.tile(cell), game.lives(), game.coins()), (Tile::Dirt { near: None }, 3, 0));
    assert_eq!(game.click(cell), Err(Refusal::Turned(cell)));
}

#[test]
fn a_pit_costs_a_life_once() {
    let (mut game, pit) = (classic("A0", "A1"), at("A0"));
    assert_eq!(game.click(pit), Ok(vec![Event::Pit(pit)]));
    assert_eq!(game.click(pit), Err(Refusal::Turned(pit)));
    assert_eq!(game.second_click(pit), Err(Refusal::NoCoin(pit)));
    assert_eq!((game.tile(pit), game.lives(), game.provably_safe()), (Tile::Pit, 2, Cells::NONE));
}

#[test]
fn a_coin_needs_its_second_click_and_leaves_dirt() {
    let (mut game, coin) = (classic("A0", "A1"), at("A1"));
    game.click(coin).unwrap();
    assert_eq!((game.tile(coin), game.coins()), (Tile::Coin { near: None }, 0));
    assert_eq!(game.click(coin), Ok(vec![Event::Coin(coin)]));
    assert_eq!(game.click(coin), Err(Refusal::Turned(coin)));
    assert_eq!((game.tile(coin), game.coins()), (Tile::Dirt { near: None }, 1));
}

#[test]
fn a_life_is_gained_at_25_coins_and_at_50() {
    let coins: Cells = Cells::ALL.iter().take(60).collect();
    let mut game = laid_out(Mode::Classic, Cells::NONE, coins);
    turn_all(&mut game, coins);
    let earns = |coin: &Cell| game.click(*coin).unwrap().contains(&Event::ExtraLife);
    assert_eq!(coins.iter().filter(earns).map(|coin| coin.index() + 1).collect::<Vec<_>>(), [25, 50]);
    assert_eq!((game.lives(), game.coins_towards_life()), (5, 10));
}

#[test]
fn the_new_board_waits_for_the_last_coin_and_keeps_lives_coins_and_time() {
    let (mut game, coin) = (classic("A0", "J9"), at("J9"));
    turn_all(&mut game, Cells::ALL);
    game.advance(30 * SECOND);
    assert_eq!(game.boards_cleared(), 0);
    assert_eq!(game.click(coin), Ok(vec![Event::Coin(coin), Event::NewBoard]));
    assert_eq!(game.second_click(coin), Err(Refusal::NoCoin(coin)));
    assert!(Cells::ALL.iter().all(|cell| game.tile(cell) == Tile::Stone));
    assert_eq!((game.lives(), game.coins(), game.seconds(), game.boards_cleared()), (2, 1, 90, 1));
    game.advance(SECOND);
    assert_eq!(game.seconds(), 89);
}

#[test]
fn the_last_life_on_the_last_stone_ends_the_game_with_no_new_board() {
    let (mut game, last) = (classic("A0 A1 J9", "B0"), at("J9"));
    turn_all(&mut game, !Cells::from(last));
    game.click(at("B0")).unwrap();
    game.advance(20 * SECOND);
    assert_eq!(game.click(last), Ok(vec![Event::Pit(last), Event::Over(Outcome::Lost)]));
    assert_eq!(game.advance(200 * SECOND), None);
    let record = game.record().unwrap();
    assert_eq!((record.outcome, record.score, record.duration_ms), (Outcome::Lost, 1, 20_000));
    assert_eq!(["boards", "pits", "pace"].map(|figure| record.figures[figure]), [0, 3, 3]);
}

#[test]
fn a_simulated_player_reaches_the_clocks_end_as_often_as_the_odds_promise_and_both_endings_rank() {
    for (difficulty, percent) in [(Difficulty::Easy, 99), (Difficulty::Normal, 70), (Difficulty::Hard, 10)] {
        let survives = |seed: &u64| {
            let mut game = game(RuleSet::preset(Mode::Classic, difficulty), *seed, Origin::Random);
            let survived = racer::race(&mut game);
            assert!(game.record().unwrap().competes());
            survived
        };
        let measured = (0..3000).filter(survives).count() / 30;
        assert!(measured.abs_diff(percent) <= 3, "{difficulty:?}: {measured}%");
    }
}
