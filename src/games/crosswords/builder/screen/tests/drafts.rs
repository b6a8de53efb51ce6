use super::*;
use crate::arcade::{Dice, Seed};
use crate::disk;

/// A list of every word of three letters, with padding that makes its file a long read.
fn huge_list() -> String {
    let letters = || 'a'..='z';
    let words =
        letters().flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("{a}{b}{c}\n"))));
    format!("# {}\n{}", "-".repeat(1 << 20), words.collect::<String>())
}

#[test]
fn unsaved_work_is_offered_under_continue_until_it_is_saved() {
    let mut player = zoo();
    assert!(player.snapshot().is_none(), "an untouched board is not worth keeping");
    player.types("Ab H TIGER\nAd V GOAT\n");
    std::fs::remove_file(player.home.path().join("zoo.txt")).unwrap();
    let mut player = player.restart("");
    player.click("Crosswords").sees("7x9, 2 words").wait(500).click("New board (draft)");
    player.control('z').types("Af V RAT\n").sees("Placed RAT").control('s').key(Key::Enter);
    player.restart("").click("Crosswords").sees("Build a board").misses("(draft)");
}

#[test]
fn a_new_board_keeps_or_discards_the_draft_as_asked() {
    for (answer, drafts) in [("y", 1), ("d", 0)] {
        let mut player = zoo();
        player.types("Ab H TIGER\n").control('n').types(answer).sees("Choose the words");
        assert_eq!(player.restart("").home.services().archive.saves().len(), drafts);
    }
}

#[test]
fn a_huge_list_is_stored_as_its_source_and_corrections() {
    let home = Home::new();
    home.write("huge.txt", huge_list());
    let mut player = home.play("crossword build --words ~/huge.txt");
    player.sees("17,576 words").types("Aa H CAT\nCa H TIGER\n").control('d').key(Key::Delete);
    assert!(player.snapshot().unwrap().json().len() < 1000);
    let mut player = player.restart("crossword build");
    player.types("Ea H DOG\nGa H TIGER\n").sees("3 words");

    std::fs::remove_file(home.path().join("huge.txt")).unwrap();
    let mut player = player.restart("crossword build");
    player.sees("Cannot read the word list").key(Key::Enter).sees("3 words").key(Key::Delete);
    home.write("huge.txt", huge_list());
    player.restart("crossword build").types("Ia H OWL\n").sees("Placed OWL");
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_that_json_cannot_hold_is_left_out_of_the_draft() {
    use std::os::unix::ffi::OsStrExt;

    use crate::games::crosswords::builder::{board_file::BoardFile, chosen_words::ChosenWords};
    use crate::games::crosswords::chooser::WordSource;
    let path = std::path::Path::new(std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
    let project = BuilderProject::new("5x5".parse().unwrap(), ChosenWords::unread(WordSource::file(path)));
    let project = BuilderProject { file: Some(BoardFile::named(path)), ..project };
    let stored: BuilderProject = serde_json::from_str(&serde_json::to_string(&project).unwrap()).unwrap();
    assert_eq!((stored.board(), &stored.file), (project.board(), &None));
}

#[test]
fn a_draft_resumed_at_any_step_is_the_same() {
    use Key::*;
    let keys = [Up, Down, Left, Right, Right, Down, Tab, Key::SPACE, Delete, Ctrl('z'), Ctrl('y')];
    let (mut dice, mut player) = (Dice::new(Seed(4)), zoo());
    player.control('t').types("Zoo\n").control('t').types("!\n");
    for _ in 0..12 {
        for _ in 0..6 {
            player.key(keys[dice.below(keys.len())]);
        }
        player.keys(&[Tab, Enter, Esc, Esc]).control('t').types("!\n");
        let before = player.snapshot().unwrap();
        player = player.restart("crossword build");
        assert_eq!(player.snapshot().unwrap().json(), before.json());
    }
}

#[test]
fn a_version_1_draft_keeps_loading() {
    let home = Home::new();
    let sample = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/builder-v1.json"));
    let (_, saves) = home.paths().listed().into_iter().find(|(name, _)| *name == "saves").unwrap();
    disk::replace(&saves.join("00000000000000b1.json"), sample).unwrap();
    let mut player = home.play("crossword build");
    player.sees("Builder · Zoo").control('y').types("Ad V GOAT\n").sees("3 words");
    let words = Board::of("7x9", &["Ab H TIGER: Striped big cat", "Ga H QUAGGA"]);
    assert_eq!(player.control('z').drafted().words(), words.words());
}
