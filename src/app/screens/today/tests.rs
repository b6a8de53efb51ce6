use jiff::civil::date;

use super::*;
use crate::app::TerminalCommand;
use crate::arcade::{Exclusion, GameMeta, Origin, Seed};
use crate::testing::{Home, Player};
use crate::ui::Calendar;
use crate::ui::theme::{Capabilities, Depth};

/// No daily's code here has one colour throughout.
fn lose_at_mastermind(player: &mut Player) -> &mut Player {
    while !player.shows("You lose") {
        player.types("RRRR\n");
    }
    player.wait(600)
}

fn restart_at(mut player: Player, time: &str, command: &str) -> Player {
    player.home.calendar = Calendar::Fixed(time.parse().unwrap());
    player.restart(command)
}

fn copied(player: &mut Player) -> String {
    match &player.terminal_commands()[..] {
        [TerminalCommand::Copy(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_page_looks_right() {
    let mut player = Player::new("mastermind --daily");
    lose_at_mastermind(&mut player);
    let mut player = player.restart("crossword solo --daily");
    player.types("x");
    let mut player = player.restart("");
    player.sees("Today: 2 to play · 1-day streak").key(Key::Enter).wait(3100);
    insta::assert_snapshot!("today", player.styled_screen());
    player.home.capabilities = Capabilities { depth: Depth::NoColour, ..Capabilities::FULL };
    let mut player = player.restart("");
    insta::assert_snapshot!("today_large", player.resize(160, 48).types("tjh").wait(3100).screen());
}

#[test]
fn each_ending_shows_the_streak_and_leads_on_until_the_day_is_done() {
    let mut player = Player::new("");
    lose_at_mastermind(player.types("\n\n")).sees("Streak: 1 day").sees("Play again? (Y/N)").misses("Seed");
    player.click("Next: Crosswords").sees("Daily mini").key(Key::Ctrl('r')).types("py").wait(600);
    player.sees("Next: Coin Collector").key(Key::Enter).key(Key::Enter).wait(121_000).sees("Game over");
    if player.shows("Skip") {
        player.key(Key::Esc);
    }
    player.click("See the whole day").sees("✓ Mastermind").sees("✓ Crosswords").sees("✓ Coin Collector");
    let lines: Vec<String> = copied(player.click("Share the day")).lines().map(str::to_owned).collect();
    assert_eq!((lines.len(), &*lines[0], &*lines[4]), (5, "tui-games daily 2026-03-14", "Streak: 1 day"));
    assert_eq!(lines[2], "🟥🟥🟥🟥🟥 Crosswords given up");
    player.key(Key::Esc).key(Key::Esc).sees("Today: all done");
}

#[test]
fn a_daily_is_resumed_shared_without_its_pegs_and_ranked_once() {
    let mut player = Player::new("mastermind --daily");
    let first = player.types("RRRR\n").snapshot().unwrap().info.id;
    let mut player = player.restart("mastermind --daily");
    let text = copied(lose_at_mastermind(&mut player).types("s").sees("tui-games daily 2026-03-14"));
    assert!(text.contains('⬜') && !text.contains("RRRR"), "{text}");
    assert_eq!(player.records()[0].id, first);
    let mut player = player.restart("");
    assert_eq!(copied(player.types("jd\n")), text);
    lose_at_mastermind(player.key(Key::Esc).types("p")).sees("Not ranked: played before").misses("Share");
    let mut player = restart_at(player, "2026-03-15T08:00Z", "mastermind --daily");
    lose_at_mastermind(&mut player).types("s").sees("Streak: 2 days");
    assert_eq!(player.app.close().shared.len(), 1);
}

#[test]
fn an_earlier_day_is_played_from_the_calendar_and_makes_no_streak() {
    let mut player = Player::new("");
    player.types("\nj").key(Key::Left).sees("Friday 13 March").types("\n\n");
    lose_at_mastermind(&mut player).sees("13 Mar 2026").misses("Streak");
    assert_eq!(player.records()[0].origin, Origin::PastDaily(date(2026, 3, 13)));
    player.key(Key::Enter).sees("Daily mini 2026-03-13").key(Key::Esc).types("qt");
    player.sees("13 ○··").sees("Play one to start it");
}

#[test]
fn the_calendar_goes_back_by_weeks_and_months_and_never_past_today() {
    let mut player = Player::new("");
    player.types("\nj").keys(&[Key::Right, Key::Down, Key::PageDown]).click("20").sees("Today · Saturday 14");
    player.key(Key::Up).sees("Saturday 7 March").click("◂").sees("Saturday 7 February");
    player.click("28 ·").sees("28 February").click("▸").sees("Today · Saturday 14").misses("▸");
}

#[test]
fn the_page_and_the_menu_turn_over_at_midnight() {
    let mut player = Player::new("mastermind --daily");
    lose_at_mastermind(&mut player);
    let mut player = restart_at(player, "2026-03-14T23:58:30Z", "");
    player.types("t").sees("Next in 2 min").wait(30_000).sees("Next in 1 min").sees("✓ Mastermind");
    player.wait(60_000).sees("Today · Sunday 15 March").sees("Next in 24 h 00 min").misses("✓ Mastermind");
    let mut player = restart_at(player, "2026-03-14T23:59:50Z", "");
    player.sees("2 to play").wait(10_000).sees("3 to play · 1-day streak");
}

#[test]
fn a_daily_cannot_be_open_in_two_windows() {
    let mut first = Player::new("mastermind --daily");
    first.types("RRRR\n").app.flush();
    first.home.play("mastermind --daily").sees("open in another window").key(Key::Enter).sees("Statistics");
}

#[test]
fn a_daily_that_is_deleted_in_another_time_zone_has_had_its_first_attempt() {
    let mut player = Player::new("mastermind --daily");
    player.types("RRRR\n");
    let mut player = restart_at(player, "2026-03-15T01:00Z", "");
    player.types("jj\n");
    while !player.shows("Delete") {
        player.key(Key::Down);
    }
    player.key(Key::Delete).types("y");
    let mut player = restart_at(player, "2026-03-14T13:00Z", "mastermind --daily");
    lose_at_mastermind(&mut player).misses("Share");
    let causes: Vec<_> = player.records().iter().map(|record| record.exclusion()).collect();
    assert_eq!(causes, [Some(Exclusion::GivenUp), Some(Exclusion::PlayedBefore)]);
}

#[test]
fn a_daily_stays_played_when_the_statistics_are_cleared() {
    for was_noted in [true, false] {
        let mut player = Player::new("mastermind --daily");
        lose_at_mastermind(&mut player).records();
        let mut player = player.restart("");
        if !was_noted {
            // As an earlier release left it.
            std::fs::remove_file(player.home.path().join("data/tui-games/memos/seen.json")).unwrap();
        }
        player.click("Statistics").types("cy\nqt").sees("Seen before").click("Practise");
        lose_at_mastermind(&mut player).sees("Not ranked: played before").misses("Share").sees("Streak: 0");
    }
}

#[test]
fn a_daily_whose_seed_was_played_is_no_first_attempt() {
    let seed = GameMeta::daily_seed("mastermind", date(2026, 3, 14));
    let home = Home::new();
    lose_at_mastermind(&mut home.play(&format!("mastermind --difficulty hard --seed {seed}"))).records();
    lose_at_mastermind(&mut home.play("mastermind --daily")).sees("Not ranked: played before");
}

#[test]
fn a_daily_that_is_dropped_before_its_first_guess_is_still_new() {
    let mut player = Player::new("mastermind --daily");
    player.types("R").key(Key::Ctrl('n'));
    player.restart("").sees("Today: 3 challenges");
}

#[test]
fn a_daily_that_was_helped_or_spoiled_says_so_where_it_is_shared() {
    let mut player = Player::new("mastermind --daily");
    player.key(Key::Ctrl('t'));
    assert!(copied(lose_at_mastermind(&mut player).types("s")).contains("X/10 with help"));

    let mut player = Player::new("mastermind --daily");
    player.types("RRRR\n").app.flush();
    // Its further digits would deal the same first boards in Coin Collector.
    let seed = GameMeta::daily_seed("mastermind", date(2026, 3, 14)).0 + 7 * Seed::SHORT;
    lose_at_mastermind(&mut player.home.play(&format!("mastermind --seed {seed}"))).records();
    assert!(copied(lose_at_mastermind(&mut player).types("s")).contains("X/10, unranked"));
}
