use crate::games::crosswords::solo::fixtures::{OPEN_RING, RING, RING_ANSWERS, home_with_ring, write_large};
use crate::games::crosswords::solo::session::SoloGame;
use crate::testing::{Home, Player};
use crate::ui::Key;

#[test]
fn the_library_lists_what_is_begun_finished_and_built() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types(RING_ANSWERS);
    let boards = player.home.services().archive.boards_folder();
    crate::disk::replace(
        &boards.join("mine.txt"),
        RING.replace("Ring", "Mine").replace("purrs", "mews").as_bytes(),
    )
    .unwrap();
    crate::disk::replace(&boards.join("bare.txt"), b"3 x 3\nAa H CAT\n").unwrap();
    write_large(&player.home, 7, Some("A"), 1);
    let mut player = player.restart("crossword solo ~/large.ipuz");
    player.types("abc").key(Key::Ctrl('o')).keys(&[Key::Down; 6]);
    insta::assert_snapshot!("library", player.styled_screen());
    player.key(Key::Delete).types("y").misses("In progress").click("solved in").sees("Solve again");
    player.key(Key::Ctrl('o')).click("Mine").sees("It mews");
}

#[test]
fn the_library_lists_a_file_once_and_says_why_one_is_unreadable() {
    let home = Home::new();
    write_large(&home, 7, Some("A"), 1);
    home.write("page.puz", "<html>");
    home.write("._page.puz", "");
    let mut player = home.play("crossword solo");
    player.sees("7x7").sees("unreadable").misses("._page").click("large.ipuz").types("a").key(Key::Ctrl('o'));
    player.sees("In progress").sees("In this folder");
    assert_eq!(player.screen().matches("large.ipuz").count(), 1);
    player.resize(160, 48).keys(&[Key::Down; 7]).sees("web");
}

#[test]
fn the_library_makes_puzzles_and_opens_files() {
    let mut player = home_with_ring().play("crossword solo");
    player
        .keys(&[Key::Down, Key::Left, Key::Down, Key::Right, Key::Down, Key::Left, Key::Enter])
        .sees("Animals 9x9")
        .sees("Across");
    let path = player.home.path().join("ring.puz");
    player
        .key(Key::Ctrl('o'))
        .sees("Animals")
        .types("o")
        .types(path.to_str().unwrap())
        .key(Key::Enter)
        .sees("It purrs");
}

#[test]
fn the_packs_and_sizes_go_round_and_the_last_choice_is_remembered() {
    let mut player = Home::new().play_holding_jobs("crossword solo");
    player
        .keys(&[Key::Down, Key::Left])
        .sees("Mixed")
        .keys(&[Key::Down, Key::Left, Key::Down])
        .keys(&[Key::Left; 4])
        .sees("21x21");
    player.keys(&[Key::Right, Key::Enter]).sees("Weather 5x5").sees("Across");
    let mut player = player.restart("crossword solo");
    player.sees("─ Weather 5x5 ─").keys(&[Key::Down, Key::Down, Key::Right]).sees("─ Mixed 5x5 ─");
}

#[test]
fn a_puzzle_that_comes_after_another_was_chosen_is_not_shown() {
    let mut player = Home::new().play_holding_jobs("crossword solo");
    let before = player.keys(&[Key::Down, Key::Right]).styled_screen();
    assert_eq!(player.finish_job().styled_screen(), before);
    player.finish_job().sees("─ Midi, easy clues ─");
}

#[test]
fn the_puzzle_is_the_same_whether_or_not_its_picture_has_come() {
    let started = |mut player: Player| player.types("\nx").session::<SoloGame>().game().fingerprint.clone();
    let (late, shown) = (Home::new().play_holding_jobs("crossword solo"), Player::new("crossword solo"));
    assert_eq!(started(late), started(shown));
}

#[test]
fn a_file_that_is_no_puzzle_is_refused_over_the_library() {
    let home = Home::new();
    home.write("page.txt", "<html>");
    let mut player = home.play("crossword solo");
    player.types(&format!("o{}\n", home.path().join("page.txt").display()));
    player.sees("Cannot open").key(Key::Enter).sees("New puzzle");
}

#[test]
fn the_library_looks_into_only_so_many_files_whose_names_do_not_tell() {
    let home = Home::new();
    let text = "<ACROSS PUZZLE>\n<TITLE>\nPet\n<AUTHOR>\n\n<COPYRIGHT>\n\n<SIZE>\n3x1\n<GRID>\nCAT\n\
                <ACROSS>\nIt purrs\n<DOWN>\n";
    home.write("early.txt", text);
    home.write("zlate.txt", text);
    write_large(&home, 7, Some("A"), 1);
    for number in 0..200 {
        std::fs::write(home.path().join(format!("f{number}.txt")), "Buy milk").unwrap();
    }
    home.play("crossword solo").sees("early.txt").sees("large.ipuz").misses("zlate.txt");
}
