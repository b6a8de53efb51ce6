use serde_json::json;

use crate::arcade::{Dice, Outcome, Seed};
use crate::games::mastermind::rules::*;

fn code(letters: &str) -> Code {
    PegSet::Classic.parse_guess(letters, RuleSet::NORMAL).unwrap()
}

fn clue(marks: &str) -> Clue {
    Clue::try_from(marks.to_owned()).unwrap()
}

/// A game whose code is `YGBP`, after the player's guesses.
fn game(mode: MastermindMode, guesses: usize, played: &str) -> MastermindGame {
    let rules = RuleValues { guesses, ..RuleSet::NORMAL.into() }.try_into().unwrap();
    let mut game = MastermindGame::new(mode, rules, &mut Dice::new(Seed(1)));
    for letters in played.split_whitespace() {
        game.apply(Move::Guess(code(letters))).unwrap();
    }
    game
}

/// Plays the computer's guesses with the player's clues.
fn answer(game: &mut MastermindGame, rows: &[(&str, &str)]) {
    for (letters, marks) in rows {
        game.apply(Move::ComputerGuess(code(letters))).unwrap();
        game.apply(Move::Clue(clue(marks))).unwrap();
    }
}

fn awaiting(game: &MastermindGame) -> Awaiting {
    game.computer_round().unwrap().awaiting()
}

#[test]
fn a_normal_win_on_guess_five_scores_seventeen() {
    let mut game = game(MastermindMode::Classic, 12, "RRRR GGGG BBBB YYYY YGBP");
    assert_eq!(game.score().to_string(), "17 = 7 + 6 + 4");
    assert_eq!(game.apply(Move::Guess(code("RRRR"))), Err(Refusal::OutOfTurn));
}

#[test]
fn the_last_guess_can_still_win() {
    let [won, lost] = ["RRRR YGBP", "RRRR GGGG"].map(|played| game(MastermindMode::Classic, 2, played));
    assert_eq!((won.outcome(), lost.outcome()), (Some(Outcome::Won), Some(Outcome::Lost)));
    assert_eq!(lost.score().to_string(), "10 = 0 + 6 + 4");
}

#[test]
fn a_draw_adds_to_neither_side_of_the_tally() {
    let outcomes = [Outcome::Won, Outcome::Drawn, Outcome::Lost, Outcome::Won];
    assert_eq!(outcomes.into_iter().fold(WinTally::default(), WinTally::after).to_string(), "2-1");
}

#[test]
fn a_move_of_another_mode_or_round_is_refused() {
    for (mode, play) in [
        (MastermindMode::Classic, Move::ChangeSides),
        (MastermindMode::Classic, Move::ComputerGuess(code("RGBY"))),
        (MastermindMode::Computer, Move::Guess(code("RGBY"))),
        (MastermindMode::Computer, Move::Clue(clue("+"))),
        (MastermindMode::Computer, Move::Correction { row: 0, clue: clue("+") }),
        (MastermindMode::Computer, Move::ClueFromCode),
        (MastermindMode::Duel, Move::ChangeSides),
        (MastermindMode::Duel, Move::GiveCode(code("RGBY"))),
    ] {
        assert_eq!(game(mode, 12, "").apply(play), Err(Refusal::OutOfTurn), "{mode:?}: {play:?}");
    }
}

#[test]
fn the_code_points_at_the_wrong_clue_and_correcting_it_takes_later_guesses_back() {
    let mut game = game(MastermindMode::Computer, 12, "");
    answer(&mut game, &[("RRRR", "+"), ("GPBY", "+-"), ("OOPP", "")]);
    game.apply(Move::GiveCode(code("RGBY"))).unwrap();
    assert_eq!(awaiting(&game), Awaiting::Correction { row: 1, clue: clue("++-") });
    game.apply(Move::Correction { row: 0, clue: clue("+") }).unwrap();
    assert_eq!(game.latest_turns().len(), 3);
    game.apply(Move::Correction { row: 1, clue: clue("++-") }).unwrap();
    assert_eq!((game.latest_turns().len(), awaiting(&game)), (2, Awaiting::Guess));
    assert_eq!(game.computer_round().unwrap().code(), Some(code("RGBY")));
}

