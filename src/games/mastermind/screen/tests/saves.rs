use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::arcade::{Origin, Outcome, Save, SaveError};
use crate::games::mastermind::Mastermind;
use crate::games::{self, Game};

/// Resumes a sample save of the game with this id.
fn load(id: &str, sample: &str) -> Player {
    let home = Home::new();
    home.write(&format!("data/tui-games/saves/{id}.json"), sample);
    home.play("mastermind")
}

#[test]
fn a_game_comes_back_as_it_was_after_any_key() {
    let mut player = Player::new("mastermind --mode duel --seed 1 --coach");
    for key in "RRGG\nYGBP\n\n\n".chars() {
        player.types(&key.to_string()).wait(A_MOMENT);
        let (state, screen) = (player.snapshot().unwrap().json().to_owned(), player.screen());
        player = player.restart("mastermind");
        assert_eq!((player.snapshot().unwrap().json().to_owned(), player.screen()), (state, screen));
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
    win(player.sees("Turn 2 of 10")).sees("New high score!").types("s").sees("2/10");
    assert!(!player.app.close().shared.concat().contains(&code));
    let mut player = home.play("mastermind --daily");
    win(&mut player).sees("Not ranked: played before").types("y").sees("Turn 1 of 9");
    assert!(matches!(player.records()[0].origin, Origin::Daily(_)));
}

#[test]
fn the_saves_of_version_1_still_load_and_play() {
    let load = |sample| load("00000000000000a1", sample);
    let mut classic = load(include_str!("../../../../../tests/samples/mastermind/v1-classic.json"));
    assert_eq!((draft(&classic), view(&classic).draft.cursor()), ("RG..".to_owned(), 2));
    classic.sees("GPBY: ++-").sees("You 2-1").types("BY\n").sees("You win").sees("Score 20");
    let record = &classic.records()[0];
    assert_eq!((&record.help[..], record.duration_ms, record.seed.0), (&["hint".to_owned()][..], 41_000, 7));
    let mut computer = load(include_str!("../../../../../tests/samples/mastermind/v1-computer.json"));
    computer.sees("GPBY: ++-").wait(10_000).sees("The computer broke your code");
    let mut duel = load(include_str!("../../../../../tests/samples/mastermind/v1-duel.json"));
    duel.sees("Computer's turn 2").types("++++\n").sees("The duel is a draw");
}

#[test]
fn the_save_of_version_2_still_loads_and_plays() {
    let mut duel =
        load("21f7f9c8d38483e8", include_str!("../../../../../tests/samples/mastermind/duel-v2.json"));
    assert_eq!(duel.session::<MastermindGame>().elapsed(), Duration::new(3, 255_079_503));
    assert_eq!((draft(&duel), view(&duel).coach), ("RO..".to_owned(), true));
    duel.sees("RROY: +--").sees("Computer's turn 2").types("++++\n").sees("The duel is a draw");
    assert_eq!(duel.records()[0].help, ["coach"]);
}

#[test]
fn the_save_of_version_3_still_loads_and_plays() {
    let mut duel =
        load("dbc2fc9b36d4ed31", include_str!("../../../../../tests/samples/mastermind/duel-v3.json"));
    assert_eq!(draft(duel.sees("×R×").sees("[Y]").sees("Notes")), "Y...");
    duel.types("GBP\n").wait(A_MOMENT).types("\n");
    assert_eq!(game(&duel).computer_round().unwrap().asked().map(String::from).unwrap(), "1215");
}

#[test]
fn a_save_without_a_view_starts_on_an_empty_row() {
    let session = Player::new(SEEDED).types("GPBY\nRG").session::<MastermindGame>();
    let save = session.to_save(&()).unwrap();
    let mut player =
        Home::new().start(|services| Some(Mastermind.resume(&save, services).unwrap().screen(services)));
    assert_eq!(draft(player.sees("GPBY: +---")), "....");
}

#[test]
fn an_unfinished_row_or_notes_that_do_not_fit_the_rules_are_damage() {
    let mut player = Player::new(SEEDED);
    let save = player.types("RG").snapshot().unwrap();
    for (place, value) in [
        ("draft/cursor", json!(4)),
        ("draft/holes", json!([])),
        ("draft/holes/0", json!("9")),
        ("draft/held", json!([3])),
        ("notes/crossed", json!([["1", 4]])),
        ("notes/copies", json!({"1": [9, 9]})),
    ] {
        let mut damaged: Value = json!(save);
        *damaged.pointer_mut(&format!("/state/view/{place}")).unwrap() = value;
        let damaged: Save = serde_json::from_str(&damaged.to_string()).unwrap();
        let error = Mastermind.resume(&damaged, &mut player.home.services()).err();
        assert!(matches!(error, Some(SaveError::Damaged(_))), "{place}");
    }
}

#[test]
fn a_daily_that_is_tried_in_two_windows_ranks_in_neither() {
    let home = Home::new();
    let (mut other, mut player) = (home.play("mastermind --daily"), home.play("mastermind --daily"));
    other.types("RRGG\n").app.flush();
    win(&mut player).sees("You win").sees("Not ranked: played before").app.flush();
    win(&mut other).sees("Not ranked: two attempts");
    assert!(
        other.records().iter().all(|record| home
            .services()
            .archive
            .summary()
            .entries(&record.key())
            .is_empty())
    );
}

#[test]
fn deleting_a_game_on_its_last_guess_is_a_loss() {
    let mut player = Player::new("mastermind --guesses 2");
    let id = player.types("RRRR\n").snapshot().unwrap().info.id;
    let mut player = player.restart("");
    let mut archive = player.home.services().archive;
    games::delete(&Mastermind, id, &mut *archive);
    archive.flush();
    assert_eq!(player.records()[0].outcome, Outcome::Lost);
}

#[test]
fn a_daily_that_is_given_up_was_the_first_attempt() {
    let mut player = Player::new("mastermind --daily");
    player.types("RRGG\n").key(Key::Ctrl('n')).types("y").sees("Given up");
    win(&mut player.restart("mastermind --daily")).sees("Not ranked: played before");
}

#[test]
fn a_daily_that_is_given_up_has_a_result_to_share_from_the_menu() {
    let mut player = Player::new("mastermind --daily");
    player.types("RRGG\n").key(Key::Ctrl('n')).types("y");
    player.restart("").types("jd").sees("✓ Mastermind").sees("X/10");
}

#[test]
fn an_untouched_game_leaves_nothing_and_a_touched_one_keeps_its_code() {
    let mut player = Player::new("mastermind --difficulty easy").restart("mastermind");
    let code = hidden(player.sees("Turn 1 of 12"));
    let mut player = player.restart("mastermind");
    assert_eq!((hidden(&mut player), player.records()), (code, vec![]));
}
