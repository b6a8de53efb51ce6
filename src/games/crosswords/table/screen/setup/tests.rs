use serde_json::json;

use super::*;
use crate::arcade::{Difficulty, Name};
use crate::games::crosswords::model::Size;
use crate::games::crosswords::table::rules::{LetterMode, TablePlayer};
use crate::games::crosswords::table::screen::tests::{game, more, options};
use crate::testing::{Home, Player};

/// Selects a row by its label, and steps its value.
fn step<'a>(player: &'a mut Player, label: &str, steps: usize) -> &'a mut Player {
    player.wait(500).click(&format!(" {label}  ")).keys(&vec![Key::Right; steps])
}

#[test]
fn each_of_the_three_choices_deals_a_fresh_board_against_the_computer() {
    for (label, side, hides_letters) in
        [("Classic", 12, false), ("Quick", 7, false), ("Clue battle", 9, true)]
    {
        let mut player = Player::new("crossword");
        let first = game(player.misses("Board from").click(label).sees("Your turn"));
        assert_eq!((first.board().size(), first.hides_letters()), (Size::square(side), hides_letters));
        assert_eq!(first.players(), [TablePlayer::Person(None), TablePlayer::Computer(Difficulty::Normal)]);
        let again = game(player.types("4y").wait(600).types("y").sees("Your turn"));
        assert_eq!((again.setup(), again.board().size()), (first.setup(), first.board().size()));
        assert_ne!(again.board(), first.board());
    }
}

#[test]
fn a_choice_takes_the_difficulty_from_the_settings_and_the_name_from_more() {
    let home = Home::with_config("[crosswords]\ndifficulty = \"easy\"\n");
    let mut player = more(&home);
    step(&mut player, "Seat 1", 0).types("\nAda\n").key(Key::Esc).sees("Clue battle");
    let game = game(player.key(Key::Enter));
    assert_eq!(
        game.players(),
        [TablePlayer::Person(Name::new("Ada")), TablePlayer::Computer(Difficulty::Easy)]
    );
    assert_eq!(game.board().size(), Size::square(9));
}

#[test]
fn the_preview_of_a_clue_battle_shows_only_the_shape() {
    let shows_letters = |player: &Player| {
        let screen = player.screen();
        let mut preview = screen.lines().skip(2).take(15).flat_map(|line| line.chars().skip(45));
        preview.any(|shown| shown.is_alphabetic())
    };
    let mut player = Player::new("crossword");
    assert!(shows_letters(&player));
    assert!(!shows_letters(player.keys(&[Key::Down; 2]).sees("9x9")));
}

#[test]
fn a_choice_keeps_its_board_until_another_is_asked_for() {
    let mut player = Player::new("crossword");
    let quick = player.key(Key::Down).screen();
    assert_eq!(player.keys(&[Key::Down, Key::Up]).screen(), quick);
    assert_ne!(player.types("g").screen(), quick);
}

#[test]
fn how_to_play_follows_the_choice_and_tells_of_the_third_turn_in_the_smallest_window() {
    let mut player = Player::new("crossword --seed 1").restart("crossword");
    player.sees("matching tiles").sees("third you must insert").keys(&[Key::Down; 2]);
    player.misses("matching tiles").sees("A wrong tile costs the play").sees("third you must try a tile");
}

#[test]
fn more_says_when_one_must_insert_and_why_its_preview_has_no_letters() {
    let mut player = more(&Home::new());
    player.sees("Playable cells").sees("Every 3rd turn").sees("Letters show once you start");
    step(&mut player, "Must insert", 1).sees("Every play");
    step(&mut player, "Letters", 1).misses("Letters show once you start");
}

#[test]
fn moving_on_to_another_choice_calls_off_a_game_that_waits_for_its_board() {
    let mut player = Player::new("crossword");
    player.hold_jobs().keys(&[Key::Down, Key::Enter, Key::Down]).release_jobs().sees("9x9");
    assert!(player.snapshot().is_none());
}

#[test]
fn enter_on_the_defaults_starts_a_game_against_one_computer() {
    let mut player = more(&Home::new());
    player.sees("23 (default)").sees("Hand (max 37)").key(Key::Enter).sees("Your turn");
    let computer = TablePlayer::Computer(Difficulty::Normal);
    assert_eq!(game(&player).setup().players, [TablePlayer::Person(None), computer]);
}

#[test]
fn every_choice_reaches_the_game_and_is_remembered() {
    let mut player = more(&Home::new());
    step(&mut player, "Players", 1);
    step(&mut player, "Seat 1", 0).types("\nAda?\n");
    step(&mut player, "Difficulty", 1).sees("Grand tour");
    step(&mut player, "Board", 1).sees("Concert");
    step(&mut player, "Hand (max 35)", 0)
        .types("\n36\n")
        .sees("from 1 to 35")
        .key(Key::Ctrl('u'))
        .types("7\n");
    for label in ["Letters", "Playable cells", "Must insert"] {
        step(&mut player, label, 1);
    }
    let first = game(player.key(Key::Enter));
    let players = [
        TablePlayer::Person(Name::new("Ada?")),
        TablePlayer::Computer(Difficulty::Hard),
        TablePlayer::Person(None),
    ];
    let setup = TableSetup {
        players: players.into(),
        hand: Some(7),
        mode: LetterMode::HiddenLetters,
        must_insert: true,
    };
    assert_eq!((first.setup(), options(&player).show_playable), (&setup, true));
    let second = game(player.restart("crossword").click("More").sees("7 (default 22)").key(Key::Enter));
    assert_eq!((second.setup(), second.board()), (&setup, first.board()));
}

