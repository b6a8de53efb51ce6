//! The end of a puzzle, and opening it again.

use super::*;

fn forget(home: &Home, memo: &str) {
    std::fs::remove_file(home.path().join(format!("data/tui-games/memos/{memo}.json"))).unwrap();
}

#[test]
fn a_finished_puzzle_reopens_as_it_ended_and_is_not_recorded_again() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.key(Key::Ctrl('r')).types("l").wait(4000).types(RING_ANSWERS);
    let mut player = player.restart(OPEN_RING);
    insta::assert_snapshot!("reopened", player.screen());
    player.types("x").key(Key::Tab).key(Key::Ctrl('z')).wait(3000).sees("Solved in 0:04");
    assert_eq!((player.records().len(), player.snapshot().is_none()), (1, true));
}

#[test]
fn solving_again_is_asked_for_and_unranked_and_the_first_time_stands() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types("c").wait(4000).types(&RING_ANSWERS[1..]);
    let mut player = player.restart(OPEN_RING);
    player.click("Solve again").types("y").sees("Played before").types("c");
    let mut player = player.restart(OPEN_RING);
    player.types(&RING_ANSWERS[1..]).sees("Solved in 0:00").sees("Not ranked: played before");
    assert_eq!(player.records()[1].ranking, Ranking::Unranked);
    player.restart(OPEN_RING).sees("Solved in 0:04");
}

#[test]
fn a_record_alone_is_enough_to_reopen_a_puzzle_finished() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types("x").key(Key::Ctrl('k')).types("w").wait(4000).key(Key::Home).types(RING_ANSWERS);
    let Player { app, home, .. } = player;
    app.close();
    ["solo-results", "solo-shelf"].into_iter().for_each(|memo| forget(&home, memo));
    home.play(OPEN_RING).sees("Solved in 0:04").sees("Help used: check").sees("2 of 4 words").sees("   E   ");
}

#[test]
fn the_list_of_finished_puzzles_is_enough_once_the_statistics_are_cleared() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types(RING_ANSWERS);
    let Player { app, home, .. } = player;
    app.close();
    home.services().archive.clear_results().unwrap();
    forget(&home, "solo-results");
    home.play(OPEN_RING).sees("Solved in 0:00").misses("help");
}

#[test]
fn a_grid_without_a_solution_reopens_with_its_letters() {
    let (home, open) = (Home::new(), "crossword solo ~/large.ipuz");
    write_large(&home, 2, None, 1);
    let mut player = home.play(open);
    player.types("ab\nac\nbz").click("Finish").types("y");
    player.restart(open).sees("Filled in").sees("   Z");
}

#[test]
fn a_best_time_takes_a_name_only_if_asked() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types(RING_ANSWERS).wait(600).misses("Name").types("aAda\n").misses("Add name");
    assert_eq!(player.records()[0].seats[0].name.as_ref().unwrap().as_str(), "Ada");
}

#[test]
fn the_sample_of_results_reopens_its_puzzle_finished() {
    let home = Home::new();
    home.write(
        "sea.txt",
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/board-spelled-v1.txt")),
    );
    home.write(
        "data/tui-games/memos/solo-results.json",
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-results-v1.json")),
    );
    home.play("crossword solo ~/sea.txt").sees("Solved in 0:00").sees("No help used");
}
