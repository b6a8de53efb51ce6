use super::*;

fn refused(board: &Board, setup: &TableSetup) -> String {
    setup.check(board).unwrap_err().to_string()
}

#[test]
fn hands_default_to_half_of_the_tiles_and_stop_at_four_fifths() {
    let cases =
        [(100, 2, 25, 40), (100, 3, 16, 26), (100, 4, 12, 20), (8, 2, 2, 3), (3, 2, 1, 1), (5, 4, 1, 1)];
    for (letters, players, default, maximum) in cases {
        assert_eq!(HandSizes::new(letters, players), Ok(HandSizes { default, maximum }));
    }
}

#[test]
fn a_crossing_has_one_tile_and_what_is_not_dealt_is_in_the_bag() {
    for (chosen, dealt, bag) in [(None, 2, 4), (Some(1), 1, 6), (Some(3), 3, 2)] {
        let game = TableGame::new(animals(), TableSetup { hand: chosen, ..people(2) }, Seed(5)).unwrap();
        assert_eq!((game.hand(0).len(), game.hand(1).len(), game.bag_count()), (dealt, dealt, bag));
    }
}

#[test]
fn a_seed_always_deals_the_same_hands() {
    let game = TableGame::new(animals(), TableSetup { hand: Some(3), ..people(2) }, Seed(7)).unwrap();
    assert_eq!([hand(&game, 0), hand(&game, 1)], ["EIR", "AGT"]);
}

#[test]
fn a_hand_out_of_range_is_refused_with_the_range() {
    for hand in [0, 4, usize::MAX] {
        assert_eq!(
            refused(&animals(), &TableSetup { hand: Some(hand), ..people(2) }),
            format!("with 2 players on this board, the hand size is from 1 to 3, not {hand}")
        );
    }
}

#[test]
fn a_lone_or_a_fifth_player_is_refused_with_the_range() {
    assert_eq!(refused(&animals(), &people(1)), "a table seats from 2 to 4 players, not 1");
    assert_eq!(refused(&animals(), &people(5)), "a table seats from 2 to 4 players, not 5");
}

#[test]
fn a_board_too_small_for_the_table_is_refused_with_what_it_needs() {
    let goat = Board::of("1x4", &["Aa H GOAT"]);
    assert_eq!(people(3).check(&goat), Ok(1));
    assert_eq!(
        refused(&goat, &people(4)),
        "the board is too small: 4 players need 5 letters or more, and it has 4"
    );
    assert_eq!(people(2).check(&Board::of("3x3", &[])), Err(SetupError::NoWords));
}

#[test]
fn two_seats_cannot_share_a_name() {
    let setup = TableSetup::new(vec![named("Ada"), PERSON, named("Ada")]);
    assert_eq!(refused(&animals(), &setup), "two players are called Ada");
}

#[test]
fn hidden_letters_needs_every_clue() {
    let board = Board::of("5x7", &["Ab H TIGER: Striped cat", "Ad V GOAT"]);
    assert_eq!(hidden(people(2)).check(&board), Err(SetupError::Unclued { unclued: 1, words: 2 }));
}

#[test]
fn a_high_score_table_is_named_for_the_board_and_the_players() {
    let table = |players: &[TablePlayer]| TableSetup::new(players.to_vec()).table_key(Size::square(12)).table;
    let hard = || TablePlayer::Computer(Difficulty::Hard);
    assert_eq!(table(&[COMPUTER, named("Ada")]), "12x12, 1 person and 1 normal computer");
    assert_eq!(table(&[PERSON; 3]), "12x12, 3 people");
    assert_eq!(
        table(&[hard(), PERSON, COMPUTER, hard()]),
        "12x12, 1 person, 1 normal computer and 2 hard computers"
    );
}