#[test]
fn a_board_comes_from_the_builders_folder_or_from_any_file() {
    let home = Home::new();
    home.write("animals.txt", "5 x 7\nAb H TIGER\nAd V GOAT\n");
    crate::disk::replace(&home.services().archive.boards_folder().join("mine.txt"), b"1 x 3\nAa H CAT\n")
        .unwrap();
    let mut player = more(&home);
    step(&mut player, "Board from", 1).sees("mine.txt").sees("1x3 · 1 word · 3 tiles");
    step(&mut player, "Players", 1)
        .sees("The board is too small")
        .key(Key::Enter)
        .sees("Cannot start")
        .key(Key::Esc);
    step(&mut player, "Board from", 1).click("Choose a file");
    player.types(&format!("{}\n", home.path().join("animals.txt").display())).sees("5x7 · 2 words");
    assert_eq!(game(player.types("s")).board().size(), Size::new(5, 7));
}

#[test]
fn a_board_is_generated_from_a_pack_or_a_list_at_a_chosen_size() {
    let home = Home::new();
    home.write("words.txt", "tiger\ngoat\n");
    let mut player = more(&home);
    step(&mut player, "Board from", 3).sees("12x12 · ");
    step(&mut player, "Size", 0).types("\n30x7\n").sees("from 1 to 26").key(Key::Ctrl('u')).types("6x7\n");
    assert_eq!(game(player.types("gs")).board().size(), Size::new(6, 7));
    step(player.key(Key::Ctrl('n')).click("More"), "Board from", 1).sees("No board").click("Choose a list");
    player.types(&format!("{}\n", home.path().join("words.txt").display())).sees("6x7 · 2 words");
    step(&mut player, "Letters", 1).sees("Hidden letters needs a clue");
}

#[test]
fn a_picker_opens_where_any_screen_last_found_its_kind_of_file() {
    let home = Home::new();
    for (memo, folder, file) in
        [("solo-folder", "puzzles", "monday.puz"), ("list-folder", "lists", "pets.md")]
    {
        home.write(&format!("{folder}/{file}"), "");
        home.services().archive.set_memo(memo, json!(home.path().join(folder)));
    }
    let mut player = more(&home);
    step(&mut player, "Board from", 2).click("Choose a file").sees("monday.puz").key(Key::Esc);
    step(&mut player, "Board from", 2).click("Choose a list").sees("pets.md");
}

#[test]
fn a_remembered_file_that_has_gone_is_reported() {
    let home = Home::new();
    let memo = json!({"source": "any-file", "file": home.path().join("gone.txt"), "players": 9, "hand": 0});
    home.services().archive.set_memo("table-setup", memo);
    more(&home).sees("gone.txt:").sees("Seat 4").key(Key::Enter).sees("Cannot start");
}

#[test]
fn a_game_without_a_play_is_deleted_after_a_question_and_not_recorded() {
    let mut player = Player::new("crossword --seed 1").restart("crossword");
    player.sees("High tide (table)  ").keys(&[Key::End, Key::Delete, Key::Enter]).sees("0 of 31 words");
    player.key(Key::Delete).types("y").misses("Continue");
    assert!(player.records().is_empty());
}

#[test]
fn the_memo_is_read_and_written_with_the_same_keys() {
    let seat = |computer, name| json!({"computer": computer, "name": name});
    let memo = json!({
        "source": "word-pack", "built_in": "picnic", "saved": null, "file": "/a/b.puz", "pack": "food",
        "list": "/a/c.txt", "size": Size::new(6, 7), "players": 3, "hand": 2, "mode": LetterMode::HiddenLetters,
        "seats": [seat(false, Some("Ada")), seat(true, None), seat(false, None), seat(true, Some("Bo"))],
        "show_playable": false, "must_insert": true,
    });
    let home = Home::new();
    home.services().archive.set_memo("table-setup", memo.clone());
    let mut player = more(&home);
    player.sees("Food").sees("6x7 · ").sees("Ada").key(Key::Enter).sees("Ada's turn").app.flush();
    assert_eq!(home.services().archive.memo("table-setup"), Some(memo));
}

#[test]
fn a_game_that_is_asked_for_early_starts_when_its_board_comes() {
    let mut player = more(&Home::new());
    step(player.hold_jobs(), "Board from", 3).sees("Making a board").key(Key::Enter).sees("Start game");
    assert_eq!(game(player.finish_job()).board().about.title, "Animals");
}

#[test]
fn a_board_that_comes_after_another_was_chosen_changes_nothing() {
    let mut player = more(&Home::new());
    step(player.hold_jobs(), "Board from", 3).key(Key::Enter);
    step(&mut player, "Pack", 1).finish_job().sees("Making a board").misses("Animals");
    step(&mut player, "Board from", 3).sees("High tide");
    let before = player.styled_screen();
    assert_eq!(player.waiting_jobs(), 3);
    assert_eq!(player.release_jobs().styled_screen(), before);
}

#[test]
fn a_newspaper_puzzle_is_made_for_the_table_with_its_clues() {
    let mut player = more(&Home::new());
    step(step(&mut player, "Board from", 5), "Style", 2).sees("Mini 5x5").click("Start game");
    let game = game(&player);
    assert!(game.board().words().len() == 10 && game.board().words().iter().all(|word| word.clue.is_some()));
}

#[test]
fn a_saved_game_is_listed_by_its_caption() {
    let player = Player::new("crossword --difficulty hard --seed 2").restart("crossword");
    insta::assert_snapshot!(player.screen());
}
