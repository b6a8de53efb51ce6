//! The commands that scripts rely on.

use std::process::Stdio;

use serde_json::json;

use crate::harness::{BINARY, Home, Terminal};

const BOARD: &str = "5 x 7\nAb H TIGER\nAd V GOAT\n";

#[test]
fn the_commands_that_only_print_create_no_file() {
    let home = Home::new();
    assert_eq!(home.output("--version"), format!("tui-games {}\n", env!("CARGO_PKG_VERSION")));
    assert!(home.output("--help").contains("mastermind"));
    assert_eq!(home.output("scores --json"), "[]\n");
    assert_eq!(home.output("scores"), "No finished games yet.\n");
    assert!(home.output("paths").contains(home.data().to_str().unwrap()));
    assert!(home.output("completions bash").contains("--difficulty"));
    assert!(home.output("man").contains(".SS \"tui-games crossword generate\""));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn without_a_terminal_the_full_screen_commands_say_so() {
    for command in ["", "mastermind", "coins", "crossword", "crossword build", "crossword solo"] {
        assert!(Home::new().error(command, 1).contains("needs a terminal"), "{command}");
    }
}

#[test]
fn wrong_usage_is_status_2_and_cannot_style_the_terminal() {
    let home = Home::new();
    assert!(home.error("mastermind --seed -1", 2).contains("-1"));
    assert!(home.error("coins --daily --seed 1", 2).contains("--daily"));
    assert!(home.error("crossword generate --size 27x3", 2).contains("1 to 26"));
    assert!(!home.error("\x1b]0;title\x07", 2).contains(['\x1b', '\x07']));
    assert!(!home.error("crossword check \x1b[2J.txt", 1).contains('\x1b'));
}

#[test]
fn a_broken_board_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    home.write("board.txt", "5 x 7\nAb H TIGER\nAd V BOAT\n");
    let mut terminal = Terminal::start(home.program(BINARY, "crossword board.txt"));
    terminal.wait_for("board.txt, line 3").ends_with(1);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Home::new().command("man").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn check_describes_a_board_in_json() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    let report: serde_json::Value =
        serde_json::from_str(&home.output("crossword check board.txt --json")).unwrap();
    assert_eq!([&report["rows"], &report["columns"], &report["letters"]], [5, 7, 8]);
    let word = ["row", "column", "direction", "answer", "clue"]
        .map(|key| report["words"][0].get(key).unwrap().clone());
    assert_eq!(word, [json!(0), json!(1), json!("across"), json!("TIGER"), json!(null)]);
}

#[test]
fn generate_prints_a_board_and_lists_what_did_not_fit() {
    let home = Home::new();
    home.write("list.txt", "tiger\ngoat\nhippopotamus\nr2d2\n");
    let output = home.run("crossword generate --words list.txt --size 6x6 --seed 1");
    let (board, remarks) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(
        board.starts_with("6 x 6\n") && board.contains(" TIGER\n") && board.contains(" GOAT\n"),
        "{board}"
    );
    assert!(
        remarks.contains("line 4") && remarks.ends_with("1 word did not fit: HIPPOPOTAMUS\n"),
        "{remarks}"
    );
    home.output("crossword generate --words list.txt --size 6x6 --seed 1 --output board.txt");
    assert_eq!(home.read("board.txt"), board);
}

#[test]
fn convert_goes_round_the_formats_and_spares_other_files() {
    let home = Home::new();
    home.write("a.txt", BOARD);
    home.write("letter.txt", "Dear Ada,");
    for step in ["a.txt b.puz", "b.puz c.ipuz", "c.ipuz d.txt", "d.txt e.html", "d.txt e.html"] {
        home.output(&format!("crossword convert {step}"));
    }
    assert!(home.read("d.txt").starts_with(BOARD));
    assert!(home.error("crossword convert a.txt letter.txt", 1).contains("--force"));
    assert_eq!(home.read("letter.txt"), "Dear Ada,");
}

#[test]
fn scores_prints_a_table_with_its_names() {
    let home = Home::new();
    home.write("data/tui-games/results.jsonl", include_str!("../samples/v1/data/tui-games/results.jsonl"));
    insta::assert_snapshot!(home.output("scores"));
}
