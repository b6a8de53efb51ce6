use super::*;

#[test]
fn the_first_seat_starts_and_a_turn_is_two_plays() {
    let mut game = with_hands(animals(), people(2), &["TI", "GO"]);
    for (text, seat, number) in [("Ab", 0, 1), ("pass", 0, 2), ("O", 1, 1), ("pass", 1, 2), ("Ac", 0, 1)] {
        assert_eq!((game.turn().seat, game.turn().play), (seat, number));
        assert_eq!(run(&mut game, text).ended_turn, number == 2);
    }
}

#[test]
fn an_insert_covers_the_cell_and_draws_a_tile() {
    let mut game = with_hands(animals(), people(2), &["TI", "GO"]);
    let result = run(&mut game, "Ab").result;
    assert!(matches!(result, PlayResult::Inserted { drew: Some(tile), .. } if game.hand(0).holds(tile)));
    assert_eq!(result.to_string(), "inserted T at Ab");
    assert_eq!((game.laid_by(at("Ab")), game.hand(0).len(), game.bag_count()), (Some(0), 2, 3));
}

#[test]
fn a_crossing_need_be_next_in_only_one_of_its_words() {
    let mut game = with_hands(animals(), people(2), &["GERT", "TIOA"]);
    assert_eq!(game.playable(), [at("Ab"), at("Ad")]);
    run(&mut game, "Ad");
    assert_eq!(refusal(&game, "Ae"), "Words fill in order: Ab comes before Ae");
    run(&mut game, "Ab Ac");
    assert_eq!(game.next_in(0), Some(at("Ae")));
}

#[test]
fn a_refused_play_says_why_and_costs_nothing() {
    let mut game = with_hands(animals(), people(2), &["TIE", "GOR"]);
    run(&mut game, "Ab");
    assert_eq!(refusal(&game, "Ab"), "Ab is already covered");
    assert_eq!(refusal(&game, "Aa"), "Aa is empty: no word runs through it");
    assert_eq!(refusal(&game, "Zz"), "Zz is off the board");
    assert_eq!(refusal(&game, "Ae"), "Words fill in order: Ac comes before Ae");
    assert_eq!(refusal(&game, "Ad"), "G is not in your hand");
    assert_eq!(refusal(&game, "E@Ac"), "Ac needs I, not E");
    assert_eq!(refusal(&game, "Q"), "Q is not in your hand");
}

#[test]
fn a_swap_never_returns_the_tile_just_given() {
    for seed in 0..50 {
        let mut game = TableGame::new(Board::of("1x3", &["Aa H CAT"]), people(2), Seed(seed)).unwrap();
        let (gave, drew) = (game.hand(0)[0], game.bag[0]);
        assert_eq!(game.make_play(Play::Swap(gave)).unwrap().result, PlayResult::Swapped { gave, drew });
        assert_eq!((game.hand(0)[0], game.bag[0]), (drew, gave));
    }
}

#[test]
fn an_empty_bag_gives_no_draw_and_no_swap() {
    let mut game = with_hands(animals(), people(2), &["TIGE", "ROAT"]);
    assert_eq!(refusal(&game, "T"), "The bag is empty, so there is nothing to swap with");
    assert!(matches!(run(&mut game, "Ab").result, PlayResult::Inserted { drew: None, .. }));
    assert_eq!(hand(&game, 0), "EGI");
}

#[test]
fn the_last_tile_of_a_word_scores_at_once() {
    let mut game = with_hands(animals(), people(2), &["GOTE", "ATIR"]);
    assert!(run(&mut game, "Ad Bd Cd").completed.is_empty());
    assert_eq!(run(&mut game, "Dd").completed, [1]);
    assert_eq!((game.score(0), game.score(1), game.won_by(0), game.won_by(1)), (0, 1, None, Some(1)));
}

#[test]
fn one_tile_that_finishes_two_words_scores_two() {
    let mut game = with_hands(Board::of("2x2", &["Ba H AT", "Ab V IT"]), people(2), &["AI", "T"]);
    assert_eq!(run(&mut game, "Ba Ab Bb").completed, [0, 1]);
    assert_eq!(game.score(1), 2);
}

#[test]
fn a_turn_ends_with_the_hand_and_an_empty_hand_is_skipped() {
    let mut game = with_hands(animals(), people(3), &["T", "IGER", "OAT"]);
    assert!(run(&mut game, "Ab").ended_turn);
    run(&mut game, "Ac Ad Bd Cd");
    assert_eq!(game.turn().seat, 1);
}

#[test]
fn a_quitters_tiles_go_to_the_short_hands_and_then_the_bag() {
    let mut game = with_hands(animals(), people(3), &["TIG", "ERO", "AT"]);
    assert!(run(&mut game, "quit").ended_turn);
    assert_eq!([0, 1, 2].map(|seat| game.hand(seat).len()), [0, 3, 3]);
    assert_eq!((game.bag_count(), game.phase()), (2, TablePhase::Playing));
    run(&mut game, "pass pass pass pass");
    assert_eq!(game.turn().seat, 1);
}

#[test]
fn the_house_rule_binds_only_a_player_who_can_insert() {
    let mut game = with_hands(animals(), TableSetup { must_insert: true, ..people(2) }, &["ER", "TA"]);
    run(&mut game, "pass E");
    assert_eq!(refusal(&game, "pass"), "House rule: you must insert while you can");
    assert_eq!(refusal(&game, "A"), "House rule: you must insert while you can");
    assert_eq!(game.check(Play::Quit), Ok(()));
}

#[test]
fn a_computer_may_hold_back_and_cannot_quit() {
    let game = with_hands(animals(), TableSetup::new(vec![COMPUTER, PERSON]), &["TA", "ER"]);
    assert_eq!(game.check(Play::Pass), Ok(()));
    assert_eq!(game.check(Play::Quit), Err(Refusal::ComputerQuit));
}

#[test]
fn a_play_out_of_turn_is_refused() {
    let mut game = with_hands(animals(), people(2), &["TI", "GO"]);
    let before = game.clone();
    for seat in [1, 9] {
        assert_eq!(game.apply(Move::Play { seat, play: Play::Quit }), Err(Refusal::OutOfTurn));
    }
    assert_eq!(game, before);
    assert!(game.apply(Move::Play { seat: 0, play: Play::Pass }).is_ok());
}

#[test]
fn the_last_one_or_two_cells_of_a_word_know_how_many_tiles_finish_it() {
    let mut game = with_hands(animals(), people(2), &["GOTE", "ATIR"]);
    let to_finish = |game: &TableGame| ["Bd", "Cd", "Dd", "Af"].map(|cell| game.tiles_to_finish(at(cell)));
    run(&mut game, "Ad");
    assert_eq!(to_finish(&game), [None; 4]);
    run(&mut game, "Bd");
    assert_eq!(to_finish(&game), [None, Some(2), Some(2), None]);
    run(&mut game, "Cd");
    assert_eq!(to_finish(&game), [None, None, Some(1), None]);
}

#[test]
fn a_computers_inserts_are_the_latest_until_the_persons_turn_is_over() {
    let mut game = with_hands(animals(), TableSetup::new(vec![PERSON, COMPUTER]), &["TIER", "GOAT"]);
    let mut latest_after = |plays| {
        run(&mut game, plays);
        game.latest_inserts_by_others().collect::<Vec<_>>()
    };
    assert_eq!(latest_after("Ab pass Ad"), [at("Ad")]);
    assert_eq!(latest_after("Bd Ac"), [at("Bd"), at("Ad")]);
    assert_eq!(latest_after("pass"), []);
}
