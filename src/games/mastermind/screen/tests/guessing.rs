use super::*;
use crate::arcade::Outcome;
use crate::ui::{Button, MouseKind};

fn drag(player: &mut Player, from: Position, onto: Position) -> String {
    player.wait(500).mouse(MouseKind::Press(Button::Left), from).mouse(MouseKind::Move, onto);
    draft(player.mouse(MouseKind::Release, onto))
}

#[test]
fn the_message_line_repeats_the_last_clue() {
    let mut player = Player::new(SEEDED);
    player.types("gpby\n").sees("GPBY: +---").types("1 1 5 5\n").sees("RROO: no match");
}

#[test]
fn bad_input_gets_a_message_and_costs_nothing() {
    let mut player = Player::new(SEEDED);
    player.types("RG\n").sees("Fill all 4 holes first: 2 to go.");
    player.types("C").sees("C is not a colour here").types("_").sees("_ is not a colour here");
    player.types("BYO").sees("The row is full").sees("Turn 1 of 12");
    player.send(Event::Paste("RGB".to_owned())).sees("Not pasted");
    assert_eq!(draft(&player), "RGBY");
    assert_eq!(draft(player.send(Event::Paste("p, o, y, b\n".to_owned()))), "POYB");
}

#[test]
fn the_tally_and_the_lifetime_go_on_through_play_again() {
    let mut player = Player::new("mastermind --guesses 1");
    win(&mut player).sees("You win").sees("Score 10 = 0 + 6 + 4").sees("You 1-0").sees("New high score!");
    let code = hidden(player.types("y").sees("You 1-0").sees("Turn 1 of 1"));
    player.types("RRRR\n").sees("You lose").sees(&format!("The code was {code}")).sees("Play again? (Y/N)");
    player.sees("You 1-1").sees("Lifetime: 1 won, 1 lost");
    player.restart("mastermind").sees("You 0-0").sees("Lifetime: 1 won, 1 lost").sees("Turn 1 of 12");
}

#[test]
fn keys_that_run_on_past_the_end_do_not_answer_the_question() {
    let mut player = Player::new(SEEDED);
    player.types("YGBP\nY\n").sees("You win").wait(A_MOMENT).types("n");
    assert!(player.app.is_over());
}

#[test]
fn a_new_game_is_free_before_a_guess_and_a_loss_after_one() {
    let mut player = Player::new(SEEDED);
    player.types("RG").key(Key::Ctrl('n')).misses("Give up").sees("You 0-0");
    let code = hidden(&mut player);
    player.types("RRRR\n").key(Key::Ctrl('n')).sees("Give up this game?").types("n").sees("Turn 2 of 12");
    player.click("New game").types("y").sees("You 0-1").sees(&format!("The code was {code}"));
    let records = player.records();
    assert_eq!(
        records.iter().map(|record| (record.outcome, record.score)).collect::<Vec<_>>(),
        [(Outcome::Lost, 10)]
    );
    player.types("R");
    let mut player = player.restart("mastermind");
    assert_eq!(player.sees("You 0-1").home.services().archive.saves(), []);
}

#[test]
fn pegs_are_clicked_dragged_and_wheeled_into_any_hole() {
    let mut player = Player::new(SEEDED);
    let holes = [0, 1, 2, 3].map(|index| hole(&player, index));
    let [red, blue, pink] = ['R', 'B', 'P'].map(|letter| palette_peg(&player, letter));
    assert_eq!(draft(player.click_at(red).click_at(red)), "RR..");
    assert_eq!(drag(&mut player, blue, holes[3]), "RR.B");
    assert_eq!(drag(&mut player, holes[3], holes[0]), "BR.R");
    assert_eq!(drag(&mut player, holes[1], Position::new(3, 20)), "B..R");
    assert_eq!(drag(&mut player, pink, Position::new(3, 20)), "B..R");
    assert_eq!(draft(player.click_at(holes[2]).click_at(pink)), "B.PR");
    assert_eq!(draft(player.mouse(MouseKind::Wheel(-1), holes[3])), "B.PG");
    assert_eq!(draft(player.mouse(MouseKind::Press(Button::Right), holes[0])), "..PG");
}

#[test]
fn an_earlier_guess_can_start_the_next_or_supply_one_peg() {
    let mut player = Player::new(SEEDED);
    let first = hole(&player, 1);
    player.types("RGBO\nOOPP\n");
    assert_eq!([(); 3].map(|()| draft(player.key(Key::Tab))), ["OOPP", "RGBO", "OOPP"]);
    let last = hole(&player, 3);
    assert_eq!(drag(&mut player, first, last), "OOPG");
    assert_eq!(draft(player.wait(500).click_at(first).types("Y")), "YGBO");
}

#[test]
fn the_coach_counts_codes_and_names_the_clue_that_a_row_contradicts() {
    let mut player = Player::new(SEEDED);
    player.misses("possible").types("RRGG\nRRBB").misses("contradicts").key(Key::Ctrl('o'));
    player.sees("96 codes possible").key(Key::Backspace).types("B").sees("RRBB contradicts clue 1,");
    player.types("\n").sees("RRBB contradicts clue 1,").types("YGBP").misses("contradicts").types("\n");
    assert_eq!(player.records()[0].help, ["coach"]);
}

#[test]
fn hints_play_to_a_win_that_is_not_ranked() {
    let mut player = Player::new("mastermind");
    for _ in 0..14 {
        player.key(Key::Ctrl('t'));
    }
    player.sees("You win").sees("Not ranked: played with help");
    assert_eq!(player.records()[0].help, ["hint"]);
}

#[test]
fn the_rules_can_be_changed_from_inside_a_game_without_touching_the_settings() {
    let mut player = Player::new("mastermind");
    player.click(" Change ").keys(&[Key::Left, Key::Left]).sees("Custom").keys(&[Key::Right, Key::Right]);
    player.keys(&[Key::Down, Key::Left]).sees("Custom").key(Key::Enter).sees("3 pegs, 6 colours");
    win(&mut player).types("y").sees("3 pegs, 6 colours");
    player.restart("mastermind --seed 1").sees("4 pegs, 6 colours");
}

#[test]
fn a_replay_has_the_same_code_and_is_not_ranked() {
    let mut player = Player::new("mastermind");
    let code = hidden(&mut player);
    win(&mut player).types("r").types(&code).types("\n").sees("You win").sees("Not ranked: chosen seed");
}

#[test]
fn a_dragged_peg_stays_in_view_and_a_full_row_does_not_refuse_it() {
    let mut player = Player::new(SEEDED);
    let pink = palette_peg(&player, 'P');
    player
        .types("RGBY")
        .mouse(MouseKind::Press(Button::Left), pink)
        .mouse(MouseKind::Move, Position::new(79, 23));
    assert_eq!(
        player.sees("Drop it in a hole.").misses("The row is full").find(" P "),
        Position::new(77, 21)
    );
}

#[test]
fn a_coach_that_is_switched_off_again_still_counts_as_help() {
    let mut player = Player::new(SEEDED);
    player.keys(&[Key::Ctrl('o'); 2]).sees("The coach is off").types("YGBP\n");
    assert_eq!(player.records()[0].help, ["coach"]);
}

#[test]
fn idle_time_beyond_five_minutes_is_not_recorded() {
    let mut player = Player::new(SEEDED);
    player.wait(2000).types("YG").wait(3_600_000).types("BP\n");
    assert_eq!(player.records()[0].duration_ms, 302_000);
}
