//! Building a newspaper grid as a user does.

use std::fs;

use crate::games::crosswords::builder::draft::Draft;
use crate::games::crosswords::builder::newspaper::NewspaperProject;
use crate::games::crosswords::builder::newspaper::rules::NewspaperDraft;
use crate::games::crosswords::formats;
use crate::games::crosswords::model::Pattern;
use crate::testing::{Home, Player};
use crate::ui::{Button, Key, MouseKind};

/// It has two fills of a 3x3 grid, and their mirror images.
const WORDS: &str = "BAT;60\nARE;50\nDEN;50\nBAD;50\nARK;50\nTEN;50\nORE;50\nBOW;55\nWED;50\nTED;50\nSOW;40\nSAT;40\nZOO;90\n";

fn small_home() -> Home {
    let home = Home::new();
    home.write("words.txt", WORDS);
    home
}

fn small() -> Player {
    small_home().play("crossword build --style mini --size 3x3 --words ~/words.txt --seed 1")
}

fn draft(player: &Player) -> NewspaperDraft {
    player.snapshot().unwrap().state::<NewspaperProject>(NewspaperDraft::SAVE).unwrap().draft
}

fn rows(player: &Player) -> String {
    draft(player).pattern().to_string().trim().replace('\n', " ")
}

#[test]
fn letters_and_blocks_are_typed_cell_by_cell_and_breaches_are_counted_as_they_come() {
    let mut player = Home::new().play("crossword build --style mini");
    player.sees("10 words").sees("Keeps the rules").types("#stop").key(Key::Backspace).types(" x");
    assert_eq!(rows(&player), "#STOX ..... ..... ..... ....#");
    player.sees("2 blocks").types("=#").sees("No pairs").sees("breaches");
    player.sees("The block at row 2, column 5").types(" ").key(Key::Ctrl('z')).sees("Keeps the rules");
    let cell = player.find("T  ");
    player.mouse(MouseKind::Press(Button::Right), cell);
    assert_eq!(rows(&player), "#S#OX ..... ..... ..... ....#");
}

#[test]
fn the_words_on_offer_are_those_that_leave_the_grid_fillable_best_first() {
    let mut player = small();
    player.sees("Can be filled").misses("ZOO");
    insta::assert_snapshot!(player.key(Key::Tab).screen());
    player.key(Key::Enter);
    assert_eq!(rows(&player), "BAT ... ...");
    player.key(Key::PageDown).click("✓ ORE");
    assert_eq!(rows(&player), "BAT ORE ...");
}

#[test]
fn a_slot_that_cannot_be_filled_is_marked_and_a_fill_goes_there() {
    let mut player = small();
    player.key(Key::Down).types("q").sees("✗ Nothing fits 4 across");
    assert_eq!(player.screen().matches('✗').count(), 1 + 5);
    player.key(Key::Down).key(Key::Ctrl('f')).sees("Nothing fits 4 across. Erase").sees("4 across  Q??");
}

#[test]
fn fill_keeps_what_is_typed_and_refill_only_what_is_locked() {
    let mut player = small();
    player.types("sat").key(Key::Ctrl('o')).sees("Locked SAT").types("x").sees("SAT is locked");
    player.key(Key::Down).types("x").key(Key::Ctrl('r')).sees("Filled.");
    assert_eq!(rows(&player), "SAT ORE WED");
}

#[test]
fn a_fill_shows_its_progress_and_can_be_cancelled() {
    let mut player = small();
    player
        .types("b")
        .hold_jobs()
        .key(Key::Ctrl('f'))
        .sees("Filling the grid")
        .sees("0%")
        .key(Key::Esc)
        .release_jobs();
    assert_eq!(rows(&player), "B.. ... ...");
}

#[test]
fn a_banned_word_is_erased_and_stays_out_until_it_is_allowed_again() {
    let mut player = small();
    player
        .types("bat")
        .key(Key::Ctrl('u'))
        .sees("BAT")
        .key(Key::Enter)
        .sees("1 word banned")
        .misses("BAT")
        .sees("SAT");
    player.key(Key::Ctrl('u')).key(Key::Ctrl('u')).key(Key::Enter).sees("BAT");
    player.types("+").types("45").key(Key::Enter).misses("SAT").sees("BAT");
}

#[test]
fn words_are_found_by_pattern_and_written_at_the_cursor() {
    let mut player = small();
    player.key(Key::Ctrl('w')).types("?e*").sees("TEN").sees("WED").misses("ZOO").key(Key::Enter);
    insta::assert_snapshot!(player.screen());
    player.key(Key::Enter);
    assert_eq!(rows(&player), "DEN ... ...");
    player.types("/").types("toolong").key(Key::Enter).sees("TOOLONG has 7 letters, and 1 across has 3.");
}

#[test]
fn a_themed_full_is_built_clued_and_exported_through_the_screens() {
    let mut player = Home::new().play("");
    player.click("Crosswords").wait(500).click("Build a newspaper grid").wait(500);
    player.sees("Needs blocks").key(Key::Ctrl('f')).sees("So open a grid cannot be filled");
    player.keys(&[Key::Down, Key::Down]).types("snowmanbuns#").key(Key::Ctrl('o')).sees("Locked SNOWMANBUNS");
    player
        .key(Key::Ctrl('s'))
        .sees("is kept as a draft")
        .key(Key::Ctrl('b'))
        .sees("Placed the blocks")
        .sees("Keeps the rules");
    player
        .key(Key::Ctrl('f'))
        .sees("clues to write")
        .key(Key::Ctrl('k'))
        .types("h")
        .sees("found none for 1 word");
    player
        .key(Key::Ctrl('k'))
        .types("o")
        .sees("SNOWMANBUNS")
        .types("Frosty's hairdos?")
        .key(Key::Enter)
        .sees("Filled and clued");
    player.key(Key::Ctrl('t')).types("Cold snap\nThe class\nIt is winter.\n");
    let built = draft(&player).board().clone();
    player.key(Key::Ctrl('e')).types("p").key(Key::Enter).sees("Exported to");
    let path = player.home.services().archive.boards_folder().join("cold-snap.puz");
    let read = formats::open(&path).unwrap().board().unwrap();
    assert!(
        Pattern::from(&read).breaches().is_empty()
            && read.about == built.about
            && read.about.notes == "It is winter."
    );
    assert!(built.words().iter().all(|word| word.clue.is_some() && read.words().contains(word)));
}

