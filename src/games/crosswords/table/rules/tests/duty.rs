use super::*;

const TWO_ROUNDS: &str = "pass pass pass pass pass pass pass pass";

#[test]
fn two_turns_let_go_by_bind_the_third_to_one_insert() {
    for player in [PERSON, COMPUTER] {
        let mut game = with_hands(animals(), TableSetup::new(vec![player, PERSON]), &["TI", "ER"]);
        run(&mut game, TWO_ROUNDS);
        for play in ["pass", "I"] {
            assert_eq!(refusal(&game, play), "You have let two turns go by, so now you must insert");
        }
        run(&mut game, "Ab pass pass pass");
        run(&mut game, TWO_ROUNDS);
        assert_eq!(game.duty().map(|duty| duty.cause), Some(DutyCause::HeldBack));
    }
}

#[test]
fn a_turn_of_swaps_goes_by_as_one_of_passes_does() {
    let mut game = with_hands(animals(), people(2), &["TGE", "ROA"]);
    run(&mut game, "E pass pass pass pass T pass pass");
    assert!(game.duty().is_some());
}

#[test]
fn one_insert_in_either_play_starts_the_count_again() {
    let mut game = with_hands(animals(), people(2), &["TIG", "ERA"]);
    run(&mut game, "pass pass pass pass pass Ab pass pass pass pass pass pass");
    assert_eq!(game.duty(), None);
}

#[test]
fn turns_without_a_tile_to_insert_do_not_count() {
    let mut game = with_hands(animals(), people(2), &["IE", "TG"]);
    run(&mut game, TWO_ROUNDS);
    run(&mut game, "pass pass Ab pass");
    assert_eq!((game.playable(), game.duty()), (vec![at("Ac")], None));
}

#[test]
fn the_inserts_of_others_free_nobody_and_a_bound_player_may_quit() {
    let mut game = with_hands(animals(), people(2), &["TER", "GOA"]);
    run(&mut game, "pass pass Ad pass pass pass Bd pass");
    assert!(game.duty().is_some());
    assert_eq!(game.check(Play::Quit), Ok(()));
}

#[test]
fn a_player_whose_cell_has_been_taken_is_not_bound() {
    let mut game = with_hands(Board::of("1x6", &["Aa H ABCAXY"]), people(2), &["AY", "AX"]);
    run(&mut game, "pass pass pass pass pass pass Aa pass");
    assert_eq!(game.check(Play::Pass), Ok(()));
}

#[test]
fn with_hidden_letters_a_wrong_try_meets_the_duty() {
    let mut game = with_hands(animals(), hidden(people(2)), &["E", "R"]);
    run(&mut game, TWO_ROUNDS);
    assert_eq!(refusal(&game, "pass"), "You have let two turns go by, so now you must try a tile");
    assert!(run(&mut game, "E@Ab pass").ended_turn);
}

#[test]
fn the_count_of_turns_is_saved() {
    let mut game = with_hands(animals(), people(2), &["TI", "ER"]);
    run(&mut game, "pass pass pass pass pass");
    let mut game: TableGame = serde_json::from_value(serde_json::to_value(game).unwrap()).unwrap();
    run(&mut game, "pass pass pass");
    assert!(game.duty().is_some());
}

#[test]
fn players_who_do_no_more_than_they_must_still_finish() {
    for (seed, board) in (0..18).zip(boards().iter().cycle()) {
        let mut game = TableGame::new(board.clone(), people(2), Seed(seed)).unwrap();
        while let Some(seat) = game.person_to_move() {
            let play = match game.playable().first() {
                Some(&at) if game.duty().is_some() => Play::Insert { at, tile: None },
                None if game.bag_count() > 0 => Play::Swap(game.hand(seat)[0]),
                _ => Play::Pass,
            };
            make(&mut game, play);
            assert!(game.plays() < 20_000);
        }
        assert_eq!(game.phase(), TablePhase::Over(EndReason::Complete));
    }
}
