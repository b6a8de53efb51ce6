//! A teacher's minute: a list of words becomes a board, which is saved and played.

use crate::harness::{ENTER, Home, ctrl};

const LIST: &str = "Farm animals:\r\n1. horse\r\n2. sheep\r\n3. goose\r\n4. hen\r\n5. goat\r\n6. otter\r\n";

fn words_in(home: &Home, file: &str) -> usize {
    let report: serde_json::Value =
        serde_json::from_str(&home.output(&format!("crossword check {file} --json"))).unwrap();
    report["words"].as_array().unwrap().len()
}

#[test]
fn a_list_becomes_a_saved_board_that_is_played_by_clicks_alone() {
    let home = Home::new();
    home.write("farm.txt", LIST);
    let mut terminal = home.play("");
    terminal.click("Crosswords").click("Build a board").click("From a file").click("farm.txt");
    terminal.wait_for("6 words, 0 clues, 1 skipped").click("Fill it for me");
    terminal.wait_for("the whole list is on the board").click("Play it now").click("Against computer");
    terminal.wait_for("Save the board").click("OK").wait_for("Player 1").quit();
    assert_eq!(words_in(&home, "data/tui-games/boards/farm.txt"), 6);
}

#[test]
fn a_typed_board_outlasts_ctrl_c_and_is_saved_under_the_name_given() {
    let home = Home::new();
    home.write("farm.txt", LIST);
    let command = "crossword build new.txt --words farm.txt --size 6x6";
    let mut terminal = home.play(command);
    terminal
        .types(&["Aa H HORSE", "Ca H PONY", "ad v sheep", ""].join(ENTER))
        .wait_for("Placed SHEEP")
        .quit();
    assert!(!home.path().join("new.txt").exists());

    let mut terminal = home.play(command);
    terminal.wait_for("2 words").types(&format!("Aa V HEN{ENTER}{}", ctrl('s'))).wait_for("Saved to").quit();
    assert!(home.read("new.txt").starts_with("6 x 6\nAa H HORSE\nAd V SHEEP\nAa V HEN\n"));
    home.play(command).wait_for("✓ Saved").types(&ctrl('p')).types("t").wait_for("Player 2").quit();
}
