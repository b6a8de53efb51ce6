//! The clock follows real time, and stops only while the board is hidden.

use super::*;

/// A game whose clock has run for 1.25 s.
fn running() -> Player {
    let mut player = Player::new(ALL_COINS);
    player.types("\n").wait(1250).sees("Time 119");
    player
}

/// Resumes after a long pause, and expects no time to have gone.
fn resume(player: &mut Player) {
    player.sees("Paused").misses("Stone").misses("$").wait(60_000).key(Key::Esc).sees("Time 119");
    assert_eq!(session(player).elapsed(), Duration::from_millis(1250));
    player.wait(750).sees("Time 118");
}

#[test]
fn the_clock_waits_for_the_first_stone_and_asks_for_no_wake_up() {
    let mut player = Player::new("coins");
    player.sees("Lives 3").sees("Coins 0").wait(10_000).send(Event::Away).sees("Time 120");
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn many_keys_and_motions_do_not_make_the_clock_drift() {
    let mut player = running();
    for step in 0..400 {
        player.sleep(13).key(if step % 2 == 0 { Key::Right } else { Key::Left });
        player.sleep(12).mouse(MouseKind::Move, Position::new(step % 80, step % 24));
    }
    player.sees("Time 109");
    assert_eq!(session(&player).elapsed(), Duration::from_millis(11_250));
}

#[test]
fn a_click_counts_until_zero_and_not_after() {
    for (delay, score) in [(999, 1), (1000, 0), (1900, 0)] {
        let mut player = Player::new(&format!("{ALL_COINS} --seconds 1"));
        player.types("\n").sleep(delay);
        click(&mut player, at("A0")).wait(1).sees("Game over");
        assert_eq!(player.records()[0].score, score, "after {delay} ms");
    }
}

#[test]
fn the_pause_menu_stops_the_clock() {
    resume(running().key(Key::Esc));
}

#[test]
fn lost_focus_stops_the_clock() {
    resume(running().send(Event::Away));
}

#[test]
fn suspending_stops_the_clock() {
    resume(running().key(Key::Ctrl('z')));
}

#[test]
fn a_small_window_stops_the_clock() {
    resume(running().resize(60, 20).sees("80x24").wait(30_000).resize(80, 24));
}

#[test]
fn a_gap_of_over_two_seconds_is_a_pause_from_the_last_tick() {
    resume(running().sleep(2001).send(Event::Wake));
    running().sleep(2000).send(Event::Wake).sees("Time 117");
}

#[test]
fn help_hides_the_board_and_stops_the_clock() {
    let mut player = running();
    player.types("?").sees("The aim").misses("Time 119").misses("$").wait(60_000).key(Key::Esc);
    assert_eq!(session(player.sees("Time 119")).elapsed(), Duration::from_millis(1250));
}

#[test]
fn the_clock_runs_on_under_a_question() {
    running().key(Key::Ctrl('n')).sees("Give up").wait(3000).types("n").sees("Time 116");
}

#[test]
fn the_last_ten_seconds_pulse_briefly_and_are_still_in_between() {
    let mut player = Player::new(&format!("{ALL_COINS} --seconds 12"));
    player.types("\n").wait(1999).misses("Hurry!").wait(1).sees("Time 10").sees("Hurry!");
    assert!(player.app.deadline() < Some(Duration::from_millis(2100)));
    assert_eq!(player.wait(250).app.deadline(), Some(Duration::from_secs(3)));
}

#[test]
fn without_effects_a_running_game_wakes_only_for_the_next_second() {
    let mut player =
        Home::with_config("[display]\neffects = false").play(&format!("{ALL_COINS} --seconds 5"));
    assert_eq!(collect(&mut player, 25).wait(1000).app.deadline(), Some(Duration::from_secs(2)));
}

#[test]
fn the_bell_rings_for_a_life_the_last_seconds_and_the_end_if_it_is_on() {
    for (is_on, rings) in [(true, [0, 1, 1, 4]), (false, [0; 4])] {
        let home = Home::with_config(&format!("[display]\nbell = {is_on}"));
        let player = &mut home.play(&format!("{ALL_COINS} --seconds 11"));
        let heard = [
            bells(collect(player, 24)),
            bells(player.types("j9\n\n")),
            bells(player.wait(7000)),
            bells(player.wait(4000)),
        ];
        assert_eq!(heard, rings);
    }
}
