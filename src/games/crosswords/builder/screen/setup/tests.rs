use std::fmt::Write;

use crate::games::crosswords::builder::project::BuilderProject;
use crate::games::crosswords::words::{xlsx, zipped};
use crate::testing::{Home, Player};
use crate::ui::{Event, Key};

/// The setup page, reached from the menu.
fn setup(home: &Home) -> Player {
    let mut player = home.play("");
    player.click("Crosswords").wait(500).click("Build a board").wait(500).sees("Choose the words");
    player
}

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.send(Event::Paste(text.to_owned()))
}

/// Picks a file in the home folder as the list.
fn pick<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    paste(player.click("From a file"), name).key(Key::Enter)
}

/// A home with `long.txt`, which is so long that a worker reads it.
fn home_with_long_list() -> Home {
    let home = Home::new();
    let mut list = String::new();
    for word in ["yak", "gnu", "elk"].into_iter().cycle().take(2100) {
        writeln!(list, "{word}: {}", "A beast that grazes. ".repeat(24)).unwrap();
    }
    home.write("long.txt", list);
    home
}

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
    pick(&mut player, "pets.txt").sees("3 words, 2 clues, 1 duplicate, 1").sees("▸ Fill it for me");
    player.sees("! line 2: skipped \"r2d2\"").sees("To fit").keys(&[Key::Tab, Key::Down]);
    insta::assert_snapshot!(player.styled_screen());
}

#[test]
fn an_encoding_that_had_to_be_guessed_is_named() {
    let home = Home::new();
    home.write("latin.txt", b"ni\xf1o \x96 Boy\r\n");
    pick(&mut setup(&home), "latin.txt").sees("windows-1252").sees("Boy");
}

#[test]
fn the_folder_of_the_last_list_is_remembered() {
    let home = Home::new();
    home.write("lists/pets.txt", "cat\ndog\n");
    let mut player = setup(&home);
    pick(&mut player, "lists/pets.txt").sees("2 words");
    setup(&player.restart("").home).click("From a file").sees("pets.txt");
    assert_eq!(home.services().archive.recall("list-folder"), Some(home.path().join("lists")));
}

#[test]
fn a_file_that_is_dropped_on_the_window_is_the_list() {
    let home = Home::new();
    home.write("my pets.txt", "cat\ndog\n");
    let dropped = format!("'{}' ", home.path().join("my pets.txt").display());
    paste(&mut setup(&home), &dropped).sees("─ my pets.txt ─").sees("2 words");
}

#[test]
fn the_other_layout_is_offered_and_can_be_taken() {
    let mut player = setup(&Home::new());
    paste(&mut player, "cat, dog\nhen, fox\nowl, bat\n")
        .sees("6 words, 0 clues")
        .sees("Each line was read as");
    player.click("Read as").key(Key::Right).sees("3 words, 3 clues").key(Key::Left).sees("6 words, 0 clues");
}

#[test]
fn each_decision_of_an_import_has_a_row_that_changes_it() {
    let home = Home::new();
    let animals =
        "A1=Tier|B1=Englisch|C1=Satz|A2=Hund|B2=dog|C2=Er bellt laut|A3=Katze|B3=cat|C3=Sie schnurrt gern";
    home.write("deutsch.xlsx", zipped(&xlsx(&[("Tiere", animals), ("Farben", "A1=rot|A2=blau")])));
    let mut player = setup(&home);
    player.click("From a file").sees("deutsch.xlsx");
    paste(&mut player, "deutsch.xlsx").key(Key::Enter).sees("2 words, 2 clues");
    insta::assert_snapshot!(player.screen());
    player.click("Clues from").key(Key::Right).sees("Er bellt laut");
    player.keys(&[Key::Up, Key::Right]).sees("DOG").keys(&[Key::Up, Key::Right]).sees("ENGLISCH");
    player.keys(&[Key::Up, Key::Right]).sees("BLAU").misses("Words from");
}

#[test]
fn a_draft_reads_its_long_list_again_as_was_decided() {
    let home = Home::new();
    let rows =
        ('a'..='z').flat_map(|one| ('a'..='z').map(move |other| format!("x{one}{other}\ti{one}{other}\n")));
    home.write("long.tsv", rows.collect::<String>());
    let mut player =
        home.play("crossword build --words ~/long.tsv --header --word-column B --casing turkish");
    player.types("Aa H İAB\n");
    let mut player = player.restart("crossword build");

    player.key(Key::Ctrl('l')).sees("675 words").sees("İAC").sees("Turkish").sees("Header");
}

#[test]
fn words_are_corrected_removed_and_added_without_touching_the_file() {
    let (home, zoo) = (Home::new(), "tiger: Striped cat\ngoat: It butts\nrat\notter\ntoad\nemu\n");
    home.write("zoo.txt", zoo);
    let mut player = setup(&home);
    pick(&mut player, "zoo.txt").click("OTTER").key(Key::Delete).sees("5 words");
    player.key(Key::Enter).sees("Correct a word").types("s: They croak\n").sees("5 words, 3 clues");
    player
        .click("Add a word")
        .types("x\n")
        .sees("at least 2 letters")
        .key(Key::Backspace)
        .types("sea lion\n");
    player.click("Place the words myself").types("Aa H TOADS\nCa H SEALION\nEa H OTTER\n");
    let draft = player.sees("not in the word list").snapshot().unwrap();
    let project: BuilderProject = serde_json::from_str(draft.json()).unwrap();
    let words =
        project.board().words().iter().map(|word| (word.spelling.as_deref().unwrap(), word.clue.as_deref()));
    assert_eq!(words.collect::<Vec<_>>(), [("toads", Some("They croak")), ("sea lion", None)]);
    assert_eq!(std::fs::read_to_string(home.path().join("zoo.txt")).unwrap(), zoo);
}

#[test]
fn a_list_that_cannot_be_used_says_why_and_changes_nothing() {
    let home = Home::new();
    home.write("photo.txt", b"PK\x03\x04\0\0\x08");
    pick(&mut setup(&home), "photo.txt")
        .sees("Cannot use this list")
        .sees("damaged")
        .key(Key::Enter)
        .sees("ANTELOPE");
}

#[test]
fn the_dictionary_is_offered_only_where_there_is_one() {
    let home = Home::new();
    setup(&home).misses("System dictionary");
    home.write("usr/share/dict/words", "Ada\ncat\ncat's\ntoad\n");
    setup(&home).sees("ANTELOPE").click("System dictionary").sees("2 words, 0 clues").sees("TOAD");
}

#[test]
fn a_long_list_shows_when_its_worker_has_read_it() {
    let mut player = setup(&home_with_long_list());
    pick(player.hold_jobs(), "long.txt").sees("Reading long.txt").finish_job().sees("3 words, 3 clues");
}

#[test]
fn a_cancelled_reading_changes_nothing_when_it_ends() {
    let mut player = setup(&home_with_long_list());
    pick(player.hold_jobs(), "long.txt").sees("Reading long.txt").key(Key::Esc).sees("ANTELOPE");
    let before = paste(&mut player, "cat\ndog\n").sees("Typed words").styled_screen();
    assert_eq!(player.waiting_jobs(), 1);
    assert_eq!(player.finish_job().styled_screen(), before);
}

#[test]
fn a_cancelled_fill_opens_no_board_when_it_ends() {
    let mut player = setup(&Home::new());
    paste(player.hold_jobs(), "tiger\ngoat\n").key(Key::Enter).sees("Making the board").key(Key::Esc);
    player.key(Key::Enter).finish_job().sees("Making the board");
    player.finish_job().misses("Choose the words").sees("Placed 2 words");
}
