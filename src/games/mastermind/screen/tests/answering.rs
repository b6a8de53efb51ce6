use super::*;
use crate::arcade::Outcome;
use crate::games::mastermind::rules::{Clue, RuleSet};

/// The clue that the computer's newest guess earns against `RGBY`.
fn true_clue(player: &Player) -> String {
    let code = PegSet::Classic.parse_code("RGBY", RuleSet::NORMAL).unwrap();
    Clue::between(code, game(player).computer_round().unwrap().asked().unwrap()).into()
}

fn answer_truly(player: &mut Player) {
    while player.snapshot().is_some() {
        let clue = true_clue(player);
        player.types(&clue).types("\n");
    }
}

fn computer() -> Player {
    let mut player = Player::new("mastermind --mode computer");
    // An untouched game is not saved, and these tests read the save.
    player.key(Key::Tab).types("R").keys(&[Key::Backspace, Key::Tab]);
    player
}

#[test]
fn typed_clues_lead_the_computer_to_the_code_and_the_statistics_stay_the_players() {
    let mut player = computer();
    answer_truly(&mut player);
    player.sees("The computer broke your code").sees("RGBY: ++++").sees("Lifetime: 0 won, 0 lost");
    assert_eq!(player.records().len(), 1);
}

#[test]
fn clues_can_be_clicked_and_a_double_click_answers_once() {
    let mut player = computer();
    player.click("Right place").click("Right place").click("Wrong place").click("Undo").click("Undo");
    player.click("Wrong place");
    let button = player.find("Answer   ");
    player.click_at(button).click_at(button).sees(": +-").sees("turn 2 of 12");
}

#[test]
fn a_clue_that_no_guess_could_earn_is_refused() {
    computer().types("+++-\n").sees("cannot be misplaced").types("+").sees("at most 4").sees("turn 1 of 12");
}

#[test]
fn clues_that_contradict_each_other_are_caught_and_can_be_corrected() {
    let mut player = computer();
    let first = true_clue(&player);
    player.types("++-\n\n").sees("The clues contradict each other.").sees("turn 2 of 12");
    player.key(Key::Up).types(&first).types("\n").misses("contradict");
    let second = true_clue(&player);
    player
        .key(Key::Up)
        .sees("Correct clue 1")
        .types("-\n")
        .sees(": - ")
        .key(Key::Up)
        .types(&first)
        .types("\n");
    assert_eq!(true_clue(&player), second);
}

#[test]
fn the_code_shows_which_clue_was_wrong_and_the_computer_goes_on_from_there() {
    let mut player = computer();
    player.types("--\n").key(Key::Tab).types("RRBY\n").sees("repeat");
    player.keys(&[Key::Left, Key::Left]).types("G\n").sees("Clue 1 is wrong").sees("not --");
    player.types("\n").sees("The computer is at work.").wait(10_000).sees("The computer broke your code");
}

#[test]
fn a_duel_is_recorded_once_with_both_seats() {
    let mut player = Player::new("mastermind --mode duel --seed 1");
    player.types("YGBP\n\n").sees("You broke it in 1 guess.").wait(A_MOMENT).types("\n");
    answer_truly(player.sees("It must beat your 1 guess"));
    player.sees("You win").sees("You 1-0").wait(A_MOMENT).misses("★ 1");
    player.key(Key::Tab).sees("★ 1");
    let records = player.records();
    assert_eq!((records.len(), &*records[0].mode, records[0].outcome), (1, "duel", Outcome::Won));
    assert_eq!(records[0].seats.iter().map(|seat| seat.computer).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_game_with_no_hidden_code_ends_without_a_seed() {
    let mut player = computer();
    answer_truly(&mut player);
    player.wait(A_MOMENT).misses("Seed").misses("Replay").types("r").sees("Play again? (Y/N)");
}

#[test]
fn a_computer_that_is_out_of_guesses_asks_for_the_code() {
    let mut player = Player::new("mastermind --mode computer --guesses 1");
    player.types("+--\n").sees("What was your code?").key(Key::Tab).sees("Correct a clue, or give the code.");
    player.key(Key::Tab).types("RGBY\n").sees("You win").sees("Your code held");
}
