use std::fs;

use super::*;
use crate::games::Failure;
use crate::games::crosswords::formats::{self, Format};

const BOARD: &str = "5 x 7\nAb H TIGER\nAd V GOAT\n";

#[test]
fn a_board_is_saved_among_the_boards_and_reopened_from_the_menu() {
    let mut player = zoo();
    player.types("Ab H TIGER\n").sees("Unsaved");
    let board = player.drafted();
    player.control('s').sees("zoo.txt").key(Key::Enter).sees("✓ Saved");
    assert_eq!(formats::open_board(&player.saved_board("zoo.txt")), Ok(board));
    let mut player = setup(&player.restart("").home);
    player.click("Open a saved board").click("zoo.txt").sees("Builder · zoo.txt").sees("Striped cat");
    player.key(Key::Delete).types("Ca H TIGER\n").control('s').misses("Replace");
    let moved = Board::of("7x9", &["Ca H TIGER: Striped cat"]);
    assert_eq!(formats::open_board(&player.saved_board("zoo.txt")), Ok(moved));
}

#[test]
fn a_file_that_does_not_exist_names_the_new_board_and_one_without_words_opens() {
    let home = zoo_home();
    home.play("crossword build ~/new.txt --size 4x6").sees("Board 4x6").control('s').sees("Saved to");
    let mut player = home.play("crossword build ~/new.txt --pack food");
    player.sees("Board 4x6").control('p').sees("cannot be played").types("Aa H APPLE\n").sees("Placed APPLE");
}

#[test]
fn no_file_is_replaced_without_asking() {
    let mut player = zoo();
    let list = player.home.path().join("zoo.txt");
    player
        .types("Ab H TIGER\n")
        .control('s')
        .names_file("zoo")
        .sees("Replace the file?")
        .sees("lost.")
        .key(Key::Enter);
    assert_eq!(fs::read_to_string(&list).unwrap(), ZOO);
    player.sees("Unsaved").control('s').names_file("zoo").types("y").sees("✓ Saved");
    assert!(formats::open_board(&list).is_ok());
}

#[test]
fn a_file_that_changed_meanwhile_is_asked_about_even_after_a_restart() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    let mut player = home.play("crossword build ~/board.txt");
    player.key(Key::Delete).sees("Removed TIGER");
    home.write("board.txt", BOARD.replace("GOAT", "GNAT"));
    let mut player = player.restart("crossword build ~/board.txt");
    player.sees("left unsaved").control('s').sees("Replace the file?").sees("changed").types("n");
    assert!(fs::read_to_string(home.path().join("board.txt")).unwrap().contains("GNAT"));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_draft() {
    let mut player = zoo();
    player.types("Ab H TIGER\n").control('s').names_file("zoo.txt/board").sees("Not saved").key(Key::Enter);
    assert_eq!(player.sees("Unsaved").drafted().words().len(), 1);
}

#[test]
fn an_export_is_a_copy_in_another_format() {
    let mut player = zoo();
    player.types("Ab H TIGER\nAd V GOAT\n");
    let exports = [("p", "out.puz", player.drafted()), ("i", "out.ipuz", player.drafted_with_spellings())];
    for (button, name, board) in exports {
        player.control('e').types(button).names_file("out").sees("Exported to").sees("Unsaved");
        assert_eq!(formats::open_board(&player.home.path().join(name)), Ok(board));
    }
}

#[test]
fn a_page_is_set_up_in_a_form_that_remembers_its_options() {
    let mut player = zoo();
    player.types("Ab H TIGER\nAd V GOAT\n").control('e').click("Page to print");
    player.types("\nAt the zoo\n").click("Instructions").types("Use a pencil.\n");
    player.keys(&[Key::Down, Key::Right, Key::Down, Key::Right, Key::Down, Key::Right]);
    insta::assert_snapshot!(player.screen());
    player.click("Save the page").sees("Page saved").sees("zoo.html").key(Key::Enter);
    assert_eq!(player.drafted().about.title, "At the zoo");
    let page = |player: &Player, name| fs::read_to_string(player.home.path().join(name)).unwrap();
    let texts = ["At the zoo", "Use a pencil.", ">Name<", "Word bank", "Striped cat", "Answers"];
    assert_eq!(
        texts.map(|text| page(&player, "zoo.html").contains(text)),
        [true, true, true, true, true, false]
    );

    player.control('e').click("Page to print").sees("Use a pencil.").sees("zoo-2.html");
    player.click("Pages").key(Key::Left).sees("zoo-key.html").click("File").types("zoo\n").control('s');
    player.sees("Replace the file?").types("y").sees("Page saved");
    assert_eq!(
        texts.map(|text| page(&player, "zoo.html").contains(text)),
        [true, false, false, false, false, true]
    );
}

