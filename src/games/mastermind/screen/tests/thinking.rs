//! Crossing out, holding, and hints that explain.

use super::*;
use crate::testing::saved_aids;
use crate::ui::{Button, MouseKind};

const CROSS_OUT: Key = Key::Ctrl('x');
const HOLD: Key = Key::Ctrl('k');
const HINT: Key = Key::Ctrl('t');

/// The colours that are crossed out for each hole.
fn crossed(player: &Player) -> [String; 4] {
    let (notes, rules) = (view(player).notes, game(player).rules());
    let letters = |hole| {
        rules
            .pegs()
            .filter(|&peg| notes.is_crossed(peg, hole))
            .map(|peg| PegSet::Classic.letter(peg))
            .collect()
    };
    [0, 1, 2, 3].map(letters)
}

#[test]
fn colours_are_crossed_out_by_keys_everywhere_or_for_one_hole() {
    let mut player = Player::new(SEEDED);
    player.types("RROO\nY").key(CROSS_OUT).sees("in every hole").types("rop").types("p").sees("×R×");
    player.keys(&[Key::Down; 2]).sees("in hole 2").types("b").key(Key::Enter).types("G");
    assert_eq!(
        (crossed(&player), draft(&player)),
        (["RO", "RBO", "RO", "RO"].map(String::from), "YG..".to_owned())
    );
    assert_eq!(crossed(player.keys(&[CROSS_OUT, Key::Delete, Key::Esc]).misses("Resume")), [""; 4]);
}

#[test]
fn colours_are_crossed_out_by_the_mouse() {
    let mut player = Player::new(SEEDED);
    let red = palette_peg(&player, 'R');
    player.mouse(MouseKind::Press(Button::Right), red).sees("×R×").misses("Notes").click(" Cross out ");
    let [green, blue] = ['G', 'B'].map(|letter| palette_peg(&player, letter));
    let (third, fourth_line) = (hole(&player, 2), player.find("Hole 4"));
    player.click_at(green).click_at(third).click_at(blue);
    player.click_at(Position::new(fourth_line.x + 25, fourth_line.y)).click(" Done ");
    assert_eq!(crossed(&player), ["RG", "RG", "RGB", "RGP"]);
}

#[test]
fn a_held_peg_stays_for_the_next_guess_until_it_is_changed() {
    let mut player = Player::new(SEEDED);
    player.key(HOLD).sees("Put a peg in a hole first").types("RG").click(" Hold ").sees("[G]").types("OO\n");
    assert_eq!(draft(&player), ".G..");
    assert_eq!(draft(player.types("YB").keys(&[Key::Backspace; 2])), ".G..");
    assert_eq!(draft(player.types("PPP\n").key(Key::Tab)), "PGPP");
    assert_eq!(draft(player.key(Key::Right).types("B\n")), "....");
}

#[test]
fn notes_and_held_pegs_are_saved_and_are_no_help() {
    let mut player = Player::new("mastermind");
    let screen = player.types("R").keys(&[HOLD, CROSS_OUT, Key::Down]).types("G\n").screen();
    let mut player = player.restart("mastermind");
    assert_eq!(player.screen(), screen);
    win(player.key(Key::Backspace)).sees("New high score!");
}

#[test]
fn a_hint_first_offers_a_deduction_and_then_plays_a_guess() {
    let mut player = Player::new(SEEDED);
    player.types("RROO\n").key(HINT).sees("Clue 1 has no marks, so Red and").sees("→ 1").sees("Turn 2 of 12");
    assert_eq!(crossed(&player), ["RO"; 4]);
    assert_eq!(saved_aids(&player.session::<MastermindGame>()).len(), 1);
    player.key(HINT).sees("Turn 3 of 12").misses("Clue 1").key(HINT).sees("Turn 3 of 12");
}

#[test]
fn a_hint_with_no_step_to_explain_counts_the_codes() {
    let mut player = Player::new(SEEDED);
    player.types("RROO\n").key(HINT).types("RRRO\n").key(HINT).sees("Only Green, Blue, Yellow and Pink");
    player.types("ROOO\n").key(HINT).sees("The clues leave 24 codes.").sees("Turn 4 of 12");
}

#[test]
fn a_guess_that_was_played_before_is_refused_once() {
    let mut player = Player::new(SEEDED);
    player.types("RRGG\nRRGG\n").sees("Row 1 has that guess already.").sees("Turn 2 of 12");
    player.types("\n").sees("Turn 3 of 12").types("RRGG\n").sees("Turn 3 of 12");
}

#[test]
fn the_notes_end_with_the_players_round_of_a_duel() {
    let mut player = Player::new("mastermind --mode duel --seed 1");
    player.key(CROSS_OUT).types("R\nY").key(HOLD).types("GBP\n").wait(A_MOMENT).types("\n").key(Key::Tab);
    assert_eq!((crossed(&player), draft(&player)), ([""; 4].map(String::from), "....".to_owned()));
}

#[test]
fn one_hint_reads_all_the_clues_that_have_no_plus() {
    let mut player = Player::new(SEEDED);
    player.types("RRGB\nGYPO\n").key(Key::Ctrl('t')).sees("Clues 1 and 2 have no +");
    player.key(Key::Ctrl('t')).sees("Turn 4 of 12");
}

#[test]
fn typing_after_a_repeated_guess_is_refused_starts_the_row_again() {
    Player::new(SEEDED).types("RRGB\nRRGB\nGPBY\n").sees("GPBY: +---").sees("Turn 3 of 12");
}
