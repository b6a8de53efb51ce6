use super::*;

/// A begun board on which only A0, A1 and A2 are stones. B0 shows 1, B1 2, B2 1 and B3 1.
fn begun(coins: &str) -> CoinGame {
    let mut game = laid_out(CoinMode::Prospector, squares("A0 A2"), squares(coins));
    game.click(at("J9")).unwrap();
    game
}

#[test]
fn an_area_opens_by_itself_with_its_numbers_and_leaves_its_coins_to_be_picked() {
    let mut game = laid_out(CoinMode::Prospector, squares("A0 A2"), squares("B1 F5"));
    game.flag(at("E4")).unwrap();
    assert_eq!(
        game.click(at("J9")),
        Ok(vec![Event::Opened { from: at("J9"), squares: !squares("A0 A1 A2") }])
    );
    assert_eq!(game.view(at("B0")), SquareView::Dirt { near: Some(1) });
    assert_eq!(game.view(at("B1")), SquareView::Coin { near: Some(2) });
    assert_eq!(game.view(at("F5")), SquareView::Coin { near: Some(0) });
    assert_eq!((game.coins(), game.pits_unmarked()), (0, Some(2)));
}

#[test]
fn a_flag_protects_its_stone_until_it_is_taken_off() {
    let (mut game, pit) = (begun("F5"), at("A0"));
    assert_eq!(game.flag(pit), Ok(vec![Event::Flagged(pit)]));
    assert_eq!((game.view(pit), game.pits_unmarked()), (SquareView::Flag, Some(1)));
    assert_eq!(game.click(pit), Err(Refusal::Flagged(pit)));
    assert_eq!(game.flag(at("F5")), Err(Refusal::Turned(at("F5"))));
    assert_eq!(game.flag(pit), Ok(vec![Event::Unflagged(pit)]));
    assert_eq!(game.click(pit), Ok(vec![Event::Pit(pit)]));
}

#[test]
fn a_number_turns_its_other_neighbours_once_a_flag_or_an_open_pit_satisfies_it() {
    for mark in [CoinGame::flag, CoinGame::click] {
        let (mut game, square) = (begun("F5"), at("B0"));
        assert_eq!(game.click(square), Err(Refusal::Unsatisfied { square, pits: 1, marked: 0 }));
        mark(&mut game, at("A0")).unwrap();
        assert_eq!(game.click(square).unwrap()[0], Event::Opened { from: at("A1"), squares: squares("A1") });
    }
}

#[test]
fn wrong_flags_cost_one_life_a_click_at_most() {
    let mut game = laid_out(CoinMode::Prospector, squares("A0 A2"), squares("F5"));
    game.board.turned = squares("B1");
    game.flag(at("C0")).unwrap();
    game.flag(at("C1")).unwrap();
    assert_eq!(game.click(at("B1")), Ok(vec![Event::Pit(at("A0"))]));
    assert_eq!(game.lives(), 2);
}

#[test]
fn a_second_click_takes_the_coin_and_turns_no_neighbour() {
    let (mut game, coin) = (begun("B0"), at("B0"));
    game.flag(at("A0")).unwrap();
    assert_eq!(game.second_click(coin), Ok(vec![Event::Coin(coin)]));
    assert_eq!(game.second_click(coin), Err(Refusal::NoCoin(coin)));
    assert_eq!(game.view(at("A1")), SquareView::Stone);
}

#[test]
fn a_board_is_done_when_only_pits_are_under_stones_and_its_coins_are_banked() {
    let (mut game, last) = (begun("A1 F5 J0"), at("A1"));
    let opened = Event::Opened { from: last, squares: last.into() };
    assert_eq!(game.click(last), Ok(vec![opened, Event::Cleared { banked: 3, seconds: 0 }, Event::NewBoard]));
    assert_eq!(game.second_click(last), Err(Refusal::NoCoin(last)));
    assert_eq!((game.lives(), game.coins(), game.boards_cleared()), (3, 3, 1));
}

