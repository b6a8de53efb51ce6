use insta::assert_snapshot;

use super::*;
use crate::ui::theme::{Capabilities, Depth};

fn with_depth(depth: Depth, command: &str) -> Player {
    let mut home = Home::new();
    home.capabilities = Capabilities { depth, ..home.capabilities };
    home.play(command)
}

/// Without pixel art, so that a snapshot can be read.
fn plain(command: &str) -> Player {
    with_depth(Depth::Sixteen, command)
}

#[test]
fn a_game_from_its_start_to_its_review() {
    let mut player = plain(SEEDED);
    assert_snapshot!("start", player.styled_screen());
    assert_snapshot!("rules_form", player.key(Key::Ctrl('r')).styled_screen());
    player.key(Key::Esc).types("RRGG\nOPRG\nGPBY\nYGBP\n").wait(A_MOMENT);
    assert_snapshot!("won", player.styled_screen());
    assert_snapshot!("review", player.types("v").styled_screen());
}

#[test]
fn round_pegs_carry_their_letters() {
    let mut player = with_depth(Depth::Indexed, SEEDED);
    assert_snapshot!("round_pegs", player.types("GPBY\nOO").wait(A_MOMENT).styled_screen());
}

#[test]
fn the_computer_waits_for_a_clue() {
    assert_snapshot!("answering", plain("mastermind --mode computer").types("+-\n+").styled_screen());
}

#[test]
fn twenty_rows_of_six_pegs_fit_the_smallest_window() {
    let mut player = plain("mastermind --seed 1 --length 6 --colours 10 --blanks --guesses 20");
    player.types("RGBYO_\n").types(&"RGBYO_\n\n".repeat(18)).types("CWKT").wait(A_MOMENT);
    assert_snapshot!("largest", player.styled_screen());
}

#[test]
fn every_row_and_every_fixed_text_is_in_view_under_any_rules_in_any_window() {
    for (length, colours, guesses) in [(3, 6, 1), (4, 6, 12), (3, 10, 18), (5, 8, 19), (6, 6, 9)] {
        let command =
            format!("mastermind --seed 1 --length {length} --colours {colours} --guesses {guesses}");
        for mut player in [Player::new(&command), plain(&command)] {
            let sizes = [(80, 23), (100, 30), (120, 35), (90, 60), (160, 48)];
            // A second Enter plays a repeated guess, and is refused on an empty row.
            player.types(&format!("{}\n\n", "R".repeat(length)).repeat(guesses - 1));
            for (width, height) in sizes {
                let screen = player.resize(width, height).sees(" Guess ").sees("Undo").misses("…").screen();
                let margin =
                    screen.lines().find_map(|line| line.chars().position(|sign| sign == '»')).unwrap();
                let label = |line: &str| line.chars().skip(margin + 1).take(2).collect::<String>();
                let numbers = screen.lines().filter_map(|line| label(line).trim().parse::<usize>().ok());
                assert!(numbers.eq(1..=guesses), "{screen}");
            }
            player.types(&"G".repeat(length)).types("\n").wait(A_MOMENT);
            for (width, height) in sizes {
                player.resize(width, height).sees("You lose").sees("Play again? (Y/N)").misses("…");
                player.sees(&format!("Score {} = 0 + {colours} + {length}", colours + length));
                player.types("v").sees("The computer needs").misses("…").key(Key::Esc);
            }
        }
    }
}

#[test]
fn the_review_or_else_the_best_scores_have_a_panel_below_the_result() {
    let mut player = plain("mastermind");
    win(player.resize(160, 48)).sees("for this code:").misses("Best scores");
    assert!(player.find("Play again? (Y/N)").y < player.find("─ Your guesses ─").y);
    player.resize(120, 30).misses("Your guesses");
    assert!(player.find("Play again? (Y/N)").y < player.find("╭─ Best scores ─").y);
    player.resize(160, 48);
    player.types("y").sees("Notes").sees("Best scores");
}
