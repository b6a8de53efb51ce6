//! No best time for a puzzle whose answers may have been seen.

use super::*;
use crate::arcade::Exclusion;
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
fn a_puzzle_that_is_revealed_in_another_window_is_not_ranked() {
    let home = home_with_ring();
    let mut other = home.play(OPEN_RING);
    other.key(Key::Ctrl('r')).types("w").records();
    home.play(OPEN_RING).types(RING_ANSWERS).sees("Not ranked: played before");
}

#[test]
fn the_page_of_an_unfinished_puzzle_with_blank_clues_does_not_list_its_answers() {
    let (home, grid) = (Home::new(), Grid::from(&Board::of("3x3", &["Aa H CAT", "Aa V COB"])));
    home.write("blank.puz", formats::write_grid(&grid, Format::Puz).unwrap().bytes);
    home.play("crossword solo ~/blank.puz").key(Key::Ctrl('w')).key(Key::Ctrl('s')).sees("Page saved");
    let page = std::fs::read_to_string(home.path().join("blank.html")).unwrap();
    assert_eq!(["CAT", "COB", "class=\"letter\""].map(|answer| page.contains(answer)), [false; 3]);
}

/// A newspaper puzzle that nobody has seen, as `~/new.puz`.
fn home_with_new_puzzle() -> Home {
    let home = Home::new();
    home.print("crossword generate --style mini -o ~/new.puz").unwrap();
    home
}

#[test]
fn ones_own_one_word_board_is_not_ranked_in_any_format() {
    let home = Home::new();
    home.write("own.txt", "1 x 3\nAa H CAT\n\n[clues 1]\nCAT: It purrs\n");
    let mut player = home.play("crossword solo ~/own.txt");
    player.sees("sets no best time").types("cat").sees("Not ranked: home-made board");

    let home = Home::new();
    home.write("own.txt", "1 x 3\nAa H CAT\n\n[clues 1]\nCAT: It purrs\n");
    home.print("crossword convert ~/own.txt ~/own.puz").unwrap();
    home.play("crossword solo ~/own.puz").sees("were shown").types("cat").sees("Not ranked: answers seen");

    let home = Home::new();
    write_puz(&home, "own.puz", "1 x 3\nAa H CAT\n\n[clues 1]\nCAT: It purrs\n");
    home.play("crossword solo ~/own.puz").types("cat").sees("Not ranked: home-made board");
}

#[test]
fn a_board_file_of_any_size_is_not_ranked() {
    let home = Home::new();
    home.write("ring.txt", RING);
    home.play("crossword solo ~/ring.txt").types(RING_ANSWERS).sees("Not ranked: home-made board");
}

#[test]
fn a_puzzle_file_is_ranked_until_a_command_or_the_builder_shows_its_answers() {
    let solved_after = |show: &dyn Fn(&Home)| {
        let home = home_with_new_puzzle();
        show(&home);
        solve(&mut home.play("crossword solo ~/new.puz")).records()[0].exclusion()
    };
    for (command, exclusion) in [
        ("convert ~/new.puz ~/copy.ipuz", None),
        ("convert ~/new.puz ~/page.html --pages puzzle", None),
        ("convert ~/new.puz ~/page.html", Some(Exclusion::AnswersSeen)),
        ("convert ~/new.puz ~/board.txt", Some(Exclusion::AnswersSeen)),
        ("check ~/new.puz", Some(Exclusion::AnswersSeen)),
        ("generate --style mini --seed 5 -o ~/new.puz", Some(Exclusion::AnswersSeen)),
    ] {
        let run = |home: &Home| drop(home.print(&format!("crossword {command}")).unwrap());
        assert_eq!(solved_after(&run), exclusion, "{command}");
    }
    assert_eq!(
        solved_after(&|home| drop(home.play("crossword build ~/new.puz"))),
        Some(Exclusion::AnswersSeen)
    );
}

#[test]
fn the_dailys_notes_name_no_seed_and_its_seed_deals_no_twin() {
    let mut player = Home::new().play("crossword solo --daily");
    player.types("x").key(Key::Ctrl('t')).sees("Made").misses("seed");
    let daily: Session<SoloGame> = player.session();
    let mut twin = Home::new().play(&format!("crossword solo --style mini --seed {}", daily.meta().seed));
    let twin: Session<SoloGame> = twin.types("x").session();
    assert!(!twin.game().attempt.crossword().has_same_answers(daily.game().attempt.crossword()));
}

#[test]
fn a_puzzle_whose_twin_was_revealed_from_its_seed_is_not_ranked() {
    let mut player = Home::new().play("crossword solo");
    let seed = player.key(Key::Enter).types("x").session::<SoloGame>().meta().seed;
    player.app.flush();
    give_up(&mut player.home.play(&format!("crossword solo --style mini --clues hard --seed {seed}")));
    solve(player.key(Key::Home)).sees("Not ranked: two attempts");
}

#[test]
fn the_daily_is_given_up_by_deleting_it_from_the_list() {
    let mut player = Home::new().play("crossword solo --daily");
    player.types("x");
    let mut player = player.restart("crossword solo");
    player.key(Key::End).key(Key::Delete).sees("given up").types("y");
    assert_eq!(player.records()[0].exclusion(), Some(Exclusion::GivenUp));
    let mut player = player.restart("");
    player.types("tl").sees("given up").types("p");
    solve(&mut player).sees("Not ranked: played before").misses("Share");
}
