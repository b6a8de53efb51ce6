//! Each find does what its card says.

use super::*;

/// A run with these finds, on an untouched board on which a click leaves only A0, A1 and A2 as stones.
fn with(finds: &[Find], coins: &str) -> CoinGame {
    let mut game = laid_out(CoinMode::Expedition, squares("A0 A2"), squares(coins));
    game.pack.finds = finds.to_vec();
    game
}

fn begun(finds: &[Find], coins: &str) -> CoinGame {
    let mut game = with(finds, coins);
    game.click(at("J9")).unwrap();
    game
}

fn flags(game: &CoinGame) -> SquareSet {
    SquareSet::ALL.iter().filter(|square| game.view(*square) == SquareView::Flag).collect()
}

#[test]
fn gifts_change_the_lives_the_coins_and_the_clock_at_once() {
    let gifts = [
        (Find::Rations, (9 + 3, 15, 0)),
        (Find::Chest, (9 + 1, 30, 0)),
        (Find::Idol, (9 - 4 + 1, 40, 0)),
        (Find::Hourglass, (9, 0, 22)),
        (Find::MidnightOil, (9 - 3, 0, 35)),
    ];
    let rules = RuleSet::custom(CoinMode::Expedition, numbers(9, 5, 1)).unwrap();
    for (find, gains) in gifts {
        let cleared = |seed| {
            let mut game = game(rules, seed, Origin::Chosen);
            game.click(Square::TOP_LEFT).unwrap();
            clear(&mut game);
            game
        };
        let mut game = (0..).map(cleared).find(|game| game.offer().unwrap().contains(&find)).unwrap();
        game.take(find).unwrap();
        assert_eq!((game.lives(), game.coins() - 1, game.time_limit().as_secs() - 147), gains, "{find:?}");
    }
}

#[test]
fn some_change_the_pits_and_coins_of_later_boards() {
    let odds = |find| {
        let rules = RuleSet::preset(CoinMode::Expedition, Difficulty::Normal);
        let RuleNumbers { pits, coins, .. } = with(&[find], "F5").pack.board_rules(rules).numbers();
        format!("{pits} {coins}")
    };
    let finds = [Find::Chest, Find::Timber, Find::RichVein, Find::Mole, Find::Magnet];
    assert_eq!(finds.map(odds), ["11 37-52", "9 37-52", "13 59-74", "11 27-42", "11 39-54"]);
}

#[test]
fn each_lantern_flags_four_pits_and_each_pickaxe_turns_five_safe_stones() {
    let wall: SquareSet = (20..30).map(Square::wrapping).collect();
    let after_first_stone = |finds: &[Find]| {
        let mut game = with(finds, "F5");
        game.board.pits = wall;
        game.click(at("J9")).unwrap();
        assert_eq!((game.lives(), flags(&game) - wall), (3, SquareSet::NONE));
        (flags(&game).len(), game.open_ground().len())
    };
    assert_eq!(after_first_stone(&[]), (0, 70));
    assert_eq!(after_first_stone(&[Find::Lantern, Find::Pickaxe]), (4, 75));
    assert_eq!(after_first_stone(&[Find::Lantern, Find::Lantern]), (8, 70));
}

#[test]
fn chalk_flags_the_only_stone_beside_a_one() {
    assert_eq!(flags(&begun(&[Find::Chalk], "F5")), squares("A2"));
}

#[test]
fn the_mole_turns_what_a_flag_frees_even_if_the_flag_is_wrong() {
    let (mut right, mut wrong) = (begun(&[Find::Mole], "F5"), begun(&[Find::Mole], "F5"));
    right.flag(at("A0")).unwrap();
    assert_eq!(wrong.flag(at("A1")), Ok(vec![Event::Flagged(at("A1")), Event::Pit(at("A0"))]));
    assert_eq!((right.boards_cleared(), right.lives(), wrong.lives()), (1, 3, 2));
}

#[test]
fn dynamite_turns_the_safe_stones_near_a_pit_that_is_hit() {
    let mut game = begun(&[Find::Dynamite], "F5");
    assert_eq!(game.click(at("A0")).unwrap()[1], Event::Opened { from: at("A1"), squares: squares("A1") });
    assert_eq!((game.boards_cleared(), game.lives()), (1, 2));
}

#[test]
fn the_helmet_saves_one_life_on_a_board_and_finds_coins_in_that_pit() {
    let mut game = begun(&[Find::Helmet], "F5");
    assert_eq!(game.click(at("A0")), Ok(vec![Event::Spared(at("A0"))]));
    assert_eq!(game.click(at("A2")), Ok(vec![Event::Pit(at("A2"))]));
    assert_eq!((game.lives(), game.coins()), (2, 8));
}

#[test]
fn picked_coins_count_for_the_pan_and_the_watch_and_the_magnet_picks_them() {
    let gains = |finds: &[Find]| {
        let game = begun(finds, "F0 F1 F2 F3 F4 F5 F6 F7 F8 F9");
        (game.coins(), game.time_limit().as_secs())
    };
    assert_eq!(gains(&[Find::GoldPan, Find::Watch]), (0, 120));
    assert_eq!(gains(&[Find::Magnet]), (10, 120));
    assert_eq!(gains(&[Find::Magnet, Find::GoldPan, Find::Watch]), (13, 122));
    assert_eq!(gains(&[[Find::Magnet, Find::Watch].as_slice(), &[Find::Chest; 7]].concat()), (10, 120));
}

#[test]
fn the_medal_the_ledger_and_the_canary_pay_for_a_cleared_board() {
    let coins_after = |find, stones| {
        let mut game = begun(&[find], "F5");
        game.board.coins = SquareSet::ALL.iter().skip(60).collect();
        turn_all(&mut game, squares(stones));
        game.coins()
    };
    assert_eq!([coins_after(Find::Medal, "A1"), coins_after(Find::Medal, "A0 A1")], [56, 40 - 4]);
    assert_eq!([coins_after(Find::Ledger, "A1"), coins_after(Find::Canary, "A1")], [42, 43]);
}

#[test]
fn a_pit_swallows_the_four_nearest_coins_unless_the_helmet_takes_it() {
    for (finds, left) in [(vec![], "J0"), (vec![Find::Helmet], "B0 B1 C0 C1 J0")] {
        let mut game = begun(&finds, "B0 B1 C0 C1 J0");
        game.click(at("A0")).unwrap();
        assert_eq!(game.face_up_coins(), squares(left));
    }
}
