use insta::assert_snapshot;

use super::*;
use crate::arcade::{Dice, Seed};
use crate::ui::theme::{Capabilities, Depth};

/// Four people with the longest names and the largest hands, on a board in a file.
fn full_table(board: &str) -> Player {
    let home = Home::new();
    home.write("board.txt", board);
    let names = ["Wilhelmina Grace", "Bartholomew John", "Maximiliana Rose", "Christopher Paul"];
    let plan = serde_json::json!({
        "source": "any-file", "file": home.path().join("board.txt"), "players": 4, "hand": 999,
        "seats": names.map(|name| serde_json::json!({"computer": false, "name": name})),
    });
    home.services().archive.set_memo("table-setup", plan);
    let mut player = more(&home);
    player.key(Key::Enter);
    player
}

/// A square with a letter in every cell, and as many of each letter as can be.
fn solid_board(side: u8) -> String {
    let row = |row: u8| {
        let word: String = (0..side).map(|column| Position::row_label(row * 7 + column)).collect();
        format!("{}a H {word}\n", Position::row_label(row))
    };
    format!("{side} x {side}\n{}", (0..side).map(row).collect::<String>())
}

#[test]
fn a_game_in_progress_and_its_end() {
    let mut player = Player::new("crossword --bots 1 --seed 1");
    (0..24).for_each(|_| make_a_play(&mut player));
    assert_snapshot!(player.wait(1000).styled_screen());
    assert_snapshot!(play_out(&mut player).wait(3000).styled_screen());
}

#[test]
fn hidden_letters_in_a_large_window() {
    let mut player = Player::new("crossword --bots 1 --hidden --difficulty easy --seed 1");
    assert_snapshot!(player.resize(120, 40).types("33\n").wait(1000).styled_screen());
}

#[test]
fn large_tiles_without_colour() {
    let mut home = Home::new();
    home.capabilities = Capabilities { depth: Depth::NoColour, ..Capabilities::FULL };
    home.write("animals.txt", ANIMALS);
    let mut player = home.play("crossword ~/animals.txt --hand 3 --seed 1");
    (0..6).for_each(|_| make_a_play(&mut player));
    assert_snapshot!(player.resize(110, 36).wait(1000).styled_screen());
}

#[test]
fn standings_too_long_for_their_panel_scroll() {
    let rows = ('A'..='Z').map(|row| format!("{row}a H {}\n", row.to_string().repeat(16)));
    let home = Home::new();
    home.write("long.txt", format!("26 x 16\n{}", rows.collect::<String>()));
    let mut player = home.play("crossword ~/long.txt --bots 4 --difficulty easy --seed 1");
    player.key(Key::Enter).wait(120_000).sees("Play again? (Y/N)");
    let shows_first_place = |player: &Player| player.shows("│ 1 ");
    assert!(shows_first_place(&player));
    let screen = player.screen();
    let mut above_question = screen.lines().take(player.find("Play again?").y.into());
    assert!(above_question.any(|line| line.ends_with("──╯")), "{screen}");
    assert!(!shows_first_place(player.keys(&[Key::Down; 40])));
    assert!(shows_first_place(player.keys(&[Key::Up; 20])));
}

#[test]
fn the_largest_hands() {
    assert_snapshot!(
        Player::new("crossword --players 4 --hand 27 --difficulty hard --seed 1").styled_screen()
    );
}

#[test]
fn hidden_letters_in_plain_ascii() {
    let mut home = Home::new();
    home.capabilities = Capabilities { depth: Depth::NoColour, unicode: false, light: false };
    let screen = home.play("crossword --bots 1 --hidden --seed 1").types("33\n").wait(1000).styled_screen();
    assert!(screen.is_ascii());
    assert_snapshot!(screen);
}

#[test]
fn four_named_players_show_every_tile_beside_a_full_board() {
    for side in [15, 26] {
        let player = full_table(&solid_board(side));
        let (game, screen) = (game(&player), player.screen());
        let beside: String = screen.lines().flat_map(|line| line.chars().skip(47).chain([' '])).collect();
        let beside = beside.replace('×', "").split_whitespace().collect::<Vec<_>>().join(" ");
        for seat in 0..4 {
            let pile =
                |(letter, count)| if count > 1 { format!("{count}{letter}") } else { format!("{letter}") };
            let hand: Vec<String> = game.hand(seat).groups().map(pile).collect();
            assert!(beside.contains(&game.label(seat)) && beside.contains(&hand.join(" ")), "{screen}");
        }
        assert_eq!(screen.contains('▾'), side == 26, "{screen}");
    }
}

#[test]
fn a_large_board_scrolls_with_its_labels_in_view() {
    let mut player = full_table(&solid_board(26));
    player.sees("a b c").misses("x y").keys(&[Key::End, Key::PageDown]).sees("x y z").misses("a b c");
    assert!(player.screen().lines().any(|line| line.trim_start().starts_with("Z ")));
    (0..4).for_each(|_| _ = player.click("◂"));
    assert_eq!(game(player.sees("a b c")).plays(), 0);
}

#[test]
fn a_win_shared_by_four_long_names_is_told_in_full() {
    let mut player = full_table("1 x 8\nAa H A\nAb H A\nAc H A\nAd H A\nAe H A\nAf H A\nAg H A\nAh H A\n");
    player.types("Aa\n3Ab\n3Ac\n3Ad\n3Ae\nAf\nAg\nAh\n").wait(3000);
    for (width, height) in [(80, 24), (104, 31), (200, 60)] {
        player.resize(width, height).sees("share the win").sees("Play again? (Y/N)").sees("Seed");
    }
}

#[test]
fn no_keys_clicks_or_window_sizes_break_a_game() {
    let keys = [
        Key::Enter,
        Key::Tab,
        Key::Down,
        Key::Right,
        Key::End,
        Key::PageDown,
        Key::Backspace,
        Key::Ctrl('l'),
    ];
    let mut dice = Dice::new(Seed(1));
    let home = home();
    home.write("wide.txt", "26 x 1\nAa V 漢字文化圏言語学\n");
    for flags in
        ["~/wide.txt", "--bots 1 --players 4 --hidden", "~/animals.txt --hidden", "--hand 3 --bots 1"]
    {
        let mut player = home.play(&format!("crossword {flags} --seed 1"));
        for _ in 0..150 {
            let (width, height) = (dice.within(80..=140) as u16, dice.within(23..=45) as u16);
            match dice.below(5) {
                0 => player.resize(width, height),
                1 => player.click_at(layout::Position::new(width - 60, height - 22)),
                2 => player.key(*dice.pick(&keys).unwrap()),
                3 => player.types(dice.pick(&["a", "b", "é", "1", "2", "3", " "]).unwrap()),
                _ => player.wait(300),
            };
            assert!(player.app.is_over() || player.shows("tui-games") || player.buffer().area.height < 24);
        }
    }
}