#[test]
fn a_winning_clue_ends_nothing_while_it_contradicts_an_earlier_one() {
    let mut game = game(MastermindMode::Computer, 12, "");
    answer(&mut game, &[("OOPP", "+"), ("RGBY", "++++")]);
    assert_eq!((awaiting(&game), game.outcome()), (Awaiting::Correction { row: 0, clue: clue("") }, None));
}

#[test]
fn clues_and_codes_that_cannot_be_are_refused() {
    let mut game = game(MastermindMode::Computer, 12, "");
    game.apply(Move::ComputerGuess(code("RRGB"))).unwrap();
    let before = game.clone();
    for marks in ["+++-", "+++--", "++++"] {
        assert!(game.apply(Move::Clue(clue(marks))).is_err(), "{marks}");
    }
    assert_eq!(game.apply(Move::GiveCode(code("RRGB"))), Err(CodeError::Repeat.into()));
    assert_eq!(game, before);
}

#[test]
fn a_code_that_held_must_be_shown() {
    let mut game = game(MastermindMode::Computer, 1, "");
    answer(&mut game, &[("GPBY", "++-")]);
    assert_eq!((awaiting(&game), game.outcome()), (Awaiting::Code, None));
    game.apply(Move::GiveCode(code("RGBY"))).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn fewer_guesses_win_a_duel() {
    for (played, outcome) in [
        ("YGBP", Outcome::Won),
        ("RRRR YGBP", Outcome::Drawn),
        ("RRRR RRRR YGBP", Outcome::Lost),
        ("RRRR RRRR RRRR", Outcome::Lost),
    ] {
        let mut game = game(MastermindMode::Duel, 3, played);
        assert_eq!((game.outcome(), game.apply(Move::ChangeSides)), (None, Ok(Event::SidesChanged)));
        answer(&mut game, &[("GPBY", "++-"), ("RGBY", "++++")]);
        assert_eq!(game.outcome(), Some(outcome), "{played}");
    }
}

#[test]
fn a_refused_move_changes_nothing_and_every_state_loads_as_it_was_saved() {
    let mut dice = Dice::new(Seed(3));
    let modes = [MastermindMode::Classic, MastermindMode::Computer, MastermindMode::Duel];
    for mode in modes.into_iter().cycle().take(90) {
        let mut game = game(mode, dice.within(1..=4), "");
        for _ in 0..60 {
            let code = game.rules().random_code(&mut dice);
            let clue = Clue::new(dice.below(5), dice.below(2), 4).unwrap_or_default();
            let moves = [
                Move::Guess(code),
                Move::ChangeSides,
                Move::ComputerGuess(code),
                Move::Clue(clue),
                Move::Correction { row: dice.below(3), clue },
                Move::GiveCode(code),
                Move::ClueFromCode,
            ];
            let before = game.clone();
            if game.apply(*dice.pick(&moves).unwrap()).is_err() {
                assert_eq!(game, before);
            }
            assert_eq!(serde_json::from_value::<MastermindGame>(json!(game)).unwrap(), game);
        }
    }
}

#[test]
fn a_damaged_state_is_an_error() {
    let mut game = game(MastermindMode::Duel, 12, "YGBP");
    game.apply(Move::ChangeSides).unwrap();
    answer(&mut game, &[("GPBY", "++-")]);
    for (place, value) in [
        ("/duel/round/code", json!("1123")),
        ("/duel/round/guesses", json!(["4236", "4236"])),
        ("/duel/round/guesses", json!([])),
        ("/duel/pursuit/rules/colours", json!(7)),
        ("/duel/pursuit/turns/0/clue", json!("+++++")),
        ("/duel/pursuit/asked", json!("123")),
        ("/duel/pursuit/given", json!("1239")),
        ("/duel/disguise/holes", json!([0, 1, 2, 2])),
        ("/duel/disguise/pegs", json!([])),
    ] {
        let mut save = json!(game);
        *save.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<MastermindGame>(save).is_err(), "{place}");
    }
}
