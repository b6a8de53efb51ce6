//! Checking as you type, downs only and the hidden clock.

use super::*;

#[test]
fn checking_as_you_type_is_help_even_if_nothing_was_wrong() {
    let mut player = home_with_ring().play(&format!("{OPEN_RING} --check-as-you-type"));
    player.sees("counts as help").types(RING_ANSWERS).sees("Help used: check").sees("Not ranked");
    assert_eq!(player.records()[0].help, ["check"]);
}

#[test]
fn checking_that_is_switched_off_before_the_first_letter_is_no_help() {
    let mut player = home_with_ring().play(&format!("{OPEN_RING} --check-as-you-type"));
    player.key(Key::Ctrl('a')).types("x").misses("✗").key(Key::Home).types(RING_ANSWERS).sees("No help used");
}

#[test]
fn downs_only_hides_the_across_clues_until_the_end() {
    let mut player = home_with_ring().play(&format!("{OPEN_RING} --downs-only"));
    player.sees("1D Male swan").misses("purrs").misses("sleep").misses("Across");
    player.types(" ").sees("1A (downs only)").misses("purrs");
    player.types("cat\ncob\ntad\nbe").sees("Solved in").sees("It purrs");
}

#[test]
fn a_hidden_clock_runs_unseen_in_the_pause_menu_too() {
    let mut player = home_with_ring().play(&format!("{OPEN_RING} --hide-clock"));
    player.types("c").wait(3000).misses("0:0").key(Key::Esc).sees("Paused · 12%").misses("0:0");
    player.key(Key::Esc).types(&RING_ANSWERS[1..]).sees("Solved in 0:03");
}

#[test]
fn the_pause_menu_changes_the_settings_and_a_flag_only_one_run() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types("x");
    for entry in ["Check as you type", "Downs only", "Hide clock"] {
        player.key(Key::Esc).wait(600).click(entry);
    }
    player.sees("✗").misses("purrs").misses("0:0");
    let mut player = player.restart(&format!("{OPEN_RING} --downs-only=false --hide-clock=false"));
    player.sees("purrs").sees("0:0");
    player.restart(OPEN_RING).misses("purrs").misses("0:0");
}

#[test]
fn the_longest_pause_menu_shows_whole_in_the_smallest_window() {
    Player::new("crossword solo --seed 1").key(Key::Esc).sees("Resume").sees("New puzzle").misses("█");
}

#[test]
fn switching_checking_on_says_what_it_costs_and_shows_while_it_lasts() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.misses("Checking").key(Key::Ctrl('a')).sees("counts as help");
    player.types("c").misses("counts as help").sees("Checking");
}
