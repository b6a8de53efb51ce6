use super::*;

fn animals() -> Board {
    Board::of("5x7", &["Ab H TIGER: Striped cat", "Ad V GOAT"])
}

#[test]
fn a_crossing_counts_once() {
    let board = animals();
    assert_eq!((board.letters().count(), board.crossings()), (8, 1));
    assert_eq!(board.letter(Position::new(2, 3)), Letter::new('a'));
}

#[test]
fn a_refused_word_says_why_and_changes_nothing() {
    let mut board = animals();
    let mut refusal = |line| board.place(Placement::of(line)).unwrap_err().to_string();
    assert_eq!(refusal("Ee H LION"), "LION runs off the 5x7 board");
    assert_eq!(refusal("Cc H DOG"), "DOG needs O at Cd, where GOAT has A");
    assert_eq!(refusal("Ae H ERA"), "ERA overlaps TIGER at Ae");
    assert_eq!(board, animals());
}

#[test]
fn removing_a_word_leaves_its_crossings() {
    let mut board = animals();
    board.remove(0);
    assert_eq!(board, Board::of("5x7", &["Ad V GOAT"]));
}

#[test]
fn touching_words_survive_the_trip_through_a_grid() {
    let board = Board::of("3x6", &["Aa H CAT: Pet", "Ad H DOG", "Ba H OX", "Cf H A"]);
    let grid = Grid::from(&board);
    assert!(grid.square(Position::new(0, 2)).unwrap().bar_right);
    assert_eq!(grid.words().iter().map(|word| word.label.as_str()).collect::<Vec<_>>(), ["1", "2", "3", "4"]);
    assert_eq!(Board::try_from(&grid), Ok(board));
}

#[test]
fn a_stored_board_is_checked_again() {
    let json = serde_json::to_string(&animals()).unwrap();
    assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), animals());
    assert!(serde_json::from_str::<Board>(&json.replace("GOAT", "BOAT")).is_err());
}
