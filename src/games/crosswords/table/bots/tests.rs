use std::sync::Arc;

use crate::arcade::Difficulty::{self, Easy, Hard, Normal};
use crate::arcade::{Choice, Dice, Seed};
use crate::games::crosswords::model::Board;
use crate::games::crosswords::table::rules::tests::{
    GENERATED, PERSON, boards, hidden, make, play, run, with_hands,
};
use crate::games::crosswords::table::rules::{
    ComputerView, EndReason, HandSizes, LetterMode, Play, PlayResult, TableGame, TablePhase, TablePlayer,
    TableSetup,
};

fn choose(game: &TableGame) -> Option<Play> {
    ComputerView::of(game).as_ref().map(super::choose)
}

fn computers(levels: &[Difficulty]) -> TableSetup {
    TableSetup::new(levels.iter().copied().map(TablePlayer::Computer).collect())
}

/// Plays a game out. A computer must never be refused, nor miss a letter that it knows unless it must try.
fn finished(board: &Arc<Board>, setup: TableSetup, seed: u64) -> TableGame {
    let mut game = TableGame::new(board.clone(), setup, Seed(seed)).unwrap();
    while let Some(view) = ComputerView::of(&game) {
        if let PlayResult::Missed { at, .. } = make(&mut game, super::choose(&view)).result {
            assert!(
                !view.may_hold_back() || view.cells.iter().any(|cell| cell.at == at && cell.letter.is_none())
            );
        }
        assert!(game.plays() < 20_000);
    }
    game
}

/// The games won by each of two levels, with seats alternated.
fn wins(levels: [Difficulty; 2], mode: LetterMode, games: usize) -> [usize; 2] {
    let mut wins = [0; 2];
    for round in 0..games {
        let seated = computers(&[levels[round % 2], levels[(round + 1) % 2]]);
        if let [seat] = finished(&GENERATED[1], TableSetup { mode, ..seated }, round as u64).winners()[..] {
            wins[(seat + round) % 2] += 1;
        }
    }
    wins
}

#[test]
fn computers_always_finish() {
    let mut dice = Dice::new(Seed(2));
    for (seed, board) in (0..450).zip(boards().iter().cycle()) {
        let letters = board.letters().count();
        let levels = if letters < 10 || seed < 18 { Difficulty::ALL } else { &[Easy, Normal] };
        let players = dice.within(2..=(letters * 4 / 5).min(4));
        let levels: Vec<Difficulty> = (0..players).map(|_| *dice.pick(levels).unwrap()).collect();
        let hand = Some(dice.within(1..=HandSizes::new(letters, players).unwrap().maximum));
        let setup = TableSetup {
            hand,
            mode: *dice.pick(LetterMode::ALL).unwrap(),
            must_insert: seed % 2 == 0,
            ..computers(&levels)
        };
        assert_eq!(finished(board, setup, seed).phase(), TablePhase::Over(EndReason::Complete));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let [normal, easy] = wins([Normal, Easy], LetterMode::Open, 60);
    assert!(normal > 3 * easy, "{normal} to {easy}");
    let [hard, normal] = wins([Hard, Normal], LetterMode::Open, 20);
    assert!(hard > 2 * normal, "{hard} to {normal}");
}

#[test]
fn knowing_more_answers_wins_with_hidden_letters() {
    let [normal, easy] = wins([Normal, Easy], LetterMode::HiddenLetters, 200);
    assert!(3 * normal > 4 * easy, "{normal} to {easy}");
}

#[test]
fn normal_and_hard_take_a_point_that_needs_both_plays() {
    for level in [Normal, Hard] {
        let board = Board::of("3x5", &["Aa H OX", "Ca H TOXIC"]);
        let mut game = with_hands(board, computers(&[level, Easy]), &["OXT", "OXI"]);
        for _ in 0..2 {
            let play = choose(&game).unwrap();
            make(&mut game, play);
        }
        assert_eq!(game.score(0), 1);
    }
}

#[test]
fn normal_does_not_leave_a_word_for_the_next_player() {
    let board = Board::of("3x6", &["Aa H CAT", "Ca H BUFFER"]);
    let game = with_hands(board, computers(&[Normal, Easy]), &["CB", "AT"]);
    assert_eq!(choose(&game), Some(play("B@Ca")));
}

#[test]
fn normal_and_hard_hold_back_rather_than_hand_over_a_word_until_they_must() {
    for level in [Normal, Hard] {
        let board = Board::of("3x3", &["Aa H CAT", "Ac V TOP"]);
        let mut game = with_hands(board, computers(&[level, Easy]), &["C", "ATOP"]);
        for _ in 0..2 {
            assert_eq!(choose(&game), Some(Play::Pass));
            run(&mut game, "pass pass pass pass");
        }
        assert_eq!(choose(&game), Some(play("C@Aa")));
    }
}

#[test]
fn a_computer_does_not_hold_back_where_nobody_else_can_play() {
    for level in [Normal, Hard] {
        let game = with_hands(Board::of("1x3", &["Aa H CAT"]), computers(&[level, Easy]), &["C", "AT"]);
        assert_eq!(choose(&game), Some(play("C@Aa")));
    }
}

#[test]
fn a_computer_that_cannot_insert_swaps_its_least_useful_tile_or_passes() {
    let game = |hands| with_hands(Board::of("1x5", &["Aa H TIGER"]), computers(&[Normal, Easy]), hands);
    assert_eq!(choose(&game(&["IR", "GE"])), Some(play("R")));
    assert_eq!(choose(&game(&["IR", "TGE"])), Some(play("pass")));
}

#[test]
fn there_is_nothing_to_choose_on_a_persons_turn() {
    let setup = hidden(TableSetup::new(vec![PERSON, TablePlayer::Computer(Hard)]));
    let mut game = TableGame::new(GENERATED[0].clone(), setup, Seed(4)).unwrap();
    assert_eq!(choose(&game), None);
    run(&mut game, "pass pass");
    assert!(choose(&game).is_some());
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let setup = computers(&[Hard, Easy, Normal]);
    let mut game = TableGame::new(GENERATED[0].clone(), setup.clone(), Seed(6)).unwrap();
    while let Some(play) = choose(&game) {
        make(&mut game, play);
        game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    }
    assert_eq!(game, finished(&GENERATED[0], setup, 6));
}