#[test]
fn saving_keeps_the_comments_and_leaves_a_read_only_file_alone() {
    let home = Home::new();
    let path = home.path().join("board.txt");
    home.write("board.txt", "# Week 3\n5 x 7\nAb H TIGER # big\nAd V GOAT # small\n");
    let mut player = home.play("crossword build ~/board.txt");
    player.key(Key::Delete).control('s').sees("✓ Saved");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("# Week 3\n5 x 7\nAd V GOAT # small\n") && saved.ends_with("# big\n"),
        "{saved}"
    );

    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    player.control('z').control('s').sees("Not saved").sees("read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
}

#[test]
fn what_a_format_cannot_hold_is_reported() {
    let home = Home::new();
    home.write("touching.txt", "3 x 6\nAa H CAT\nAd H DOG\n");
    let mut player = home.play("crossword build ~/touching.txt");
    player.sees("!").control('e').types("p").names_file("out").sees("cannot hold 1 bar");
}

#[test]
fn saving_an_imported_puzzle_leaves_its_file_alone() {
    let home = Home::new();
    let puzzle = formats::write_board(&Board::of("5x7", &["Ab H TIGER: Cat"]), Format::Puz).unwrap().bytes;
    home.write("cat.puz", &puzzle);
    home.play("crossword build ~/cat.puz")
        .key(Key::Delete)
        .control('s')
        .sees("Save the board")
        .key(Key::Enter);
    assert_eq!(fs::read(home.path().join("cat.puz")).unwrap(), puzzle);
}

#[test]
fn a_guessed_encoding_is_named() {
    let home = Home::new();
    home.write(
        "french.txt",
        b"caf\xe9: Une boisson tr\xe8s appr\xe9ci\xe9e\nth\xe9: Servi \xe0 cinq heures\n",
    );
    home.play("crossword build --words ~/french.txt").sees("2 words").sees("windows-1252").sees("--encoding");
}

#[test]
fn bad_files_and_sizes_are_refused_before_the_screen_opens() {
    let home = zoo_home();
    home.write("board.txt", BOARD);
    home.write("clash.txt", "5 x 7\nAb H TIGER\nAd V BOAT\n");
    for (arguments, cause) in [
        ("--words ~/none.txt", "none.txt: there is no such file"),
        ("~/clash.txt", "clash.txt, line 3"),
        ("~/board.txt --size 3x3", "TIGER runs off the 3x3 board"),
        ("~/page.html", "cannot be kept in a web page"),
    ] {
        let failure = home.print(&format!("crossword build {arguments}")).unwrap_err();
        assert!(matches!(&failure, Failure::Failed(said) if said.contains(cause)), "{failure}");
    }
}

#[test]
fn playing_saves_the_board_first_and_deals_it_at_the_table() {
    let mut player = zoo();
    player.types("Ab H TIGER\nAd V GOAT\n").control('p').sees("first.").click("Two players").key(Key::Enter);
    player.sees("Player 2");
    assert_eq!(player.snapshot().unwrap().info.kind, "table");
    assert_eq!(formats::open_board(&player.saved_board("zoo.txt")).unwrap().words().len(), 2);
}

#[test]
fn a_board_can_be_solved_alone_once_it_has_a_clue() {
    let mut player = zoo();
    player.types("Ab H RAT\n").control('p').misses("Solve alone").key(Key::Esc);
    player.types("\nRodent\n").control('p').click("Solve alone").key(Key::Enter).sees("Rodent").types("r");
    assert_eq!(player.snapshot().unwrap().info.kind, "solo");
}

#[test]
fn a_board_with_every_clue_is_offered_as_a_clue_battle() {
    let mut player = zoo();
    player.types("Ad V TIGER\nAb H RAT\n").control('p').sees("Solve alone").misses("4 Clue").key(Key::Esc);
    player.types("\nRodent\n").control('p').click("4 Clue battle").key(Key::Enter);
    player.sees("Your turn").sees("Rodent").sees("Pick a tile");
}

#[test]
fn a_board_that_cannot_seat_a_table_says_so() {
    let home = Home::new();
    home.write("ox.txt", "1 x 2\nAa H OX\n");
    let mut player = home.play("crossword build ~/ox.txt");
    player.control('p').types("c").sees("Cannot play this board").sees("too small");
}

#[cfg(target_os = "linux")]
#[test]
fn saving_onto_a_pipe_is_refused_without_waiting() {
    use rustix::fs::{CWD, Mode, mkfifoat};

    let mut player = zoo();
    mkfifoat(CWD, player.home.path().join("pipe.txt"), Mode::RWXU).unwrap();
    player.types("tiger\n").control('s').names_file("pipe.txt").types("y").sees("Not saved");
}
