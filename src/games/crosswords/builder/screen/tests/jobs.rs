//! Work on other threads that is cancelled, or ends after the board has changed.

use super::*;

fn seeded_zoo() -> Player {
    zoo_home().play("crossword build --words ~/zoo.txt --size 7x9 --seed 5")
}

/// The builder on a list that is searched on a worker: 160,000 words, from AAAA on, of the letters A to T.
fn long_list() -> Player {
    let word = |number: usize| [1, 20, 400, 8000].map(|place| char::from(b'a' + (number / place % 20) as u8));
    let home = Home::new();
    home.write(
        "long.txt",
        (0..160_000).flat_map(|number| word(number).into_iter().chain(['\n'])).collect::<String>(),
    );
    home.play("crossword build --words ~/long.txt")
}

#[test]
fn a_cancelled_fill_changes_nothing_even_if_the_board_is_edited_before_it_ends() {
    for key in ['f', 'r'] {
        let mut player = seeded_zoo();
        let before = player.types("Aa H RAT\n").snapshot().unwrap();
        player.hold_jobs().control(key).sees("Filling the board").key(Key::Esc).misses("Filling the board");
        assert_eq!(player.snapshot().unwrap().json(), before.json());
        player.types("Ga H EMU\n").finish_job().sees("Placed EMU");
        assert_eq!(player.drafted(), Board::of("7x9", &["Aa H RAT", "Ga H EMU"]));
    }
}

#[test]
fn a_cancelled_fill_is_not_taken_for_the_next_one() {
    let mut player = seeded_zoo();
    player.hold_jobs().control('f').key(Key::Esc).types("Aa H RAT\n").control('f');
    player.finish_job().sees("Filling the board").finish_job().sees("Placed 5 words");
    assert_eq!(player.drafted(), seeded_zoo().types("Aa H RAT\n").control('f').drafted());
}

#[test]
fn the_board_cannot_be_edited_during_a_fill() {
    let mut player = seeded_zoo();
    player.types("Aa H RAT\n").hold_jobs().control('f').control('z').key(Key::Delete).types("Ga H EMU\n");
    assert_eq!(player.drafted(), Board::of("7x9", &["Aa H RAT"]));
    player.finish_job().sees("Placed 5 words").control('z');
    assert_eq!(player.drafted(), Board::of("7x9", &["Aa H RAT"]));
}

#[test]
fn rearranging_asks_before_it_drops_a_word_that_was_placed_by_hand() {
    let home = Home::new();
    home.write("list.txt", "zzzzz\nstare\nsalts\neaste\nsense\nalien\nlinen\n");
    let mut player = home.play("crossword build --words ~/list.txt --size 5x5 --seed 1");
    player.types("Ca H ZZZZZ\n").control('r').sees("no room for ZZZZZ").types("n");
    assert_eq!(player.drafted(), Board::of("5x5", &["Ca H ZZZZZ"]));
    player.control('r').types("y").sees("Placed");
    assert!(player.drafted().words().len() > 1);
    let mut player = player.restart("crossword build");
    for _ in 0..5 {
        player.control('r').misses("no room for");
    }
}

#[test]
fn each_fill_takes_the_next_seed() {
    let mut player = seeded_zoo();
    let second = player.control('f').control('z').control('f').drafted();
    let mut from_next_seed = zoo_home().play("crossword build --words ~/zoo.txt --size 7x9 --seed 6");
    assert_eq!(second, from_next_seed.control('f').drafted());
    assert_ne!(second, seeded_zoo().control('f').drafted());
}

#[test]
fn suggestions_that_are_out_of_date_never_arrive() {
    let mut player = long_list();
    player.hold_jobs().key(Key::Right).wait(200).types("Ab H TTTT\n").sees("Placed TTTT");
    assert_eq!(player.waiting_jobs(), 1, "no search starts while keys come");
    player.finish_job().misses("AAAA").misses("words left");
    player.wait(200).finish_job().sees("Fits Ab down").sees("TAAA").misses("AAAA");

    // Tab cannot wait for the worker, whose result must then leave the selection alone.
    player.keys(&[Key::Down; 3]).wait(200).keys(&[Key::Tab, Key::Tab]).sees("BAAA at Db");
    let before = player.styled_screen();
    assert_eq!(player.finish_job().styled_screen(), before);
}

#[test]
fn a_list_whose_reading_is_cancelled_stays_unread() {
    let home = Home::new();
    home.write("long.txt", format!("# {}\n{ZOO}", "-".repeat(1 << 20)));
    let mut player = home.play_holding_jobs("crossword build --words ~/long.txt");
    player.sees("Reading long.txt").key(Key::Esc).release_jobs().sees("long.txt has not been read");
    player.types("Aa H RAT\n").sees("RAT is not in the word list");
}
