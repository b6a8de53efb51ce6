//! Newspaper puzzles and the day's three.

use super::*;
use crate::arcade::Mark;
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::seen::note_shown;

#[test]
fn best_times_are_kept_by_style_apart_from_criss_crosses_of_the_size() {
    let mut player = Home::new().play("crossword solo");
    player
        .key(Key::Down)
        .key(Key::Right)
        .key(Key::Down)
        .key(Key::Right)
        .sees("Midi, hard clues")
        .key(Key::Enter);
    solve(&mut player).sees("Your best time for midi").key(Key::Enter).sees("Midi, hard clues");
    let record = &player.records()[0];
    assert_eq!((&*record.table, record.origin), ("midi", Origin::Random));
    player.restart("crossword solo").sees("Midi 9x9").sees("Hard");
}

#[test]
fn the_daily_mini_leads_to_the_midi_which_is_ranked_and_is_no_challenge() {
    let mut player = Home::new().play("crossword solo --daily");
    let today = player.home.services().calendar.today();
    solve(player.sees(&format!("Daily mini {today}"))).misses("Seed").sees("Share").click("Today's midi");
    solve(player.sees(&format!("Daily midi {today}")))
        .sees("Your best time for midi")
        .misses("Share")
        .sees("Today's full");
    let origins: Vec<Origin> = player.records().iter().map(|record| record.origin).collect();
    assert_eq!(origins, [Origin::Daily(today), Origin::BesideDaily(today)]);
    let mut player = player.restart("crossword solo --daily --style midi");
    solve(player.sees("No help used").types("ry")).sees("Not ranked");
}

#[test]
fn the_daily_minis_squares_show_its_blocks_and_the_letters_that_were_put_right() {
    let mut player = Home::new().play("crossword solo --daily");
    let card = solve(&mut player).sees("Streak: 1 day").records().remove(0).scorecard.unwrap();
    let count = |mark| card.rows.iter().flat_map(|row| &row.0).filter(|other| **other == mark).count();
    assert_eq!((card.rows.len(), count(Mark::Yellow), count(Mark::Green) + count(Mark::Black)), (5, 1, 24));
    player.click("Next: Mastermind").sees("Guess");
}

#[test]
fn the_library_shows_how_far_todays_puzzles_are_and_goes_on_with_them() {
    let mut player = Home::new().play("crossword solo --daily");
    player.types("qq");
    let mut player = player.restart("crossword solo --daily --style midi");
    player.types("zz");
    let mut player = player.restart("crossword solo");
    player
        .keys(&[Key::Down; 3])
        .sees("Daily mini 2026-03-14: ")
        .key(Key::Left)
        .sees("A larger puzzle of the day");
    player.key(Key::Left).sees("Daily midi 2026-03-14: ").key(Key::Enter);
    assert!(saved_json(&player).contains("=Z"));
}

#[test]
fn a_daily_whose_answers_were_written_out_is_not_ranked() {
    let home = Home::new();
    let mut services = home.services();
    note_shown(
        &NewspaperSpec::daily(Style::Midi, services.calendar.today()).generate(Seed(0)),
        &mut *services.archive,
    );
    drop(services);
    solve(&mut home.play("crossword solo --daily --style midi")).sees("Not ranked: answers seen");
}

#[test]
fn a_finished_puzzle_reopens_as_it_was_even_if_its_seed_now_deals_another() {
    let mut player = Home::new().play("crossword solo --style mini --seed 123456");
    solve(&mut player).records();
    let home = player.restart("").home;
    let memo = home.path().join("data/tui-games/memos/solo-shelf.json");
    let stored = std::fs::read_to_string(&memo).unwrap();
    assert!(stored.contains("123456"));
    std::fs::write(memo, stored.replace("123456", "7")).unwrap();
    home.play("crossword solo").key(Key::End).key(Key::Enter).sees("No help used");
}

#[test]
fn an_earlier_daily_is_seen_with_whichever_clues_it_is_written() {
    let home = Home::new();
    home.print("crossword generate --style mini --date 2026-03-13 --clues hard -o ~/hard.puz").unwrap();
    solve(&mut home.play("crossword solo ~/hard.puz")).sees("Not ranked: answers seen");
}

#[test]
fn the_notes_give_the_seed_away_only_at_the_end() {
    for command in ["crossword solo --style mini", "crossword solo --size 5x5"] {
        let mut player = Home::new().play(command);
        player.key(Key::Ctrl('t')).sees("Made").misses("seed").key(Key::Esc);
        player.key(Key::Ctrl('r')).types("py").wait(600).key(Key::Ctrl('t')).sees("from seed");
    }
}

#[test]
fn a_click_on_todays_puzzle_starts_it() {
    Home::new().play("crossword solo").click("Today's puzzle").sees("Across");
}

#[test]
fn the_samples_of_a_saved_and_a_finished_puzzle_open_as_they_were() {
    let home = Home::new();
    let save = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-newspaper-v2.json"));
    let shelf = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-shelf-v1.json"));
    home.write("data/tui-games/saves/00000000000000c1.json", save);
    home.write("data/tui-games/memos/solo-shelf.json", shelf);
    let mut player = home.play("crossword solo");
    player.click("Daily midi 2026-12-31").sees("Acorn's tree");
    player.key(Key::Ctrl('o')).key(Key::End).key(Key::Enter).sees("Given up").sees("Calf's place");
}
