use super::*;
use crate::games::coins::rules::seeds;

#[test]
fn a_seed_deals_the_same_boards_in_every_release() {
    let dealt = |rules, number| {
        let StoneBoard { pits, coins, start, .. } = seeds::board(rules, Seed(42), number);
        serde_json::to_string(&(pits, coins, start)).unwrap()
    };
    assert_eq!(
        [dealt(RuleSet::default(), 0), dealt(RuleSet::daily(), 0), dealt(RuleSet::daily(), 7)],
        [
            r#"["800000080000000000000","bb913544126730db2098c2b84",null]"#,
            r#"["4804008010460840000400384","27aa49172d2974a52632aa80a",34]"#,
            r#"["1840480000000e31000680800","12e309173599042e0701041e",77]"#
        ]
    );
}

#[test]
fn the_first_stone_of_an_unseeded_game_opens_an_area_wherever_it_is() {
    for square in SquareSet::ALL.iter() {
        let mut game =
            game(RuleSet::preset(CoinMode::Prospector, Difficulty::Hard), 987_654_321, Origin::Random);
        assert_eq!(game.start(), None);
        game.click(square).unwrap();
        assert!(matches!(
            game.view(square),
            SquareView::Dirt { near: Some(0) } | SquareView::Coin { near: Some(0) }
        ));
        assert!(game.seed().0 < 1_000_000_000);
    }
}

#[test]
fn any_first_click_on_a_seeded_board_turns_its_marked_start() {
    for origin in [Origin::Chosen, Origin::Daily(jiff::civil::date(2026, 12, 25))] {
        let fresh = game(RuleSet::daily(), 5, origin);
        let mut expected = fresh.clone();
        let events = expected.click(fresh.start().unwrap());
        assert_eq!((expected.start(), expected.lives(), expected.seed()), (None, 3, fresh.seed()));
        for square in SquareSet::ALL.iter() {
            let mut game = fresh.clone();
            assert_eq!((&game.click(square), &game), (&events, &expected));
        }
    }
}

/// Plays nine boards, beginning each at random, and returns them with the final seed.
fn nine_boards(rules: RuleSet, seed: u64, origin: Origin, dice: &mut Dice) -> (Vec<StoneBoard>, Seed) {
    let mut game = game(rules, seed, origin);
    let mut play = |number| {
        if game.rules().mode() == CoinMode::Prospector {
            assert_eq!(game.start().is_none(), origin == Origin::Random && number < 6);
            game.click(any_square(dice)).unwrap();
        }
        let board = game.board.clone();
        clear(&mut game);
        board
    };
    ((0..9).map(&mut play).collect(), game.seed())
}

#[test]
fn the_final_seed_replays_every_board_however_either_game_is_played() {
    let mut dice = Dice::new(Seed(3));
    for rules in [RuleSet::preset(CoinMode::Classic, Difficulty::Easy), RuleSet::daily()] {
        let rules = RuleSet::custom(rules.mode(), RuleNumbers { lives: 99, ..rules.numbers() }).unwrap();
        for seed in (0..40).chain([u64::MAX]) {
            let (boards, seed) = nine_boards(rules, seed, Origin::Random, &mut dice);
            assert!(boards.windows(2).all(|pair| pair[0].coins != pair[1].coins));
            assert_eq!(nine_boards(rules, seed.0, Origin::Chosen, &mut dice), (boards, seed));
        }
    }
}
