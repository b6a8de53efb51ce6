use serde_json::{Value, json};

use crate::arcade::Rules;
use crate::games::Failure;
use crate::games::mastermind::rules::MastermindGame;
use crate::testing::{Home, Player};

const CUSTOM: &str =
    "[mastermind]\ndifficulty = \"custom\"\nlength = 5\nrepeats = true\nblanks = true\npegs = \"rainbow\"\n";

#[test]
fn flags_go_on_top_of_the_settings() {
    let home = Home::with_config(CUSTOM);
    for (flags, table) in [
        ("--seed 1", "5x6, repeats, blanks, 12 guesses"),
        ("--no-blanks --colors 8", "Expert"),
        ("--repeats --no-repeats --no-blanks --blanks", "5x6, blanks, 12 guesses"),
        ("--difficulty EASY", "Easy"),
        ("--difficulty easy --length 4 --guesses 12", "Normal"),
        ("--daily", "Hard"),
    ] {
        let session = home.play(&format!("mastermind {flags}")).types("1").session::<MastermindGame>();
        assert_eq!(MastermindGame::result(&session).table.table, table, "{flags}");
    }
}

#[test]
fn the_rainbow_set_changes_the_letters_and_not_the_game() {
    Player::new("mastermind --seed 1 --pegs rainbow").types("4236\n").sees("GOYP: ++++");
}

#[test]
fn wrong_usage_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--length 7", "from 3 to 6"),
        ("--colours -1", "from 6 to 10"),
        ("solve --all --guesses many", "from 1 to 20"),
        ("--daily --blanks", "cannot be used with"),
        ("--daily --mode duel", "cannot be used with"),
        ("--mode puzzle --level 61", "from 1 to 60"),
        ("--mode duel --level 1", "only for --mode puzzle"),
        ("--level 1 --difficulty hard", "its own rules"),
        ("--mode puzzle --coach", "no coach"),
        ("solve", "<CODE|--all>"),
        ("solve RGBY --all", "cannot be used with"),
        ("solve RGB", "has 4 pegs, not 3"),
        ("solve RRGG", "--repeats"),
        ("solve RGBC", "the colours are RGBYOP"),
        ("solve --all --length 6 --colours 10 --repeats", "codes"),
    ] {
        let failure = Home::new().print(&format!("mastermind {arguments}")).unwrap_err();
        assert!(matches!(&failure, Failure::Usage(text) if text.contains(cause)), "{arguments}: {failure}");
    }
}

#[test]
fn solve_ignores_the_settings_and_ends_each_game_with_its_code() {
    let print =
        |arguments| Home::with_config(CUSTOM).print(&format!("mastermind solve {arguments}")).unwrap();
    let one: Value = serde_json::from_str(&print("rgby --json").output).unwrap();
    let guesses = one["games"][0]["guesses"].as_array().unwrap();
    assert_eq!((&one["games"][0]["code"], guesses.last()), (&json!("RGBY"), Some(&json!("RGBY"))));
    assert_eq!((&one["total"], &one["worst"]), (&json!(guesses.len()), &json!(guesses.len())));
    assert!(print("1234").output.contains("RGBY: ++++"));

    let all: Value = serde_json::from_str(&print("--all --difficulty easy --json").output).unwrap();
    assert_eq!((all["games"].as_array().unwrap().len(), &all["total"]), (120, &json!(436)));
    assert!(print("--all --difficulty easy").output.contains("Total 436, average 3.633"));
}
