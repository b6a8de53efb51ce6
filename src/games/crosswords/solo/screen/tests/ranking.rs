//! No best time for a puzzle whose answers may have been seen.

use super::*;
use crate::games::crosswords::model::{Board, Grid};

fn give_up(player: &mut Player) {
    player.key(Key::Ctrl('r')).types("py").wait(600).sees("Given up");
    // This waits for the disk.
    player.records();
}

#[test]
fn a_puzzle_given_up_in_one_window_stays_played_when_another_finishes_more() {
    let home = home_with_ring();
    let mut other = home.play("crossword solo --size 5x5");
    give_up(&mut other);
    give_up(&mut home.play(OPEN_RING));
    give_up(other.key(Key::Enter));
    let mut player = home.play(OPEN_RING);
    player.types("ry").sees("Played before").types(RING_ANSWERS).sees("Not ranked: played before");
}

#[test]
fn a_puzzle_that_reopens_finished_was_played_before_whatever_else_is_forgotten() {
    let home = home_with_ring();
    give_up(&mut home.play(OPEN_RING));
    std::fs::remove_file(home.path().join("data/tui-games/memos/solo-shelf.json")).unwrap();
    home.play(OPEN_RING).types("ry").types(RING_ANSWERS).sees("Not ranked: played before");
}

#[test]
fn a_puzzle_that_is_begun_in_another_window_is_not_ranked() {
    let home = home_with_ring();
    let mut other = home.play(OPEN_RING);
    other.key(Key::Ctrl('r')).types("w").records();
    home.play(OPEN_RING).types(RING_ANSWERS).sees("Not ranked: two attempts");
}

#[test]
fn the_page_of_an_unfinished_puzzle_with_blank_clues_does_not_list_its_answers() {
    let (home, grid) = (Home::new(), Grid::from(&Board::of("3x3", &["Aa H CAT", "Aa V COB"])));
    home.write("blank.puz", formats::write_grid(&grid, Format::Puz).unwrap().bytes);
    home.play("crossword solo ~/blank.puz").key(Key::Ctrl('w')).key(Key::Ctrl('s')).sees("Page saved");
    let page = std::fs::read_to_string(home.path().join("blank.html")).unwrap();
    assert_eq!(["CAT", "COB", "class=\"letter\""].map(|answer| page.contains(answer)), [false; 3]);
}