#[test]
fn banked_coins_earn_lives() {
    let mut game = laid_out(CoinMode::Prospector, squares("A0"), SquareSet::ALL.iter().skip(40).collect());
    assert!(game.click(at("J9")).unwrap().contains(&Event::ExtraLife));
    assert_eq!((game.coins(), game.lives()), (60, 5));
}

#[test]
fn the_trail_has_a_row_for_each_board_begun_and_a_red_square_for_each_pit() {
    let rows = |game: &CoinGame| -> Vec<String> {
        game.trail().into_iter().map(|row| crate::arcade::MarkRow(row).into()).collect()
    };
    let mut game = begun("F5");
    turn_all(&mut game, squares("A0 A2"));
    assert_eq!(rows(&game), ["YYYYYYYYRR"]);
    game.click(at("A1")).unwrap();
    assert_eq!(rows(&game), ["GGGGGGGGRR"]);
    game.board = StoneBoard::new(squares("A0 A2"), SquareSet::NONE, Some(at("J9")));
    game.board.turned = SquareSet::ALL.iter().skip(70).collect();
    assert_eq!(rows(&game), ["GGGGGGGGRR", "YYYKKKKKKK"]);
}

#[test]
fn what_could_have_been_proved_shows_only_after_a_pit_or_at_the_end() {
    let (mut hit_a_pit, mut timed_out) = (begun("F5"), begun("F5"));
    assert_eq!(hit_a_pit.provably_safe(), SquareSet::NONE);
    hit_a_pit.flag(at("A1")).unwrap();
    hit_a_pit.click(at("A0")).unwrap();
    timed_out.pass_time_to(Duration::MAX);
    assert_eq!([hit_a_pit.provably_safe(), timed_out.provably_safe()], [squares("A1"); 2]);
}

#[test]
fn the_pit_that_was_hit_is_no_part_of_the_proof() {
    let mut game = laid_out(CoinMode::Prospector, squares("A0"), squares("F5"));
    game.board.turned = squares("B1");
    game.click(at("A0")).unwrap();
    assert_eq!(game.provably_safe(), !SquareSet::from(at("B1")).with_neighbours());
}

#[test]
fn the_proved_stones_are_those_that_no_possible_layout_has_a_pit_under() {
    let mut dice = Dice::new(Seed(6));
    for _ in 0..300 {
        let mut corner = || Square::new(dice.below(4), dice.below(4)).unwrap();
        let stones: Vec<Square> = (0..20).map(|_| corner()).collect::<SquareSet>().iter().collect();
        let layout = |bits: usize| -> SquareSet {
            stones
                .iter()
                .enumerate()
                .filter(|(place, _)| bits >> place & 1 == 1)
                .map(|(_, square)| *square)
                .collect()
        };
        let (pits, turned) = (layout(dice.below(1 << 16) & dice.below(1 << 16)), !layout(usize::MAX));
        let near = |square: Square, pits| (square.neighbours() & pits).len();
        let agrees = |other: &SquareSet| {
            other.len() == pits.len()
                && turned.iter().all(|square| near(square, *other) == near(square, pits))
        };
        let possible =
            (0..1 << stones.len()).map(layout).filter(agrees).fold(SquareSet::NONE, |all, one| all | one);
        assert_eq!(proof::provably_safe(pits, turned), !turned - possible);
    }
}

#[test]
fn after_any_pit_some_stone_could_have_been_proved_safe_and_none_of_them_is_a_pit() {
    let mut dice = Dice::new(Seed(7));
    for seed in 0..300 {
        let mut game = game(RuleSet::preset(CoinMode::Prospector, Difficulty::Hard), seed, Origin::Random);
        while game.outcome().is_none() {
            let square = any_square(&mut dice);
            let safe_stones = !(game.board.turned | game.board.pits);
            if game.click(square).is_ok_and(|events| events[0] == Event::Pit(square)) {
                assert_eq!(game.provably_safe().is_empty(), safe_stones.is_empty());
                assert!(!game.provably_safe().intersects(game.board.pits));
            }
        }
    }
}
