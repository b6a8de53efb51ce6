//! Searches that end late, with their jobs held.

use super::*;
use crate::testing::saved_aids;

const COMPUTER: &str = "mastermind --mode computer";

fn holding_jobs(command: &str) -> Player {
    Home::new().play_holding_jobs(command)
}

#[test]
fn keys_typed_while_a_hint_is_sought_come_after_it() {
    let mut player = holding_jobs(SEEDED);
    player
        .keys(&[Key::Ctrl('t'); 3])
        .types("OOOO\nRG")
        .sees("Looking for the best guess")
        .sees("Turn 1 of 12");
    assert_eq!(draft(player.finish_job().sees("Turn 2 of 12")), "....");
    assert_eq!(draft(player.finish_job().sees("OOOO: no match").sees("Turn 4 of 12")), "RG..");
}

#[test]
fn a_paste_and_a_click_wait_for_the_hint_too() {
    let mut player = holding_jobs(SEEDED);
    player.key(Key::Ctrl('t')).send(Event::Paste("POYB".to_owned())).click("Undo");
    assert_eq!(draft(player.finish_job().sees("Turn 2 of 12")), ".OYB");
}

#[test]
fn clues_typed_while_the_computer_thinks_wait_for_its_guess() {
    let mut player = holding_jobs(COMPUTER);
    // The last two keys would answer `Play again?`.
    player.types("+--\n++++\ny\n").sees("The computer is thinking").sees("turn 1 of 12");
    player.finish_job().sees("RRGB: +--").sees("The computer is thinking");
    player.finish_job().sees("The computer broke your code").sees(": ++++");
    assert_eq!(player.records().len(), 1);
}

#[test]
fn a_hint_that_ends_during_a_pause_is_played_when_the_game_goes_on() {
    let mut player = holding_jobs(SEEDED);
    player.types("R").key(Key::Ctrl('t')).key(Key::Esc).finish_job().sees("Resume");
    assert_eq!(game(&player).latest_turns(), []);
    player.key(Key::Esc).sees("That was a hint").sees("Turn 2 of 12");
}

#[test]
fn a_computers_guess_that_ends_during_a_pause_is_made_once() {
    let mut player = holding_jobs(COMPUTER);
    player.key(Key::Esc).key(Key::Esc).key(Key::Esc);
    assert_eq!(player.waiting_jobs(), 1);
    player.finish_job().key(Key::Esc).sees("What clue").sees("turn 1 of 12");
    assert_eq!(player.waiting_jobs(), 0);
}

#[test]
fn a_new_game_asked_for_during_a_hint_comes_after_it() {
    let mut player = holding_jobs(SEEDED);
    player.key(Key::Ctrl('t')).key(Key::Ctrl('n')).misses("Give up");
    player.finish_job().sees("Give up this game?").types("y").sees("Turn 1 of 12");
    assert_eq!(player.records()[0].help, ["hint"]);
}

#[test]
fn a_hint_for_a_game_that_was_given_up_does_not_reach_the_next() {
    let mut player = holding_jobs(SEEDED);
    // The second hint is still being sought when the question about the new game is answered.
    player
        .keys(&[Key::Ctrl('t'), Key::Ctrl('n'), Key::Ctrl('t'), Key::Ctrl('t')])
        .types("R")
        .finish_job()
        .types("y");
    player.finish_job().sees("Turn 1 of 12").misses("hint,");
    assert_eq!(
        (draft(&player), saved_aids(&player.session::<MastermindGame>())),
        ("R...".to_owned(), vec![])
    );
}

#[test]
fn a_computers_guess_for_an_earlier_game_does_not_reach_the_next() {
    let mut player = holding_jobs(COMPUTER);
    // The second guess is still being sought when the form starts an Easy game.
    player.key(Key::Ctrl('r')).types("+\n").finish_job().keys(&[Key::Left, Key::Enter]).sees("3 pegs");
    player.finish_job().sees("The computer is thinking").misses("No:");
    player.finish_job().sees("What clue").sees("turn 1 of 9");
}

#[test]
fn a_review_that_is_asked_for_early_opens_when_it_is_ready() {
    let mut player = holding_jobs(SEEDED);
    player.types("YGBP\n").wait(A_MOMENT).types("v").sees("You win").misses("Skill");
    player.finish_job().sees("Mastermind · Review").sees("The computer needs 4 guesses");
}

#[test]
fn a_review_that_ends_after_play_again_does_not_open() {
    let mut player = holding_jobs(SEEDED);
    player.types("YGBP\n").wait(A_MOMENT).types("vy").finish_job().sees("Turn 1 of 12").misses("Review");
}
