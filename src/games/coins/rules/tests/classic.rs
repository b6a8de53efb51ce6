use super::*;

fn classic(pits: &str, coins: &str) -> CoinGame {
    laid_out(CoinMode::Classic, squares(pits), squares(coins))
}

#[test]
fn a_game_starts_with_stones_three_lives_and_two_minutes() {
    let game = game(RuleSet::default(), 1, Origin::Chosen);
    assert_eq!((game.rules().mode(), game.rules().level()), (CoinMode::Classic, CoinLevel::Normal));
    assert!(
        SquareSet::ALL
            .iter()
            .all(|square| game.view(square) == SquareView::Stone && game.revealed(square).is_none())
    );
    assert_eq!((game.lives(), game.coins(), game.rules().numbers().seconds), (3, 0, 120));
    assert_eq!((game.start(), game.pits_unmarked(), game.outcome()), (None, None, None));
}

#[test]
fn dirt_does_nothing_and_stones_take_no_flags() {
    let (mut game, square) = (classic("A0", "A1"), at("F5"));
    assert_eq!(game.flag(square), Err(Refusal::NoFlags));
    assert_eq!(game.click(square), Ok(vec![Event::Opened { from: square, squares: square.into() }]));
    assert_eq!((game.view(square), game.lives(), game.coins()), (SquareView::Dirt { near: None }, 3, 0));
    assert_eq!(game.click(square), Err(Refusal::Turned(square)));
}

#[test]
fn a_pit_costs_a_life_once() {
    let (mut game, pit) = (classic("A0", "A1"), at("A0"));
    assert_eq!(game.click(pit), Ok(vec![Event::Pit(pit)]));
    assert_eq!(game.click(pit), Err(Refusal::Turned(pit)));
    assert_eq!(game.second_click(pit), Err(Refusal::NoCoin(pit)));
    assert_eq!((game.view(pit), game.lives(), game.provably_safe()), (SquareView::Pit, 2, SquareSet::NONE));
}

#[test]
fn a_coin_needs_its_second_click_and_leaves_dirt() {
    let (mut game, coin) = (classic("A0", "A1"), at("A1"));
    game.click(coin).unwrap();
    assert_eq!((game.view(coin), game.coins()), (SquareView::Coin { near: None }, 0));
    assert_eq!(game.click(coin), Ok(vec![Event::Coin(coin)]));
    assert_eq!(game.click(coin), Err(Refusal::Turned(coin)));
    assert_eq!((game.view(coin), game.coins()), (SquareView::Dirt { near: None }, 1));
}

#[test]
fn a_life_is_gained_at_25_coins_and_at_50() {
    let coins: SquareSet = SquareSet::ALL.iter().take(60).collect();
    let mut game = laid_out(CoinMode::Classic, SquareSet::NONE, coins);
    turn_all(&mut game, coins);
    let earns = |coin: &Square| game.click(*coin).unwrap().contains(&Event::ExtraLife);
    assert_eq!(coins.iter().filter(earns).map(|coin| coin.index() + 1).collect::<Vec<_>>(), [25, 50]);
    assert_eq!((game.lives(), game.coins_towards_life()), (5, 10));
}

#[test]
fn the_last_coin_ends_the_last_call_and_the_new_board_keeps_lives_and_coins() {
    let (mut game, coin) = (classic("A0", "J9"), at("J9"));
    turn_all(&mut game, SquareSet::ALL);
    assert_eq!(game.boards_cleared(), 0);
    assert_eq!(game.click(coin), Ok(vec![Event::Coin(coin), CLEARED, Event::NewBoard]));
    assert_eq!(game.second_click(coin), Err(Refusal::NoCoin(coin)));
    assert!(SquareSet::ALL.iter().all(|square| game.view(square) == SquareView::Stone));
    assert_eq!((game.lives(), game.coins(), game.boards_cleared()), (2, 1, 1));
}

#[test]
fn the_last_life_on_the_last_stone_ends_the_game_with_no_new_board() {
    let (mut game, last) = (classic("A0 A1 J9", "B0"), at("J9"));
    turn_all(&mut game, !SquareSet::from(last));
    game.click(at("B0")).unwrap();
    assert_eq!(game.click(last), Ok(vec![Event::Pit(last), Event::Over(Outcome::Lost)]));
    assert_eq!((game.pass_time_to(Duration::MAX), game.outcome()), (vec![], Some(Outcome::Lost)));
    assert_eq!((game.boards_cleared(), game.pits_hit(), game.coins()), (0, 3, 1));
}

#[test]
fn no_move_counts_once_time_is_out_and_the_stones_may_be_lifted() {
    let mut game = classic("A0", "A1");
    game.click(at("A1")).unwrap();
    assert_eq!(game.pass_time_to(Duration::MAX), [Event::Over(Outcome::Drawn)]);
    let ended = game.clone();
    for play in [CoinGame::click, CoinGame::second_click, CoinGame::flag] {
        assert_eq!(play(&mut game, at("A1")), Err(Refusal::Over));
    }
    assert_eq!((game.pass_time_to(Duration::MAX), &game), (vec![], &ended));
    assert_eq!(game.revealed(at("A0")), Some(SquareView::Pit));
}

#[test]
fn a_game_is_won_only_if_the_clock_lasts_and_a_board_was_cleared() {
    let mut game = classic("A0", "A1");
    clear(&mut game);
    assert_eq!(game.pass_time_to(Duration::from_secs(120)), [Event::Over(Outcome::Won)]);
}

#[test]
fn a_drag_picks_the_face_up_coins_on_its_way_and_turns_nothing() {
    let mut game = classic("C2", "A0 B1 D3 E4 F5 A5");
    turn_all(&mut game, squares("A0 B1 E4 F5 A5"));
    let stones = game.stones();
    assert_eq!(game.drag(at("A0"), at("E4")), Ok(vec![Event::Coin(at("B1")), Event::Coin(at("E4"))]));
    assert_eq!((game.face_up_coins(), game.stones(), game.coins()), (squares("A0 A5 F5"), stones, 2));
    assert_eq!(game.drag(at("A0"), at("A0")), Err(Refusal::NoCoin(at("A0"))));
}
