//! Whole games of Mastermind. Seed 1 hides `YGBP`.

use serde_json::{Value, json};

use crate::harness::{ENTER, Home};

#[test]
fn a_game_is_won_by_keys_across_a_restart_and_its_result_is_kept() {
    let home = Home::new();
    home.play("mastermind --seed 1")
        .types("RROO\rgpby\rYG!")
        .wait_for("GPBY: +---")
        .wait_for("! is not a colour")
        .quit();
    let mut terminal = home.play("mastermind");
    terminal.wait_for("GPBY: +---").types("36").types(ENTER);
    terminal.wait_for("You win").wait_for("Score 19 = 9 + 6 + 4").wait_for_dialog("Play again? (Y/N)");
    terminal.types("n").ends_with(0);
    home.play("mastermind").wait_for("Lifetime: 1 won, 0 lost").wait_for("Turn 1 of 12").quit();
    let scores = home.scores();
    assert_eq!(
        (scores.len(), &scores[0]["game"], &scores[0]["score"]),
        (1, &json!("mastermind"), &json!(19))
    );
}

#[test]
fn a_game_is_won_by_clicks_and_its_result_is_kept() {
    let home = Home::new();
    let mut terminal = home.play("mastermind --seed 1");
    let (middle, row) = terminal.find("1     2     3     4     5     6");
    let swatch = |letter| (middle - 15 + 6 * "RGBYOP".find(letter).unwrap() as u16, row - 2);
    terminal.click_at(swatch('O')).click("Undo");
    for (guess, clue) in [("RROO", "RROO: no match"), ("YGBP", "You win")] {
        for letter in guess.chars() {
            terminal.click_at(swatch(letter));
        }
        terminal.click(" Guess   ").wait_for(clue);
    }
    terminal.wait_for_dialog("Play again? (Y/N)").click("Yes").wait_for("Turn 1 of 12").quit();
    home.play("mastermind").wait_for("Lifetime: 1 won, 0 lost").quit();
    assert_eq!(home.scores()[0]["score"], 20);
}

#[test]
fn the_computer_breaks_a_code_while_the_player_watches() {
    let home = Home::new();
    let mut terminal = home.play("mastermind --mode computer");
    terminal.types("\tRGBY\r").wait_for("The computer broke your code").quit();
    assert_eq!(home.scores()[0]["mode"], "computer");
}

#[test]
fn a_puzzle_is_solved_with_a_hint_across_a_restart_and_leads_to_the_next() {
    let home = Home::new();
    home.play("mastermind --mode puzzle")
        .wait_for("Level 1")
        .click(" Hint ")
        .wait_for("Clues 1, 2 and 3 have no +")
        .quit();
    let mut terminal = home.play("mastermind --mode puzzle --level 1");
    terminal.types("gor\r").wait_for("With 1 hint").wait_for_dialog("Play again? (Y/N)");
    terminal
        .types("y")
        .wait_for("Level 2")
        .click(" Levels ")
        .wait_for("1 of 60 solved, 2 of 180 stars")
        .quit();
    let scores = home.scores();
    assert_eq!((scores.len(), &scores[0]["mode"], &scores[0]["score"]), (1, &json!("puzzle"), &json!(2)));
}

#[test]
fn solve_needs_no_terminal() {
    let home = Home::new();
    let solved: Value =
        serde_json::from_str(&home.output("mastermind solve --all --length 3 --json")).unwrap();
    assert_eq!((&solved["total"], &solved["optimal"]), (&json!(436), &json!(true)));
    assert!(home.error("mastermind solve RGBY --colours 11", 2).contains("from 6 to 10"));
}

#[test]
fn the_review_names_the_clue_that_a_guess_ignored() {
    let home = Home::new();
    let mut terminal = home.play("mastermind --seed 1");
    terminal.types("RROO\rRRRR\rYGBP\r").wait_for_dialog("Play again? (Y/N)").types("v");
    terminal.wait_for("Guess 2 ignored clue 1").wait_for("Par 3.99").wait_for("= 3 guesses").quit();
}