#[test]
fn the_lexicon_offers_its_clues_for_a_word() {
    let mut player = Home::new().play("crossword build --style mini");
    let clue = crate::games::crosswords::lexicon::list().clue(&"otter".parse().unwrap()).unwrap().to_owned();
    player.types("otter").key(Key::Enter).sees("Clue for 1 across, OTTER").sees("hard").click(&clue);
    assert_eq!(draft(&player).board().words()[0].clue.as_deref(), Some(&*clue));
}

#[test]
fn a_dense_puzzle_and_a_pattern_open_as_newspaper_grids_and_only_a_board_file_is_written_back() {
    let home = Home::new();
    home.write("pattern.txt", "#..\n...\n..#\n");
    for name in ["mini.puz", "mini.txt"] {
        home.print(&format!("crossword generate --style mini --seed 1 -o ~/{name}")).unwrap();
    }
    let (path, mut player) = (home.path().join("mini.txt"), home.play("crossword build ~/pattern.txt"));
    let before = fs::read_to_string(&path).unwrap();
    player.sees("Grid 3x3").sees("4 breaches");
    let mut player = player.restart("crossword build ~/mini.puz");
    player.sees("Filled and clued").key(Key::Ctrl('s')).sees("Save the board");
    let mut player = player.restart("crossword build ~/mini.txt");
    player
        .sees("✓ Saved")
        .key(Key::Enter)
        .key(Key::Ctrl('u'))
        .types("Mine")
        .key(Key::Enter)
        .key(Key::Ctrl('s'))
        .sees("Saved to");
    let after = fs::read_to_string(&path).unwrap();
    assert_eq!(before.lines().zip(after.lines()).filter(|(one, other)| one != other).count(), 1);
    assert!(after.contains(": Mine\n"));
}

#[test]
fn a_draft_comes_back_with_its_locks_and_bans() {
    let mut player = small();
    player
        .types("bat")
        .key(Key::Ctrl('o'))
        .key(Key::Ctrl('u'))
        .key(Key::Ctrl('u'))
        .types("ark")
        .key(Key::Enter);
    let mut player = player.restart("crossword build");
    player.sees("left unsaved").sees("BAT (3) • locked");
    assert_eq!(draft(&player).banned(), ["ARK".parse().unwrap()]);
}

#[test]
fn a_vowel_sign_joins_the_letter_before_it() {
    let mut player = small();
    player.types("किताब");
    assert_eq!(rows(&player), "किताब ... ...");
}

#[test]
fn a_wide_window_lists_the_entries() {
    let mut player = small();
    player
        .types("bat")
        .key(Key::Ctrl('o'))
        .key(Key::Enter)
        .types("Night flier")
        .key(Key::Enter)
        .resize(140, 30);
    insta::assert_snapshot!(player.click("4A").screen());
}

#[test]
fn locks_outlast_saving_and_a_refill_asks_before_it_drops_clues() {
    let home = small_home();
    let mut player = home.play("crossword build ~/mine.txt --style mini --size 3x3 --words ~/words.txt");
    player.types("sat").key(Key::Ctrl('o')).key(Key::Ctrl('f')).key(Key::Ctrl('s')).sees("✓ Saved");
    let mut player = player.restart("crossword build ~/mine.txt");
    player.sees("SAT (3) • locked").sees("✓ Saved").key(Key::PageDown).types("\nMined rock\n");
    player.key(Key::Ctrl('r')).sees("have clues. Go on?").types("n").sees("Mined rock");
}

#[test]
fn new_blocks_ask_before_they_replace_ones_that_were_placed_by_hand() {
    let mut player = Home::new().play("");
    player
        .click("Crosswords")
        .wait(500)
        .click("Build a board")
        .wait(500)
        .key(Key::End)
        .key(Key::Enter)
        .types("m");
    player
        .types("#")
        .key(Key::Ctrl('b'))
        .sees("Only the locked words stay")
        .types("y")
        .sees("Placed the blocks");
    player.key(Key::Ctrl('b')).sees("Placed the blocks");
}

#[test]
fn a_draft_of_a_pattern_is_found_again_until_the_pattern_changes() {
    let home = Home::new();
    home.write("pattern.txt", "...\n...\n...\n");
    let mut player = home.play("crossword build ~/pattern.txt");
    player.types("cat");
    let mut player = player.restart("crossword build ~/pattern.txt");
    player.sees("CAT").home.write("pattern.txt", "D..\n...\n...\n");
    player.restart("crossword build ~/pattern.txt").sees("D??");
}

#[test]
fn a_version_1_draft_keeps_loading() {
    let home = Home::new();
    let sample = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/builder-grid-v1.json"));
    home.write("data/tui-games/saves/00000000000000b2.json", sample);
    let mut player = home.play("crossword build");
    player.sees("Builder · Pets").sees("OTTER (5) • locked").sees("River acrobat");
    assert_eq!(rows(&player), "OTTER ..... ..... ..... .....");
    assert_eq!((draft(&player).banned(), draft(&player).min_score.0), (&["ERA".parse().unwrap()][..], 40));
}
