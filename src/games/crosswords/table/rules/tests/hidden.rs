use super::*;
use crate::arcade::Choice;

#[test]
fn a_wrong_tile_uses_up_the_play_and_stays_in_the_hand() {
    let mut game = with_hands(animals(), hidden(people(2)), &["TI", "GO"]);
    assert_eq!(refusal(&game, "Ab"), "Pick the tile to try at Ab");
    assert_eq!(run(&mut game, "I@Ab").result.to_string(), "missed with I at Ab");
    assert_eq!((game.turn().play, hand(&game, 0).as_str(), game.letter(at("Ab"))), (2, "IT", None));
    assert_eq!(refusal(&game, "I@Ab"), "I has already been tried at Ab");
    run(&mut game, "T@Ab");
    assert_eq!((game.letter(at("Ab")), game.misses(at("Ab")).count()), (Some(letter('T')), 0));
}

#[test]
fn no_refusal_or_query_depends_on_a_hidden_letter() {
    let setup = TableSetup { must_insert: true, ..hidden(people(2)) };
    let one = with_hands(animals(), setup.clone(), &["TG", "IO"]);
    let other = with_hands(Board::of("5x7", &["Ab H RIETG", "Ad V EATO"]), setup, &["TG", "IO"]);
    assert_eq!(one.playable(), other.playable());
    assert_eq!(one.check(Play::Pass), other.check(Play::Pass));
    for at in Size::square(8).positions() {
        assert_eq!(one.letter(at), None);
        for tile in ('A'..='Z').map(Letter::new).chain([None]) {
            assert_eq!(one.check(Play::Insert { at, tile }), other.check(Play::Insert { at, tile }));
        }
    }
}

#[test]
fn the_house_rule_asks_for_a_try_in_every_play() {
    let mut game = with_hands(animals(), TableSetup { must_insert: true, ..hidden(people(2)) }, &["E", "R"]);
    assert_eq!(refusal(&game, "E"), "House rule: you must try a tile while you can");
    run(&mut game, "E@Ab E@Ad R@Ab");
    assert!(game.duty().is_some());
    run(&mut game, "R@Ad");
    assert_eq!((game.playable(), game.check(Play::Pass)), (vec![], Ok(())));
}

#[test]
fn the_letters_show_when_the_game_is_over() {
    let mut game = with_hands(animals(), hidden(people(2)), &["E", "R"]);
    run(&mut game, "quit");
    assert_eq!(game.letter(at("Ab")), Some(letter('T')));
}

#[test]
fn a_computer_knows_a_fixed_share_of_the_answers_by_its_level() {
    let words: Vec<String> = ('A'..='T').map(|row| format!("{row}a H {row}{row}")).collect();
    let board = clued(Board::of("20x2", &words.iter().map(String::as_str).collect::<Vec<_>>()));
    for (level, share) in Difficulty::ALL.iter().zip([7, 12, 17]) {
        let setup = hidden(TableSetup::new(vec![TablePlayer::Computer(*level), PERSON]));
        let mut game = TableGame::new(board.clone(), setup, Seed(3)).unwrap();
        let cells = ComputerView::of(&game).unwrap().cells;
        assert_eq!(cells.iter().filter(|cell| cell.letter.is_some()).count(), share * 2);
        run(&mut game, "pass pass pass pass");
        assert_eq!(ComputerView::of(&game).unwrap().cells, cells);
    }
}

#[test]
fn a_computers_view_does_not_depend_on_the_dice_or_on_unknown_answers() {
    let setup = hidden(TableSetup::new(vec![TablePlayer::Computer(Difficulty::Easy), PERSON]));
    let view = |word: &str, rolls: usize| {
        let mut game = with_hands(Board::of("1x6", &[word]), setup.clone(), &["T", "E"]);
        game.dice.shuffle(&mut vec![0; rolls]);
        ComputerView::of(&game).unwrap()
    };
    assert_eq!(view("Aa H TIGERS", 0), view("Aa H BEASTS", 9));
}
