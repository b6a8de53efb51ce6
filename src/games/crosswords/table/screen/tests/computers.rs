use super::*;

const AGAINST_ONE: &str = "crossword --bots 1 --seed 1";

#[test]
fn a_computers_plays_appear_one_at_a_time() {
    let mut player = Player::new(AGAINST_ONE);
    player.types("33").sees("Player 2's turn · play 1 of 2").wait(700).misses("inserted");
    player.wait(200).sees("inserted").sees("play 2 of 2");
    player.wait(800).sees("Your turn");
    assert_eq!((game(&player).plays(), player.wait(1000).app.deadline()), (4, None));
}

#[test]
fn one_press_passes_a_turn_in_which_nothing_else_can_be_done() {
    let mut player = Player::new(AGAINST_ONE);
    while !(game(&player).can_only_pass()
        && game(&player).person_to_move().is_some()
        && game(&player).turn().play == 1)
    {
        make_a_play(&mut player);
    }
    let plays = game(&player).plays();
    assert_eq!(game(player.types("3").sees("Player 2's turn · play 1 of 2")).plays(), plays + 2);
}

#[test]
fn skipping_changes_nothing_but_the_pace() {
    let (mut waiting, mut skipping) = (Player::new(AGAINST_ONE), Player::new(AGAINST_ONE));
    waiting.types("33").wait(2000);
    skipping.types("33\n");
    assert_eq!(game(&waiting), game(&skipping));
    skipping.types("33").wait(700).sees("Player 2's turn · play 1 of 2");
}

#[test]
fn keys_and_clicks_are_never_taken_as_the_computers_play() {
    let mut player = Player::new(AGAINST_ONE);
    let before = game(player.types("33"));
    let playable = cell(&player, &before.playable()[0].to_string());
    player.types("1234").key(Key::Tab).click_at(playable).sees("Player 2 is playing");
    assert_eq!(game(&player), before);
}

#[test]
fn a_play_typed_ahead_is_the_persons_own() {
    let mut first_run = Player::new(AGAINST_ONE);
    let target = game(first_run.types("33\n")).playable()[0];
    let mut player = Player::new(AGAINST_ONE);
    player.types(&format!("33{target}\n"));
    assert_eq!((game(&player).plays(), game(&player).laid_by(target)), (5, Some(0)));
}

#[test]
fn the_computer_waits_while_the_game_is_paused() {
    let mut player = Player::new(AGAINST_ONE);
    player.types("33").key(Key::Esc).wait(5000).key(Key::Esc);
    assert_eq!(game(&player).plays(), 2);
}

#[test]
fn computers_alone_can_be_watched_and_count_for_nobody() {
    let mut player = Player::new("crossword --bots 3 --difficulty easy --seed 1");
    assert_eq!(game(player.wait(2500)).plays(), 3);
    player.key(Key::Enter).wait(20_000).sees("Play again? (Y/N)");
    assert!(!player.records()[0].counts());
}

#[test]
fn the_computers_move_is_marked_and_leaves_the_cursor_alone() {
    let mut player = Player::new(AGAINST_ONE);
    player.key(Key::PageDown).key(Key::Right).types("33\n").sees("«");
    player.key(Key::Enter).sees("Lb is empty");
}

#[test]
fn the_ending_says_who_won_by_seat_and_for_you() {
    let mut player = Player::new("crossword --bots 1 --difficulty easy --seed 1");
    player.types("4y").sees("Player 2 wins · You gave up your seat").sees("Player 1 (you)");
}
