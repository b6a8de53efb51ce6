//! Whole table games of Crosswords.

use crate::harness::{ENTER, Home, Terminal, ctrl};

/// Every tile is an A, so whatever the deal, the first player covers two cells and finishes one word,
/// and so on in turn.
const BOARD: &str = "5 x 4\nAa H AA\nCa H AA\nEa H AA\nAd V AA\nDd V AA\n";
const CELLS: [&str; 10] = ["Aa", "Ab", "Ca", "Cb", "Ea", "Eb", "Ad", "Bd", "Dd", "Ed"];

fn home() -> Home {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home
}

/// Where a cell is on the screen, by the labels of its row and its column.
fn place(terminal: &Terminal, cell: &str) -> (u16, u16) {
    let screen = terminal.screen().replace('│', " ");
    let lines = || screen.lines().zip(0..);
    let (header, top) = lines().find(|(line, _)| line.split_whitespace().take(2).eq(["a", "b"])).unwrap();
    let (_, y) = lines().find(|(line, y)| *y > top && line.trim_start().starts_with(&cell[..1])).unwrap();
    (header.find(&cell[1..]).unwrap() as u16, y)
}

/// The game is in the results, and is no longer offered.
#[track_caller]
fn assert_recorded(home: &Home) {
    let [record] = &home.scores()[..] else { panic!("one game was played") };
    assert_eq!((&record["game"], &record["score"]), (&"crosswords".into(), &3.into()));
    let mut terminal = home.play("crossword");
    assert!(!terminal.wait_for("Clue battle").screen().contains("Continue"));
    terminal.quit();
}

#[test]
fn a_game_is_played_by_keys_across_a_restart() {
    let home = home();
    let keys = |cells: &[&str]| cells.iter().map(|cell| format!("{cell}{ENTER}")).collect::<String>();
    let mut terminal = home.play("crossword board.txt --hand 2");
    terminal.types(&keys(&CELLS[..3])).wait_for("inserted A at Ca").quit();
    let mut terminal = home.play("crossword");
    terminal.wait_for("1 of 5 words").types("c").wait_for("Player 2's turn · play 2 of 2");
    terminal.types(&keys(&CELLS[3..])).wait_for("Player 1 wins");
    terminal.wait_for_dialog("Play again? (Y/N)").types("n").ends_with(0);
    assert_recorded(&home);
}

#[test]
fn a_game_is_played_by_clicks() {
    let home = home();
    let mut terminal = home.play("crossword board.txt --hand 2");
    for place in CELLS.map(|cell| place(&terminal, cell)) {
        terminal.click_at(place);
    }
    terminal.wait_for("Player 1 wins").wait_for_dialog("Play again? (Y/N)").click("Leave").ends_with(0);
    assert_recorded(&home);
}

#[test]
fn computers_play_by_themselves() {
    let home = home();
    let mut terminal = home.play("crossword board.txt --bots 2");
    terminal.wait_for("inserted A at").types(ENTER).wait_for("Play again? (Y/N)").quit();
}

/// The person passes, and when they must insert, tries each tile at the cell that Tab leads to.
#[test]
fn a_quick_game_is_played_to_its_end_by_a_person_who_does_only_what_they_must() {
    let home = Home::new();
    let mut terminal = home.play("crossword");
    terminal.wait_for("five minutes").click("Quick").wait_for("Your turn");
    terminal
        .types(&format!("3\t{ENTER}").repeat(400))
        .wait_for("Player 1 (you)")
        .wait_for("Standings")
        .quit();
    assert_eq!(home.scores()[0]["table"], "7x7, 1 person and 1 normal computer");
}

#[test]
fn a_clue_battle_is_dealt_from_setup_and_ended_as_it_stands() {
    let home = Home::new();
    let mut terminal = home.play("crossword");
    terminal.wait_for("hidden letters").click("Clue battle").wait_for("Pick a tile and a cell");
    terminal.types(&ctrl('e')).wait_for("End the game as it stands?").types("y").wait_for("No winner").quit();
    assert_eq!(home.scores()[0]["mode"], "hidden-letters");
}

#[test]
fn a_wrong_table_or_file_is_refused_before_the_terminal_is_touched() {
    let home = home();
    assert!(home.error("crossword --players 5", 2).contains("from 2 to 4"));
    assert!(home.error("crossword board.txt --hand 5", 2).contains("from 1 to 4"));
    assert!(home.error("crossword missing.txt", 1).contains("missing.txt"));
}
