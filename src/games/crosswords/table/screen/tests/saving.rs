use super::*;

const SAMPLE: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/crosswords-table-v1.json"));

/// The setup screen, in a home that has this saved game.
fn with_save(json: &str) -> Player {
    let home = Home::new();
    let mut services = home.services();
    services.archive.save(serde_json::from_str(json).unwrap());
    drop(services);
    home.play("crossword")
}

#[test]
fn a_game_resumed_after_every_play_goes_as_one_that_was_never_left() {
    let command = "crossword ~/animals.txt --players 3 --bots 1 --seed 2";
    let (mut steady, mut leaving) = (home().play(command), home().play(command));
    while steady.snapshot().is_some() {
        let before = leaving.snapshot().unwrap();
        leaving = leaving.restart("crossword");
        assert_eq!(leaving.click("(table)").snapshot().unwrap().json(), before.json());
        assert_eq!(game(&leaving), game(&steady));
        make_a_play(&mut steady);
        make_a_play(&mut leaving);
    }
    assert_eq!(leaving.records()[0].seats, steady.records()[0].seats);
    leaving.restart("crossword").misses("Continue");
}

#[test]
fn a_new_game_leaves_the_old_one_saved() {
    let mut player = Player::new("crossword --seed 1");
    let before = game(player.types("3"));
    assert_eq!(game(player.key(Key::Ctrl('n')).types("c")), before);
}

#[test]
fn a_save_of_version_1_loads_and_plays_to_its_end() {
    let mut player = with_save(SAMPLE);
    play_out(player.types("c").sees("Ada (you)"));
    assert_eq!(player.records()[0].seats.iter().map(|seat| seat.score).sum::<u32>(), 20);
}

#[test]
fn a_damaged_save_is_refused() {
    let damaged = SAMPLE.replace("\"turn\":{\"seat\":0", "\"turn\":{\"seat\":7");
    with_save(&damaged).types("c").sees("Cannot continue").sees("damaged");
}
