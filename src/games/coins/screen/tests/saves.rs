//! Saved games and the daily challenge.

use super::*;
use crate::arcade::{Dice, Outcome};

const SAVE_V1: &str = include_str!("../../../../../tests/samples/coins-v1.json");
const SAVE_V2: &str = include_str!("../../../../../tests/samples/coins-v2.json");

fn saved_state(player: &Player) -> String {
    player.snapshot().unwrap().json().to_owned()
}

fn with_save(file: &str) -> Home {
    let home = Home::new();
    home.write_save(file);
    home
}

#[test]
fn a_version_1_save_keeps_loading_and_playing() {
    let mut player = with_save(SAVE_V1).play("coins");
    player.sees("Paused").key(Key::Esc).sees("Prospector").sees("Coins 1").sees("Pits left 14");
    player.types("!").sees("Pits left 15").types("f0\n").sees("Coins 2");
}

#[test]
fn a_version_2_save_keeps_loading_and_playing() {
    let mut player = with_save(SAVE_V2).play("coins");
    player.sees("Paused").key(Key::Esc).sees("Time 118").sees("Lives 2").sees("Pits left 13");
    player.types("\n").sees("B0 is already turned").types("f0\n").sees("Coins 2");
}

#[test]
fn a_damaged_save_is_reported_and_a_new_game_starts() {
    let damaged = SAVE_V1.replace("\"cursor\":23", "\"cursor\":230");
    with_save(&damaged).play("coins").sees("F2 Read").sees("Time 120").sees("Coins 0");
}

#[test]
fn a_game_comes_back_paused_and_the_same_after_any_step() {
    let mut dice = Dice::new(Seed(6));
    for command in ["coins --lives 99 --seed 2", "coins --lives 99 --mode prospector"] {
        let mut player = Player::new(command);
        player.types("\n");
        for _ in 0..12 {
            let square = Square::new(dice.below(10), dice.below(10)).unwrap();
            player.types(&format!("{square}{}", dice.pick(&["\n", "\n\n", "!"]).unwrap()));
            let before = saved_state(player.wait(dice.below(900) as u64));
            player = player.restart("coins");
            player.sees("Paused").wait(5000).key(Key::Esc);
            assert_eq!(saved_state(&player), before);
        }
    }
}

#[test]
fn flags_start_a_new_game_and_leave_the_saved_one() {
    let mut player = Player::new(ALL_COINS);
    collect(&mut player, 3);
    let mut player = player.restart("coins --seconds 30");
    player.sees("Time 30").sees("Coins 0");
    player.restart("coins").sees("Paused · 3 coins, 120 s left");
}

#[test]
fn a_game_that_is_given_up_is_recorded_as_lost_and_not_kept() {
    let mut player = Player::new(ALL_COINS);
    collect(&mut player, 3).key(Key::Esc).click("New game").sees("Give up").types("y").sees("Coins 0");
    let record = player.records().remove(0);
    assert_eq!((record.outcome, record.score, record.competes()), (Outcome::Lost, 3, false));
    player.restart("coins").misses("Paused").sees("Coins 0");
}

#[test]
fn the_daily_is_normal_prospector_whatever_the_settings_say() {
    let mut player = Home::with_config("[coins]\ndifficulty = \"hard\"").play("coins --daily");
    assert_eq!(game(player.sees("Daily 2026-03-14").types("\n")).rules(), RuleSet::daily());
    assert_eq!(pits(&player), pits(Player::new("coins --daily").types("\n")));
    player.wait(120_000 + MOMENT).sees("Share").types("y").sees("Classic · Hard");
}

#[test]
fn leaving_a_daily_for_a_new_game_gives_no_fresh_attempt() {
    let mut player = Player::new("coins --daily");
    let attempt = saved_state(player.types("\n").wait(30_000));
    player.key(Key::Ctrl('n')).sees("stays saved").types("y").sees("Classic · Normal").types("\n");
    let mut player = player.restart("coins --daily");
    assert_eq!(saved_state(player.sees("Paused")), attempt);
}
