use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::solo::fixtures::{RING, RING_ANSWERS};
use crate::testing::Home;
use crate::ui::Key;

const OPEN_WEEK: &str = "crossword solo ~/week";

fn write_on_day(home: &Home, name: &str, day: u64, contents: impl AsRef<[u8]>) {
    home.write(name, contents);
    let file = File::options().write(true).open(home.path().join(name)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400)).unwrap();
}

/// The ring under another title, which is also in its first clue.
fn ring(title: &str, format: Format) -> Vec<u8> {
    let text = RING.replace("Ring", title).replace("It purrs", &format!("It purrs on {title}"));
    formats::read(text.as_bytes(), None).unwrap().write(format).unwrap().bytes
}

fn home_with_week() -> Home {
    let home = Home::new();
    write_on_day(&home, "week/c.puz", 1, ring("Monday", Format::Puz));
    write_on_day(&home, "week/a.ipuz", 2, ring("Tuesday", Format::Ipuz));
    write_on_day(&home, "week/page.puz", 3, "<html>");
    write_on_day(&home, "week/b.txt", 4, ring("Thursday", Format::Board));
    write_on_day(&home, "week/clash.txt", 5, "3 x 3\nAa H CAT\nAa V DOG\n");
    write_on_day(&home, "week/download", 6, ring("Saturday", Format::Puz));
    write_on_day(&home, "week/notes.txt", 7, "Buy milk");
    write_on_day(&home, "week/._c.puz", 7, "");
    home
}

#[test]
fn a_folder_lists_its_puzzles_newest_first_with_how_far_each_is() {
    let mut player = home_with_week().play(OPEN_WEEK);
    player.click("Tuesday").types("c").wait(65_000).types(&RING_ANSWERS[1..]).wait(600).key(Key::Ctrl('o'));
    player
        .click("Monday")
        .key(Key::Tab)
        .key(Key::Ctrl('o'))
        .wait(600)
        .click("Thursday")
        .types("cat")
        .key(Key::Ctrl('o'));
    insta::assert_snapshot!("folder", player.styled_screen());
}

#[test]
fn a_broken_puzzle_shows_its_cause_and_stays_in_the_list() {
    let mut player = home_with_week().play(OPEN_WEEK);
    player
        .key(Key::Down)
        .sees("clash.txt, line 3:")
        .keys(&[Key::Down; 2])
        .sees("page.puz: this is a web page");
    player.key(Key::Enter).sees("Cannot").key(Key::Enter).sees("Saturday");
}

#[test]
fn the_end_of_a_puzzle_offers_the_next_unsolved_one_and_goes_round() {
    let mut player = home_with_week().play("crossword solo ~/week/b.txt");
    for next in ["Tuesday", "Monday", "Saturday"] {
        player.types(RING_ANSWERS).wait(600).sees(&format!("Next: {next}")).key(Key::Enter);
        player.sees(&format!("It purrs on {next}"));
    }
    player.types(RING_ANSWERS).wait(600).sees("Nothing unsolved").key(Key::Enter).sees("Open a folder");
}

#[test]
fn a_puzzle_that_has_moved_leads_on_in_its_new_folder() {
    let home = home_with_week();
    home.write("old/c.puz", ring("Monday", Format::Puz));
    let mut player = home.play("crossword solo ~/old/c.puz");
    player.types("c");
    player.restart(OPEN_WEEK).click("Monday").types(&RING_ANSWERS[1..]).sees("Next: Saturday");
}

#[test]
fn a_large_folder_is_listed_before_it_is_read_and_read_where_the_player_looks() {
    let (home, puzzle) = (Home::new(), ring("Monday", Format::Puz));
    std::fs::create_dir(home.path().join("week")).unwrap();
    for number in 0..1000 {
        std::fs::write(home.path().join(format!("week/{number:03}.puz")), &puzzle).unwrap();
    }
    let mut player = home.play_holding_jobs(OPEN_WEEK);
    player.finish_job().sees("999.puz").sees("reading").key(Key::End);
    for _ in 0..4 {
        player.finish_job();
    }
    player.sees("000.puz").misses("001.puz").sees("200 puzzles");
    player.release_jobs().sees("1,000 puzzles").misses("reading");
}

#[test]
fn a_folder_is_reached_from_the_library_by_mouse_and_remembered() {
    let mut player = home_with_week().play("crossword solo");
    player.click("Open a folder").click("week/").wait(600).click("Choose this folder").sees("Saturday");
    player.restart("crossword solo").click("last opened").sees("Saturday");
}

#[test]
fn an_empty_folder_says_so() {
    let home = Home::new();
    home.write("week/notes.txt", "Buy milk");
    home.play(OPEN_WEEK).keys(&[Key::Down, Key::End, Key::Enter]).sees("There are no puzzles");
}

#[test]
fn a_puzzle_whose_file_has_gone_leads_back_to_its_folder() {
    let mut player = home_with_week().play(OPEN_WEEK);
    player.click("Monday").types("c");
    std::fs::remove_file(player.home.path().join("week/c.puz")).unwrap();
    player.key(Key::Ctrl('o')).sees("Saturday");
}

#[test]
fn a_puzzle_with_every_letter_given_is_not_offered_as_unsolved() {
    let home = Home::new();
    let mut grid = formats::read(&ring("Given", Format::Ipuz), None).unwrap().grid;
    for cell in grid.size().positions() {
        grid.square_mut(cell).into_iter().for_each(|square| square.given = square.solution.clone());
    }
    home.write("week/given.ipuz", formats::write_grid(&grid, Format::Ipuz).unwrap().bytes);
    home.play("crossword solo ~/week/given.ipuz").sees("Nothing unsolved");
}
