//! Flags and settings.

use super::*;
use crate::arcade::Choice;
use crate::games::coins::CoinCollector;
use crate::games::coins::rules::CoinMode;
use crate::games::{Failure, Game};

const CUSTOM: &str = "[coins]\ndifficulty = \"custom\"\nseconds = 45\nlives = 5\nmin_pits = 4\nmax_pits = 4";

#[test]
fn flags_override_the_settings_and_each_set_of_rules_has_its_table() {
    let tables = [
        ("", "", "classic Normal"),
        ("", "--difficulty HARD --mode prospector", "prospector Hard"),
        ("", "--seconds 60", "classic Normal, 60 s"),
        ("", "--lives 3 --pits 3-1", "classic Normal"),
        ("", "--difficulty hard --coins 40", "classic 120 s, 3 lives, 2-5 pits, 40 coins"),
        (CUSTOM, "", "classic 45 s, 5 lives, 4 pits, 35-50 coins"),
        (CUSTOM, "--lives 9 --mode prospector", "prospector 45 s, 9 lives, 4 pits, 35-50 coins"),
        (CUSTOM, "--difficulty easy", "classic Easy"),
    ];
    for (config, flags, table) in tables {
        let key = game(Home::with_config(config).play(&format!("coins {flags}")).types("\n")).rules().table();
        assert_eq!(format!("{} {}", key.mode, key.table), table);
    }
}

#[test]
fn numbers_that_cannot_fit_are_refused_with_the_allowed_range() {
    let refusals = [
        ("--seconds 0", "from 1 to 3600"),
        ("--seconds -5", "from 1 to 3600"),
        ("--seconds 99999999999", "from 1 to 3600"),
        ("--lives 100", "from 1 to 99"),
        ("--pits 2-100", "from 0 to 99"),
        ("--pits some", "from 0 to 99"),
        ("--pits 26 --mode prospector", "from 1 to 25"),
        ("--pits 60", "from 1 to 40"),
        ("--coins 0", "from 1 to 100"),
        ("--daily --seconds 60", "cannot be used with"),
    ];
    for (flags, range) in refusals {
        let refusal = Home::new().print(&format!("coins {flags}"));
        assert!(matches!(&refusal, Err(Failure::Usage(cause)) if cause.contains(range)), "{refusal:?}");
    }
}

#[test]
fn settings_that_allow_no_game_say_so() {
    let home = Home::with_config("[coins]\ndifficulty = \"custom\"\nmax_pits = 70");
    let refusal = home.print("coins");
    assert!(matches!(&refusal, Err(Failure::Failed(cause)) if cause.contains("Settings")), "{refusal:?}");
    home.play("").click("Coin Collector").types("\n").sees("Cannot start").sees("to 30");
}

#[test]
fn the_custom_numbers_are_offered_only_for_custom() {
    Player::new("").click("Coin Collector").sees("Difficulty").misses("Max pits");
    Home::with_config(CUSTOM).play("").click("Coin Collector").sees("Seconds").sees("Max pits");
}

#[test]
fn each_mode_is_an_entry_of_the_page_with_its_own_help_and_table() {
    let home = Home::with_config("[coins]\nmode = \"expedition\"\ndifficulty = \"hard\"");
    home.play("coins").sees("Expedition · Hard");
    assert!(CoinCollector.page_fields().iter().all(|field| field.key != "mode"));
    for (entry, mode) in CoinCollector.menu_entries().iter().zip(CoinMode::ALL) {
        let table = (entry.table)(home.services().settings()).unwrap();
        assert_eq!((table.mode.as_str(), entry.help.unwrap()[0].0), (mode.name(), entry.label));
        let mut player = home.play("");
        player.click("Coin Collector").key(Key::Home).keys(&vec![Key::Down; mode.index()]).types("\n");
        player.sees(&format!("{} · Hard", entry.label)).types("?").sees(&entry.help.unwrap()[0].1[..30]);
    }
}

#[test]
fn each_mode_has_its_own_how_to_on_the_page_in_the_smallest_window() {
    let mut player = Player::new("");
    player.click("Coin Collector").sees("pits too").key(Key::Down).sees("A number counts").misses("pits too");
    player.key(Key::Down).sees("Clearing one").keys(&[Key::Down; 2]).sees("Enter Classic");
}

#[test]
fn the_page_opens_on_the_mode_of_the_settings() {
    let mut player = Home::with_config("[coins]\nmode = \"prospector\"").play("");
    player.click("Coin Collector").key(Key::Enter).sees("Prospector · Normal");
}
