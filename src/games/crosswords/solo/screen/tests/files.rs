//! Puzzles in other scripts, with styled clues and with answers of several words.

use std::time::{Duration, UNIX_EPOCH};

use ratatui::style::Modifier;

use super::*;
use crate::arcade::Save;

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn play_case(home: &Home, name: &str) -> Player {
    home.write(name, case(name));
    home.play(&format!("crossword solo ~/{name}"))
}

#[test]
fn typing_a_hindi_word_fills_a_cell_with_each_syllable() {
    let mut player = play_case(&Home::new(), "hindi-cells.ipuz");
    player.types("किताब").misses("Rebus");
    let session = player.session::<SoloGame>();
    assert_eq!(
        [0, 1, 2].map(|column| session.game().attempt.entry((0, column).into()).text()),
        ["कि", "ता", "ब"]
    );
    player.types("\nतार").misses("Solved").types("ा").sees("Solved in");
}

#[test]
fn italic_clues_stand_out_with_or_without_italics() {
    let player = play_case(&Home::new(), "italic-clues.ipuz");
    let is_italic = |text| player.buffer()[player.find(text)].modifier.contains(Modifier::ITALIC);
    assert_eq!(
        ["1A Pet that", "1D Milk giver", "purrs", "giver", "Small"].map(is_italic),
        [true, true, true, true, false]
    );
    for capabilities in [
        Capabilities { depth: Depth::LinuxConsole, ..Capabilities::FULL },
        Capabilities { unicode: false, ..Capabilities::FULL },
    ] {
        let mut home = Home::new();
        home.capabilities = capabilities;
        play_case(&home, "italic-clues.ipuz")
            .sees("1A /Pet that purrs/")
            .sees("1 /Milk giver/")
            .sees("2 Small");
    }
}

#[test]
fn a_hebrew_puzzle_runs_from_the_right_and_so_do_its_arrows() {
    let home = Home::new();
    home.write("he.txt", "3 x 4\nAa H שלום\nAa V שמש\n\n[clues 1]\nשלום: Peace\nשמש: Sun\n");
    let mut player = home.play("crossword solo ~/he.txt");
    player.types("ש").key(Key::Left).types("ו").sees("_ ו _ ש (4)");
    insta::assert_snapshot!("from_the_right", player.screen());
    player.keys(&[Key::Right; 2]).types("לומ\nשמש").sees("Solved in");
}

#[test]
fn a_save_is_found_although_an_earlier_release_read_the_clues_differently() {
    for name in ["html-clues.puz", "enumeration.ipuz", "lettered-superscript.ipuz"] {
        let (home, (stem, _)) = (Home::new(), name.split_once('.').unwrap());
        let json = case(&format!("earlier-saves/{stem}.json"));
        let save: Save = serde_json::from_slice(&json).unwrap();
        home.write(&format!("data/tui-games/saves/{}.json", save.info.id), json);
        let mut player = play_case(&home, name);
        assert_eq!(player.snapshot().unwrap().info.id, save.info.id);
        player.key(Key::Ctrl('r')).types("py");
        player.restart(&format!("crossword solo ~/{name}")).sees("Given up").misses("<i>");
    }
}

#[test]
fn a_clue_shows_its_formatting_and_its_lengths_break_the_word() {
    play_case(&Home::new(), "html-clues.puz").sees("Garfield, for one").sees("10⁴ litres & more").sees("H₂O");
    play_case(&Home::new(), "enumeration.ipuz").types("c").sees("C / _ _ (1,2)").sees("┇");
}

/// The ring, begun and then opened again with a clue that reads differently, in a file changed this much later.
fn reopened_with_another_clue(seconds_later: i64) -> Player {
    let mut player = home_with_ring().play(OPEN_RING);
    write_puz(&player.types("z").home, "ring.puz", &RING.replace("purrs", "mews"));
    let file = std::fs::File::options().write(true).open(player.home.path().join("ring.puz")).unwrap();
    let changed = player.home.calendar.now().as_second() + seconds_later;
    file.set_modified(UNIX_EPOCH + Duration::from_secs(changed as u64)).unwrap();
    player.restart(OPEN_RING)
}

#[test]
fn a_save_is_found_by_its_file_unless_that_has_changed_since() {
    assert_eq!([-60, 60].map(|later| reopened_with_another_clue(later).shows("Z _ _")), [true, false]);
}

#[test]
fn a_save_that_was_found_by_its_file_reopens_finished() {
    let mut player = reopened_with_another_clue(-60);
    player.key(Key::Ctrl('r')).types("py");
    player.restart(OPEN_RING).sees("Given up");
}

#[test]
fn spellings_tell_whether_a_board_is_turkish() {
    let home = Home::new();
    for (list, typed) in [("İzmir: Port\nkiwi: Bird\n", "I"), ("Kız: Girl\nzaman: Time\n", "İ")] {
        home.write("list.txt", list);
        let board =
            home.print("crossword generate --words ~/list.txt --size 6x6 --seed 1 --force -o ~/b.txt");
        board.unwrap();
        let session = home.play("crossword solo ~/b.txt").types("i").key(Key::Home).session::<SoloGame>();
        let attempt = &session.game().attempt;
        assert_eq!(attempt.entry(attempt.cell()).text(), typed, "{list}");
    }
}
