//! The review's page.

use insta::assert_snapshot;

use super::*;
use crate::ui::MouseKind;

fn reviewing(command: &str, guesses: &str) -> Player {
    let mut player = Player::new(command);
    player.types(guesses).wait(A_MOMENT).types("v").sees("Mastermind · Review");
    player
}

/// Guesses 2, 4 and 5 go wrong.
fn careless_win() -> Player {
    reviewing(SEEDED, "RRGB\nOOOO\nGPBY\nRRRR\nYGBP\n")
}

#[test]
fn it_opens_on_the_costliest_guess() {
    assert_snapshot!("careless_win", careless_win().sees("Guess 4 ignored clue 1").screen());
}

#[test]
fn keys_choose_a_guess_and_tab_goes_round_the_slips() {
    let mut player = careless_win();
    player.key(Key::Tab).sees("Guess 5 could be the code, but");
    player.key(Key::Tab).sees("Guess 2 ignored clue 1").key(Key::Tab).sees("Guess 4 ");
    player.key(Key::Up).sees("Guess 3 ").keys(&[Key::End, Key::Down]).sees("Guess 5 ");
    player.keys(&[Key::Home, Key::Up]).sees("Guess 1 could not be the code, but was a fine test");
    player.key(Key::Function(1)).sees("Luck plays no part").keys(&[Key::Esc, Key::Enter]).sees("Play again?");
}

#[test]
fn the_mouse_chooses_a_guess_too() {
    let mut player = careless_win();
    player.click("★ Best").sees("Guess 1 ").click("Next slip").sees("Guess 2 ");
    player.mouse(MouseKind::Wheel(1), Position::new(40, 10)).sees("Guess 3 ");
    player.click("Back to the board").sees("Play again?");
}

#[test]
fn a_hint_is_judged_best() {
    let mut player = Player::new(SEEDED);
    while !player.shows("You win") {
        player.key(Key::Ctrl('t'));
    }
    player.wait(A_MOMENT).types("v").sees("Skill 100").misses("Next slip");
}

#[test]
fn twenty_guesses_of_six_pegs_scroll_in_the_smallest_window_and_fit_a_large_one() {
    let guesses = "RGBYOP\nGBYOPR\nRRGGBB\nPOYBGR\n".to_owned() + &"RRRRRR\nGGGGGG\n".repeat(8);
    // A guess that was played before may need a second Enter.
    let mut player = reviewing("mastermind --seed 1 --length 6 --guesses 20", &guesses.replace('\n', "\n\n"));
    assert_snapshot!("longest_loss", player.key(Key::End).sees("Estimated par").screen());
    player.misses("  1  R").resize(160, 48).sees("»20").key(Key::Home).sees("» 1").sees(" 20 ");
}
