use crate::arcade::{Exclusion, Outcome};
use crate::games::coins::rules::{Square, SquareSet};
use crate::testing::{Home, PlainPlayer, Player};
use crate::ui::Key;

/// It starts at F5, and has pits at B7, C5 and D2.
const PROSPECTOR: &str = "coins --mode prospector --seed 7";
const ALL_COINS: &str = "coins --pits 0 --coins 100";

fn every_cell() -> String {
    SquareSet::ALL.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_prospector_board_is_told_as_it_opens() {
    let mut player = PlainPlayer::new(PROSPECTOR);
    player.types_all(&["help", "a0", "playable", "pick"]).wait(2500);
    player.types_all(&[
        "!c5",
        "flag d2, b7",
        "playable c",
        "around C,4",
        "d6",
        "c6",
        "row b",
        "c5!",
        "c5 a0",
        "show",
    ]);
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn a_cell_is_typed_as_on_the_full_screen() {
    for line in ["d3", "D,3", "D, 3", " d 3 "] {
        PlainPlayer::new(ALL_COINS)
            .types(line)
            .hears("D3 has a coin.")
            .types(line)
            .hears("Picked 1 coin.\nCoins 1");
    }
}

#[test]
fn a_range_names_the_cells_of_a_row_or_a_column() {
    let mut player = PlainPlayer::new(ALL_COINS);
    player.types("b2-b4 j0").types("A9 TO C9").types("row b");
    player.hears("B0 and B1 are stones, B2 to B4 have coins, B5 to B8 are stones, B9 has a coin.");
    player
        .types("d0-e1")
        .hears("one row or column")
        .types("d0-")
        .hears("No such cell")
        .types("pick")
        .hears("7 coins");
}

#[test]
fn a_line_with_any_wrong_cell_turns_nothing_and_starts_no_clock() {
    let mut player = PlainPlayer::new(ALL_COINS);
    for line in ["d10", "k1", "a1 a2 b", "3d", "d3 !e4", "flag", "row", "row k", "around d3 d4", "é3", "dig"]
    {
        player.types(line).hears("is not understood.").hears("such as A0").wait(1000);
    }
    player.types("row a").hears("A0 to A9 are stones.\nTime 120.");
}

#[test]
fn every_answer_ends_with_the_time_and_the_clock_runs_without_input() {
    let mut player = PlainPlayer::new(ALL_COINS);
    player.hears("Lives 3, Coins 0, Board 1, Time 120.").types("a0").wait(5000);
    for line in ["a1", "help", "rules", "show", "nonsense", "flag a5", ""] {
        assert!(player.types(line).answer().ends_with("Time 115."), "{}", player.transcript());
    }
    assert_eq!(player.wait(114_000).answer(), "30 seconds left.\n10 seconds left.");
    player.wait(1000).hears("Game over. The clock ran out.").hears("Play again? (Y/N)");
    player.types("a2").hears("The game is over.");
}

#[test]
fn a_line_stops_at_a_pit() {
    let mut player = PlainPlayer::new(PROSPECTOR);
    player
        .types("f5")
        .types("c5 d2 b7")
        .hears("A pit at C5!")
        .hears("Not played: B7 and D2.")
        .hears("Lives 2");
}

#[test]
fn a_cell_that_opens_with_an_earlier_one_is_not_clicked() {
    let mut player = PlainPlayer::new(PROSPECTOR);
    player.types("f5").types("a2 a3 a4").hears("That opens").misses("Picked").misses("already");
}

#[test]
fn a_number_with_too_many_flags_is_playable_though_it_touches_no_stone() {
    let mut player = PlainPlayer::new(PROSPECTOR);
    player.types_all(&["f5", "flag a8 a9", "playable b"]).hears("B9 shows 1, with 2 marked: too many flags");
}

#[test]
fn the_last_call_runs_out_by_itself() {
    let mut player = PlainPlayer::new(ALL_COINS);
    player.types(&every_cell()).hears("Last call").types("a0");
    player.wait(2000).hears("99 coins left behind.").hears("A new board is dealt.");
}

#[test]
fn without_the_clock_the_last_coins_wait_and_the_player_ends_the_game() {
    let mut player = PlainPlayer::new(&format!("{ALL_COINS} --no-clock"));
    player.hears("Not ranked: no clock.").misses("Time").types("end").hears("No stone has been turned yet.");
    player.types(&every_cell()).misses("Last call").hears("Type pick");
    assert_eq!(player.wait(4_000_000).answer(), "");
    player
        .types("pick")
        .hears("Picked 100 coins.")
        .hears("Board 2")
        .types("end")
        .hears("Game over. You ended it.");
    player.types("y").hears("no clock");
    let record = &player.records()[0];
    assert_eq!((record.score, record.outcome, record.competes()), (100, Outcome::Won, false));
    assert_eq!((record.exclusion(), &record.rules["no_clock"]), (Some(Exclusion::NoClock), &true.into()));
}

#[test]
fn the_clock_can_be_dropped_in_a_last_call_but_not_in_an_expedition() {
    let mut player = PlainPlayer::new(ALL_COINS);
    player
        .types(&every_cell())
        .types("end")
        .hears("This game ends with its clock.")
        .types("no clock")
        .hears("(Y/N)")
        .types("y")
        .wait(5000);
    player.close().play_plain("coins").misses("Paused").types("pick").hears("Coins 100");
    PlainPlayer::new("coins --mode expedition")
        .misses("no clock")
        .types("no clock")
        .hears("always has a clock");
    let failure = Home::new().print("coins --mode expedition --no-clock").unwrap_err();
    assert_eq!(failure.to_string(), "an Expedition always has a clock");
}

#[test]
fn an_expedition_stops_its_clock_for_the_choice_of_a_find() {
    let mut player = PlainPlayer::new("coins --mode expedition --pits 1 --seed 1");
    player.types(&every_cell()).hears("Board cleared!").hears("Choose a find").wait(500_000);
    player.types_all(&["a0", "4", "playable", "2", "finds"]);
    insta::assert_snapshot!(player.transcript().split_once("Board cleared!").unwrap().1);
}

#[test]
fn a_game_goes_from_one_mode_to_the_other_and_comes_back_paused() {
    let mut player = Player::new(PROSPECTOR);
    player.types("\n").wait(3000);
    let home = player.close();
    let mut player = home.play_plain("coins");
    player
        .hears("Paused")
        .misses("shows")
        .wait(9000)
        .types("help")
        .wait(9000)
        .types("pick")
        .hears("Coins 23, Time 117.");
    player.wait(2000);
    player.close().play("coins").sees("Paused").key(Key::Esc).sees("Coins 23").sees("Time 115");
}

#[test]
fn a_game_that_was_played_in_plain_mode_has_a_table_of_its_own() {
    for (line, table) in [("status", "Easy"), ("row a", "Easy, plain"), ("j9", "Easy, plain")] {
        let mut player = Player::new("coins --difficulty easy");
        player.types("\n");
        let home = player.close();
        let mut player = home.play_plain("coins");
        player.types(line);
        let mut player = player.close().play("coins");
        assert_eq!(player.key(Key::Esc).wait(121_000).records()[0].table, table);
        player.types("y").misses("plain");
    }
}

#[test]
fn a_version_4_save_without_a_clock_plays_on_in_either_mode() {
    let home = Home::new();
    home.write_save(include_str!("../../../../tests/samples/coins-v4.json"));
    let mut player = home.play_plain("coins");
    player.hears("Prospector, Normal, no clock").hears("Coins 23").types("a1").hears("A1 shows 1.");
    let mut player = player.close().play("coins");
    player.misses("Paused").sees("No clock").sees("Unranked").wait(200_000).sees("Coins 23");
    player.key(Key::Ctrl('e')).sees("Game over").sees("You ended it").misses("Time");
}

#[test]
fn nothing_is_told_of_what_a_stone_hides() {
    let told = |seed: u8| {
        let mut player = PlainPlayer::new(&format!("coins --seed {seed}"));
        player.types_all(&["show", "playable", "row a", &format!("around {}", Square::TOP_LEFT)]).transcript()
    };
    assert_eq!(told(1), told(2));
}
