use std::collections::HashSet;

use super::*;

fn normal(seed: u64, origin: Origin) -> CoinGame {
    game(RuleSet::preset(CoinMode::Expedition, Difficulty::Normal), seed, origin)
}

/// Begins the board anywhere, and clears it. Returns the board as it was begun, and the offer.
fn clear_for_offer(game: &mut CoinGame, dice: &mut Dice) -> (StoneBoard, [Find; 3]) {
    game.click(any_square(dice)).unwrap();
    let board = game.board.clone();
    if game.offer().is_none() {
        game.board.flags = SquareSet::NONE;
        clear(game);
    }
    (board, game.offer().unwrap())
}

#[test]
fn boards_get_harder_and_add_less_time_and_none_from_the_tenth() {
    let (mut game, mut dice) = (normal(1, Origin::Chosen), Dice::new(Seed(1)));
    let play = |_| {
        let before = game.time_limit();
        let (board, offer) = clear_for_offer(&mut game, &mut dice);
        game.take(offer[0]).unwrap();
        // Whatever was offered, it is swapped for a find that changes no board.
        *game.pack.finds.last_mut().unwrap() = Find::Chest;
        game.board = crate::games::coins::rules::seeds::board(
            game.pack.board_rules(game.rules()),
            game.seed(),
            game.boards_cleared(),
        );
        (board.pits.len(), (game.time_limit() - before).as_secs() - u64::from(offer[0].gift().seconds))
    };
    let (pits, seconds): (Vec<usize>, Vec<u64>) = (0..11).map(play).unzip();
    assert_eq!(pits, [9, 11, 13, 15, 17, 19, 21, 23, 25, 25, 25]);
    assert_eq!(seconds, [27, 24, 21, 18, 15, 12, 9, 6, 3, 0, 0]);
}

#[test]
fn during_the_choice_nothing_counts_but_a_find_on_offer() {
    let mut game = normal(1, Origin::Chosen);
    assert_eq!(game.take(Find::Chest), Err(Refusal::NotOffered));
    let (_, offer) = clear_for_offer(&mut game, &mut Dice::new(Seed(1)));
    let other = Find::ALL.iter().find(|find| !offer.contains(find)).unwrap();
    assert_eq!((game.click(at("A0")), game.take(*other)), (Err(Refusal::Choosing), Err(Refusal::NotOffered)));
    assert_eq!(game.take(offer[2]).unwrap().last(), Some(&Event::NewBoard));
    assert_eq!((game.offer(), game.pack().finds(), game.stones()), (None, &offer[2..], SquareSet::ALL));
}

#[test]
fn offers_are_three_different_finds_that_can_be_used_and_every_deep_run_can_be_saved() {
    let (mut dice, mut offered, mut first_offers) = (Dice::new(Seed(2)), HashSet::new(), HashSet::new());
    for seed in 0..12 {
        let mut game = normal(seed, Origin::Random);
        for depth in 1..=if seed == 0 { 40 } else { 11 } {
            let (_, offer) = clear_for_offer(&mut game, &mut dice);
            assert_eq!(HashSet::from(offer).len(), 3);
            for find in offer {
                assert!(find.is_repeatable() || !game.pack().has(find));
                assert!(depth < 9 || !find.adds_time());
            }
            offered.extend(offer);
            first_offers.extend((depth == 1).then_some(offer));
            game.take(offer[dice.below(3)]).unwrap();
            assert_eq!(serde_json::from_value::<CoinGame>(serde_json::json!(game)).unwrap(), game);
        }
    }
    assert_eq!((offered.len(), first_offers.len()), (Find::ALL.len(), 12));
}

#[test]
fn no_find_on_offer_costs_the_last_life() {
    let offers = |lives| -> HashSet<Find> {
        (0..200).flat_map(|seed| Pack::default().offer(lives, &mut Dice::new(Seed(seed)))).collect()
    };
    let has_costly = |lives| [Find::MidnightOil, Find::Idol].map(|find| offers(lives).contains(&find));
    assert_eq!([3, 4, 5].map(has_costly), [[false, false], [true, false], [true, true]]);
}

#[test]
fn the_final_seed_replays_the_boards_and_the_offers() {
    let mut dice = Dice::new(Seed(3));
    let mut play = |mut game: CoinGame| {
        let stage = |_| {
            let stage = clear_for_offer(&mut game, &mut dice);
            game.take(stage.1[1]).unwrap();
            stage
        };
        ((0..8).map(stage).collect::<Vec<_>>(), game.seed())
    };
    for seed in 0..5 {
        let (stages, seed) = play(normal(seed, Origin::Random));
        assert_eq!(play(normal(seed.0, Origin::Chosen)), (stages, seed));
    }
}

#[test]
fn a_seed_offers_the_same_finds_in_every_release() {
    let (_, offer) = clear_for_offer(&mut normal(4, Origin::Chosen), &mut Dice::new(Seed(0)));
    assert_eq!(offer, [Find::MidnightOil, Find::Dynamite, Find::Chest]);
}
