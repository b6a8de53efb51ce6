use super::*;
use crate::arcade::Origin;

#[test]
fn a_game_comes_back_as_it_was_after_any_key() {
    let mut player = Player::new("mastermind --mode duel --seed 1 --coach");
    for key in "RRGG\nYGBP\n\n\n".chars() {
        player.types(&key.to_string()).wait(A_MOMENT);
        let (state, screen) = (player.state::<Sitting>(), player.screen());
        player = player.restart("mastermind");
        assert_eq!((player.state::<Sitting>(), player.screen()), (state, screen));
    }
}

#[test]
fn flags_start_a_new_game_and_leave_the_saved_one_alone() {
    let mut player = Player::new(SEEDED);
    player.types("RRGG\n");
    let mut player = player.restart("mastermind --difficulty easy");
    player.sees("Turn 1 of 9");
    player.restart("mastermind").sees("RRGG: -").types("YGBP\n").sees("Score 20");
}

#[test]
fn the_daily_is_hard_and_unaided_whatever_the_settings_say_and_resumes_itself() {
    let home = Home::with_config("[mastermind]\ndifficulty = \"easy\"\ncoach = true\n");
    let mut player = home.play("mastermind --daily");
    let code = hidden(&mut player);
    assert_eq!(hidden(&mut Player::new("mastermind --daily")), code);
    player.types("RRGG\n").misses("possible");
    let mut player = player.restart("mastermind --daily");
    win(player.sees("Turn 2 of 10")).sees("New high score!").types("s").sees("Mastermind 2/10");
    assert!(!player.app.close().shared.concat().contains(&code));
    let mut player = home.play("mastermind --daily");
    win(&mut player).sees("Not ranked: second attempt").types("y").sees("Turn 1 of 9");
    assert!(matches!(player.records()[0].origin, Origin::Daily(_)));
}

#[test]
fn the_saves_of_version_1_still_load_and_play() {
    let load = |sample: &str| {
        let home = Home::new();
        home.write("data/tui-games/saves/00000000000000a1.json", sample);
        home.play("mastermind")
    };
    let mut classic = load(include_str!("../../../../../tests/samples/mastermind/v1-classic.json"));
    classic.sees("GPBY: ++-").sees("You 2-1").types("BY\n").sees("You win").sees("Score 20");
    assert_eq!(classic.records()[0].help, ["hint"]);
    let mut computer = load(include_str!("../../../../../tests/samples/mastermind/v1-computer.json"));
    computer.sees("GPBY: ++-").wait(10_000).sees("The computer broke your code");
    let mut duel = load(include_str!("../../../../../tests/samples/mastermind/v1-duel.json"));
    duel.sees("Computer's turn 2").types("++++\n").sees("The duel is a draw");
}

#[test]
fn a_daily_that_is_tried_in_two_windows_ranks_in_neither() {
    let home = Home::new();
    let (mut spy, mut player) = (home.play("mastermind --daily"), home.play("mastermind --daily"));
    spy.types("RRGG\n").app.flush();
    win(&mut player).sees("You win").sees("Not ranked: two attempts").app.flush();
    win(&mut spy).sees("Not ranked: second attempt");
    assert!(
        spy.records().iter().all(|record| home
            .services()
            .archive
            .summary()
            .entries(&record.key())
            .is_empty())
    );
}

#[test]
fn a_daily_that_is_given_up_was_the_first_attempt() {
    let mut player = Player::new("mastermind --daily");
    player.types("RRGG\n").key(Key::Ctrl('n')).types("y").sees("Given up");
    win(&mut player.restart("mastermind --daily")).sees("Not ranked: second attempt");
}

#[test]
fn an_untouched_game_leaves_nothing_and_a_touched_one_keeps_its_code() {
    let mut player = Player::new("mastermind --difficulty easy").restart("mastermind");
    let code = hidden(player.sees("Turn 1 of 12"));
    let mut player = player.restart("mastermind");
    assert_eq!((hidden(&mut player), player.records()), (code, vec![]));
}
