use crate::arcade::{Exclusion, Outcome};
use crate::testing::{PlainPlayer, Player};

/// Its code is RPGO.
const SEEDED: &str = "mastermind --seed 7";

#[test]
fn a_game_is_told_clue_by_clue() {
    let mut player = PlainPlayer::new(SEEDED);
    player.types_all(&["help", "rgby", "B B, Y Y", "RGB", "hello", "1 6 3 2", "show", "RPGO", "RPGO", "y"]);
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn a_line_that_is_not_understood_costs_no_guess_and_saves_nothing() {
    let mut player = PlainPlayer::new(SEEDED);
    for line in ["RGB", "RGBYO", "RGBC", "y", "\u{fffd}", ""] {
        player.types(line).hears("such as RGBY");
    }
    player.types("show").hears("Guess 1 of 12").types("quit").misses("saved");
    assert_eq!(player.close().services().archive.saves(), []);
}

#[test]
fn colours_and_clues_can_be_typed_as_they_are_said() {
    PlainPlayer::new(SEEDED).types("Red, pink G orange").hears("RPGO: ++++");
    let mut player = PlainPlayer::new("mastermind --mode computer");
    player
        .types("1 in place, 2 misplaced.")
        .hears(": +--")
        .types("code red green blue")
        .hears("4 pegs, not 3");
}

#[test]
fn a_repeated_guess_is_refused_once() {
    let mut player = PlainPlayer::new(SEEDED);
    player.types("RRGG").types("RRGG").hears("Row 1 has that guess already");
    player.types("").hears("10 guesses left").types("").hears("such as RGBY");
    player.types("RRGG").hears("already").types("RRGG").hears("9 guesses left");
}

#[test]
fn a_loss_tells_the_code_and_the_tally_goes_on() {
    let mut player = PlainPlayer::new("mastermind --seed 7 --guesses 1");
    player
        .types("BBYY")
        .hears("BBYY: no match\nYou lose.\nThe code was RPGO.\nScore 10 = 0 + 6 + 4")
        .hears("0-1");
    player.types("y").types("RRRR").hears("0-2");
}

#[test]
fn a_new_game_asks_first_and_is_a_loss() {
    let mut player = PlainPlayer::new(SEEDED);
    player.types("RRGG").types("new").hears("(Y/N)").types("n").hears("Cancelled.");
    player.types("new");
    for line in ["BBYY", "", "nope", "show"] {
        player.types(line).hears("(Y/N)").misses("no match");
    }
    player.types("yes").hears("Given up. The code was RPGO.").hears("Guess 1 of 12");
    assert_eq!(player.records()[0].outcome, Outcome::Lost);
}

#[test]
fn a_win_takes_a_name_and_then_offers_it() {
    let win = |player: &mut PlainPlayer| {
        // A save holds the code, as the digits of its colours.
        player.types_all(&["RRRR", "menu"]);
        player.app.quit();
        let mut services = player.home.services();
        let id = services.archive.saves()[0].id;
        let state: serde_json::Value =
            serde_json::from_str(services.archive.claim(id).unwrap().json()).unwrap();
        drop(services);
        *player = player.home.play_plain("mastermind");
        player.types(state["game"]["classic"]["code"].as_str().unwrap()).hears("You win");
    };
    let mut player = PlainPlayer::new("mastermind");
    win(&mut player);
    player.hears("New high score!").types("name").hears("such as name Ada").types("name Bo \x1b[1mKim");
    player.hears("under the name Bo Kim").types("y");
    win(&mut player);
    player.hears("Type name to add Bo Kim").types("name");
    let names: Vec<_> =
        player.records().iter().map(|record| record.seats[0].name.clone().unwrap().to_string()).collect();
    assert_eq!(names, ["Bo Kim", "Bo Kim"]);
}

#[test]
fn a_hint_or_the_coach_keeps_a_game_out_of_the_tables() {
    let mut player = PlainPlayer::new("mastermind");
    player.types("RRGG").types("hint").hears("Another hint plays a guess.").hears("not ranked");
    while !player.answer().contains("You win") {
        player.types("hint");
    }
    assert_eq!(player.records()[0].exclusion(), Some(Exclusion::Help));
    let mut player = PlainPlayer::new("mastermind --seed 7 --coach");
    player.types("BBYY").hears("The clues leave 24 codes.").types("RGBO").hears("contradicted clue 1");
}

#[test]
fn a_game_goes_from_one_mode_to_the_other_and_back() {
    let mut player = Player::new("mastermind --seed 7 --pegs rainbow");
    player.types("RRGG\nOY");
    let home = player.close();
    let mut player = home.play_plain("mastermind");
    player.hears("P purple").hears("RRGG: +").hears("Guess 2 of 12").types("BBYY");
    player.close().play("mastermind").sees("BBYY: ").types("RPOB\n").wait(1000).sees("You win");
}

#[test]
fn the_computer_breaks_a_code_from_clues_that_can_be_corrected() {
    let mut player = PlainPlayer::new("mastermind --mode computer");
    player.types_all(&[
        "help",
        "",
        ",",
        "+++-",
        "none",
        "0 0",
        "++",
        "correct 9 +",
        "code OPGR",
        "correct 1 0 3",
    ]);
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn a_duel_changes_sides_by_itself_and_resumes_in_the_computers_round() {
    let mut player = PlainPlayer::new("mastermind --mode duel --seed 7");
    player.types("RPGO").hears("You broke it in 1 guess.").hears("The computer's guess 1 is");
    let mut player = player.close().play_plain("mastermind");
    player.hears("The computer's guess 1 is").types("code OPYB").hears("OPYB: ++++").hears("You win");
}

#[test]
fn a_puzzle_lists_its_rules_and_then_its_clues() {
    let mut player = PlainPlayer::new("mastermind --mode puzzle --level 3");
    player.types_all(&["RGB", "hint", "show", "ORB", "y", "levels", "show"]);
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn a_puzzle_keeps_its_hints_between_the_modes() {
    let mut player = PlainPlayer::new("mastermind --level 3");
    let first = player.types("hint").answer();
    let first = first.lines().next().unwrap();
    let screen = player.close().play("mastermind");
    let home = screen.close();
    home.play_plain("mastermind --level 3").hears("for 2 stars").types("hint").misses(first);
}

#[test]
fn a_puzzle_is_chosen_by_number_or_by_difficulty() {
    let mut player = PlainPlayer::new("");
    player
        .types_all(&["1", "2", "61"])
        .hears("a level from 1 to 60")
        .types("60")
        .hears("Level 60: 5 pegs, 8 colours");
    player
        .types_all(&["levels", "hard"])
        .hears("Puzzle, Hard")
        .types_all(&["levels", "next"])
        .hears("Level 1:");
}
