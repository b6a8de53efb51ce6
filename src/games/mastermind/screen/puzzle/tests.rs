use insta::assert_snapshot;
use serde_json::json;

use crate::arcade::Outcome;
use crate::games::mastermind::Mastermind;
use crate::games::mastermind::rules::{Level, PegSet, PuzzleRound};
use crate::games::{self, Game};
use crate::testing::{Home, Player};
use crate::ui::Key;
use crate::ui::theme::{Capabilities, Depth};

/// Its code is `GOR`.
const FIRST: &str = "mastermind --mode puzzle --level 1";
const A_MOMENT: u64 = 2000;
const HINT: Key = Key::Ctrl('t');

/// A peg is placed and taken out, as an untouched puzzle has no save to read.
fn answer(player: &mut Player) -> String {
    let session = player.types("1").key(Key::Backspace).session::<PuzzleRound>();
    PegSet::Classic.spell(session.game().puzzle().code())
}

fn solve(player: &mut Player) -> &mut Player {
    let code = answer(player);
    player.types(&code).types("\n").wait(A_MOMENT)
}

fn progress(player: &mut Player) -> Option<String> {
    player.app.flush();
    Mastermind.progress(&*player.home.services().archive)
}

#[test]
fn a_puzzle_from_its_clues_to_the_choice_of_the_next() {
    let mut home = Home::new();
    home.capabilities = Capabilities { depth: Depth::Sixteen, ..home.capabilities };
    let mut player = home.play(FIRST);
    assert_snapshot!("start", player.styled_screen());
    assert_snapshot!("hinted", player.keys(&[HINT; 3]).styled_screen());
    assert_snapshot!("solved", player.types("GOR\n").wait(A_MOMENT).styled_screen());
    assert_snapshot!("levels", player.click(" Levels ").styled_screen());
}

#[test]
fn a_solved_level_leads_to_the_next_and_shows_on_the_home_card() {
    let mut player = Player::new("mastermind --mode puzzle");
    assert_eq!(progress(&mut player), None);
    player.types("GOR\n").wait(A_MOMENT).sees("You win").sees("Next: level 2").misses("Retry");
    player.types("y").sees("Level 2").key(HINT).sees("★★☆");
    solve(&mut player).sees("With 1 hint").misses("Not ranked");
    assert_eq!(progress(&mut player).unwrap(), "Puzzles 2/60, 5 ★");
    player.restart("mastermind --mode puzzle").sees("Level 3");
}

#[test]
fn after_the_last_level_come_random_puzzles() {
    let mut player = Player::new("mastermind --level 60");
    solve(&mut player).sees("Next: a random puzzle").types("y").sees("Puzzle, Expert");
}

#[test]
fn three_slips_lose_and_the_level_comes_back_in_disguise() {
    let mut player = Player::new(FIRST);
    player.types("OGR\n").sees("That does not fit clue 2:").sees("PGY would earn +").sees("Try 2 of 3");
    player.types("OGR\n").sees("Row 4 has that guess already").types("\nRGB\n").wait(A_MOMENT);
    player.sees("You lose").sees("The code was GOR").types("y").sees("Level 1");
    assert_ne!(answer(&mut player), "GOR");
    assert_eq!(progress(solve(&mut player)).unwrap(), "Puzzles 1/60, 3 ★");
}

#[test]
fn giving_up_or_deleting_a_level_disguises_it_too() {
    let mut player = Player::new(FIRST);
    player.key(Key::Ctrl('n')).types("y").sees("The code was GOR");
    assert_ne!(answer(&mut player.restart(FIRST)), "GOR");

    let mut player = Player::new(FIRST);
    let id = player.key(HINT).snapshot().unwrap().info.id;
    let mut player = player.restart("");
    let mut archive = player.home.services().archive;
    games::delete(&Mastermind, id, &mut *archive);
    archive.flush();
    assert_eq!(player.records()[0].outcome, Outcome::Lost);
    assert_ne!(answer(&mut player.restart(FIRST)), "GOR");
}

