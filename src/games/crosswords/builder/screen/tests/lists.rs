use std::time::Duration;

use super::*;

#[test]
fn the_setup_page_starts_on_a_pack_and_steps_through_the_others() {
    let mut player = setup(&Home::new());
    player.sees("ANTELOPE").keys(&[Key::Down, Key::Down, Key::Right]).sees("─ Food ─");
    player.keys(&[Key::Left, Key::Left, Key::Enter, Key::Up, Key::Left, Key::Enter]).types("4x20\n");
    player.click("Place the words myself").sees("Board 4x20").sees("All packs");
}

#[test]
fn an_import_shows_what_it_understood_and_what_it_skipped() {
    let home = Home::new();
    home.write("pets.txt", "cat: It purrs\nr2d2: A droid\ndog\nCat\nhen: It clucks\n");
    let mut player = setup(&home);
    player.click("From a file").names_file("pets.txt").sees("3 words, 2 clues, 1 duplicate, 1");
    player.sees("! line 2: skipped \"r2d2\"").sees("▸ Fill it for me");
    insta::assert_snapshot!("import", player.screen());
}

#[test]
fn the_other_reading_is_offered_and_can_be_taken() {
    let mut player = setup(&Home::new());
    player.pastes("cat, dog\nhen, fox\nowl, bat\n").sees("6 words, 0 clues").sees("Each line was read as");
    player.click("Read as").key(Key::Right).sees("3 words, 3 clues").key(Key::Left).sees("6 words, 0 clues");
}

#[test]
fn words_are_corrected_removed_and_added_without_touching_the_file() {
    let home = zoo_home();
    let mut player = setup(&home);
    player.click("From a file").names_file("zoo.txt").click("OTTER").key(Key::Delete).sees("5 words");
    player.key(Key::Enter).sees("Correct a word").types("s: They croak\n").sees("5 words, 3 clues");
    player.click("Add a word").types("x\n").sees("2 to 26 letters").key(Key::Backspace).types("sea lion\n");
    player
        .click("Place the words myself")
        .types("Aa H TOADS\nCa H SEALION\nEa H OTTER\n")
        .sees("not in the word list");
    assert_eq!(player.drafted(), Board::of("15x15", &["Aa H TOADS: They croak", "Ca H SEALION"]));
    assert_eq!(std::fs::read_to_string(home.path().join("zoo.txt")).unwrap(), ZOO);
}

#[test]
fn typed_words_outlast_the_window() {
    let mut player = setup(&Home::new());
    player
        .click("Type or paste")
        .types("cat: Purrs?\ndog")
        .key(Key::Tab)
        .types("Barks\n")
        .pastes("hen\tClucks\nfox\n");
    let pad: Vec<String> =
        player.screen().lines().map(|line| line.chars().skip(4).take(72).collect()).collect();
    insta::assert_snapshot!("pad", pad[1..22].join("\n"));
    let mut player = setup(&player.restart("").home);
    player.click("Type or paste").sees("3 hen: Clucks").key(Key::Esc).sees("4 words, 3 clues");
}

#[test]
fn a_list_that_cannot_be_used_says_why_and_changes_nothing() {
    let home = Home::new();
    home.write("photo.txt", b"PK\x03\x04\0\0\x08");
    let mut player = setup(&home);
    player
        .click("From a file")
        .names_file("photo.txt")
        .sees("Cannot use this list")
        .sees("binary")
        .key(Key::Enter)
        .sees("ANTELOPE");
}

#[test]
fn the_editor_takes_another_list_and_pasted_words() {
    let mut player = zoo();
    player
        .types("Aa H RAT\n")
        .control('l')
        .pastes("yak\ngnu\nelk\n")
        .key(Key::Enter)
        .sees("Typed words: 3 words");
    player.pastes("ox\nape\n").sees("Added to the list: 2 words").types("Ca H YAK\nEa H OX\n");
    assert_eq!(player.drafted(), Board::of("7x9", &["Aa H RAT", "Ca H YAK", "Ea H OX"]));
}

#[test]
fn the_dictionary_is_offered_only_where_there_is_one() {
    let home = Home::new();
    setup(&home).misses("System dictionary");
    home.write("usr/share/dict/words", "Ada\ncat\ncat's\ntoad\n");
    setup(&home).sees("ANTELOPE").click("System dictionary").sees("2 words, 0 clues").sees("TOAD");
}

#[test]
fn the_packs_are_read_after_the_first_frame_and_before_the_first_key() {
    let mut player = Home::new().play_holding_jobs("crossword build");
    let first = player.screen();
    assert!(
        first.contains("Board 15x15") && !first.contains("All packs") && !first.contains("No word"),
        "{first}"
    );
    assert_eq!(player.app.deadline(), Some(Duration::ZERO));
    for key in [Key::Tab, Key::Enter] {
        player.app.handle(Event::Key(key), Duration::ZERO);
    }
    assert_eq!(player.drafted().words().len(), 1);
    assert_eq!(player.wait(1000).app.deadline(), None);
}

#[test]
fn a_huge_list_is_searched_once_the_keys_rest_or_one_asks_for_it() {
    let word = |number: usize| [1, 20, 400, 8000].map(|place| char::from(b'a' + (number / place % 20) as u8));
    let home = Home::new();
    let list = (0..160_000).flat_map(|number| word(number).into_iter().chain(['\n']));
    home.write("huge.txt", list.collect::<String>());
    let mut player = home.play("crossword build --words ~/huge.txt");
    player.key(Key::Right).sees("Fits Ab across").misses("BAAA").wait(200).sees("BAAA");
    assert_eq!(player.app.deadline(), None);
    player.keys(&[Key::Down, Key::Tab, Key::Enter]).sees("Placed AAAA at Bb across");
}