#[test]
fn an_answer_read_in_another_window_earns_no_stars() {
    let home = Home::new();
    let (mut other, mut player) = (home.play(FIRST), home.play(FIRST));
    other.key(Key::Ctrl('n')).types("y").sees("The code was GOR").app.flush();
    player.types("GOR\n").sees("No stars are kept");
    assert_eq!(progress(&mut player), None);
}

#[test]
fn a_retry_can_win_more_stars() {
    let mut player = Player::new(FIRST);
    player.types("RGB\nGOR\n").wait(A_MOMENT).sees("With 1 slip").types("r");
    assert_ne!(answer(&mut player), "GOR");
    assert_eq!(progress(solve(&mut player)).unwrap(), "Puzzles 1/60, 3 ★");
}

#[test]
fn a_puzzle_is_recorded_and_leaves_the_ordinary_games_statistics_alone() {
    let mut player = Player::new(FIRST);
    let record = player.key(HINT).types("GOR\n").records().remove(0);
    assert_eq!((&*record.mode, &*record.table, record.score), ("puzzle", "Level 1", 2));
    assert_eq!(
        (json!(record.figures), &record.help[..]),
        (json!({"hints": 1, "tries": 1}), &["hint".to_owned()][..])
    );
    let mut player = player.restart("mastermind");
    player.sees("You 0-0").sees("Lifetime: 0 won, 0 lost");
    assert_eq!(player.home.services().archive.summary().game("mastermind"), None);
}

#[test]
fn a_puzzle_is_resumed_by_its_level_or_as_the_newest_game() {
    let mut player = Player::new("mastermind --level 12");
    let screen = player.types("RGBY\nP").key(Key::Ctrl('k')).key(Key::Ctrl('x')).types("B\n").screen();
    for command in ["mastermind", "mastermind --mode puzzle", "mastermind --level 12"] {
        player = player.restart(command);
        assert_eq!(player.screen(), screen, "{command}");
    }
}

#[test]
fn the_save_of_version_1_and_the_stars_still_load() {
    let home = Home::new();
    home.write(
        "data/tui-games/saves/98362abc60f67d97.json",
        include_str!("../../../../../tests/samples/mastermind/puzzle-v1.json"),
    );
    home.write(
        "data/tui-games/memos/mastermind-stars.json",
        include_str!("../../../../../tests/samples/mastermind/stars-v1.json"),
    );
    let mut player = home.play("mastermind");
    player
        .sees("Level 2")
        .sees("Try 2 of 3")
        .sees("[Y]")
        .sees("Notes")
        .types("BG\n")
        .sees("With 1 slip and 1 hint");
    assert_eq!(progress(&mut player).unwrap(), "Puzzles 2/60, 4 ★");
}

#[test]
fn a_seed_deals_a_random_puzzle_that_can_be_replayed() {
    let command = "mastermind --mode puzzle --difficulty hard --seed 5";
    let mut player = Player::new(command);
    let code = answer(player.sees("Puzzle, Hard"));
    assert_eq!(answer(&mut Player::new(command)), code);
    assert_eq!(answer(solve(&mut player).sees("Seed 5").types("r")), code);
    assert_eq!(progress(&mut player), None);
}

#[test]
fn a_level_or_a_random_puzzle_is_chosen_by_keys_or_by_a_click() {
    let mut player = Player::new(FIRST);
    let levels = |player: &mut Player| _ = player.wait(A_MOMENT).key(Key::Ctrl('l')).sees("0 of 60 solved");
    levels(&mut player);
    player
        .keys(&[Key::Left, Key::Up, Key::Down, Key::Right])
        .sees("Level 14: 4 pegs")
        .key(Key::Enter)
        .sees("Try 1");
    levels(&mut player);
    player.keys(&[Key::Down; 6]).key(Key::Right).key(Key::Enter).sees("Puzzle, Normal");
    levels(&mut player);
    player.click("37").sees("Puzzle, Level 37");
    levels(&mut player);
    player.click("Random Expert").sees("Puzzle, Expert");
}

#[test]
fn every_hint_of_the_hardest_levels_fits_the_smallest_window() {
    for level in Level::all().skip(48) {
        let mut player = Player::new(&format!("mastermind --level {}", level.number()));
        while !player.shows("Your notes have it all") {
            player.key(HINT).misses("…").sees(" Guess ");
        }
    }
}
