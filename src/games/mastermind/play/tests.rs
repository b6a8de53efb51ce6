use jiff::Timestamp;
use serde_json::json;

use super::*;
use crate::arcade::{Dice, GameMeta, Outcome, Ranking, Seed};
use crate::games::mastermind::rules::{Clue, Code, Custom, Peg, PegSet, RuleSet};

fn code(letters: &str) -> Code {
    PegSet::Classic.parse_guess(letters, RuleSet::NORMAL).unwrap()
}

fn clue(marks: &str) -> Clue {
    Clue::try_from(marks.to_owned()).unwrap()
}

fn with_guesses(guesses: usize) -> RuleSet {
    Custom { guesses, ..RuleSet::NORMAL.into() }.try_into().unwrap()
}

/// Its code is `YGBP`.
fn sitting(mode: Mode, rules: RuleSet) -> Sitting {
    let ticket = GameMeta::new(Seed(1), crate::arcade::Origin::Chosen, Timestamp::UNIX_EPOCH);
    Sitting::new(ticket, mode, Options { rules, ..Options::default() }, Tally::default())
}

fn guess(sitting: &mut Sitting, guesses: &str) {
    for letters in guesses.split_whitespace() {
        sitting.contest.round_mut().unwrap().guess(code(letters)).unwrap();
    }
}

fn answer(pursuit: &mut Pursuit, rows: &[(&str, &str)]) {
    for (letters, marks) in rows {
        pursuit.ask(code(letters)).unwrap();
        pursuit.answer(pursuit.turns().len(), clue(marks)).unwrap();
    }
}

/// The holes after some keys: pegs, `<` and `>` to move, `^` and `v` to cycle, `!` to undo.
fn drafted(keys: &str) -> String {
    let mut draft = Draft::new(RuleSet::NORMAL);
    for key in keys.chars() {
        match key {
            '<' | '>' => draft.step(if key == '<' { -1 } else { 1 }),
            '^' | 'v' => draft.cycle(key == '^', RuleSet::NORMAL),
            '!' => draft.undo(),
            peg => _ = draft.place(PegSet::Classic.peg(peg).unwrap()),
        }
    }
    draft.holes().iter().map(|hole| hole.map_or('.', |peg| PegSet::Classic.letter(peg))).collect()
}

#[test]
fn pegs_load_left_to_right_and_any_hole_can_be_filled_or_emptied() {
    for (keys, holes) in [
        ("RG", "RG.."),
        ("RGBYO", "RGBY"),
        ("RGBY!", "RGB."),
        ("RG!!!", "...."),
        (">>RGBY", "BYRG"),
        ("RGBY<<!", "R.BY"),
        ("RGBY<<!O", "ROBY"),
        ("RGBY<<O!", "R.BY"),
        (">>>>>R!", "...."),
        ("^^>v", "GP.."),
        ("^^^^^^^", "R..."),
    ] {
        assert_eq!(drafted(keys), holes, "{keys}");
    }
}

#[test]
fn a_blank_is_a_peg_and_an_empty_hole_is_not() {
    let rules = Custom { blanks: true, ..RuleSet::EASY.into() }.try_into().unwrap();
    let mut draft = Draft::new(rules);
    draft.place(Peg::BLANK).unwrap();
    assert_eq!(draft.guess(rules), Err(Refusal::Unfilled { holes: 3, empty: 2 }));
    draft.put(2, Peg::BLANK);
    draft.place(Peg::BLANK).unwrap();
    assert_eq!(draft.guess(rules).unwrap().pegs(), [Peg::BLANK; 3]);
    assert_eq!(Score::new(rules, Some(9)).to_string(), "10 = 0 + 7 + 3");
}

#[test]
fn a_normal_win_on_guess_five_scores_seventeen() {
    let mut game = sitting(Mode::Classic, RuleSet::NORMAL);
    guess(&mut game, "RRRR GGGG BBBB YYYY YGBP");
    assert_eq!(game.contest.score().to_string(), "17 = 7 + 6 + 4");
    assert_eq!(game.tally().to_string(), "1-0");
    let record = game.record();
    assert_eq!((record.outcome, record.score, record.ranking), (Outcome::Won, 17, Ranking::HighestScore));
    assert_eq!((&*record.table, record.figures["guesses"]), ("Normal", 5));
    assert_eq!(game.contest.round_mut().unwrap().guess(code("RRRR")), Err(Refusal::OutOfTurn));
}

#[test]
fn the_last_guess_can_still_win_and_a_loss_is_unranked() {
    let [mut won, mut lost] = [(); 2].map(|()| sitting(Mode::Classic, with_guesses(2)));
    guess(&mut won, "RRRR YGBP");
    guess(&mut lost, "RRRR GGGG");
    assert_eq!(won.contest.outcome(), Some(Outcome::Won));
    assert_eq!(lost.contest.score().to_string(), "10 = 0 + 6 + 4");
    assert_eq!((lost.record().ranking, lost.tally().to_string()), (Ranking::Unranked, "0-1".to_owned()));
}

#[test]
fn custom_rules_have_their_own_table_unless_they_are_a_difficulty() {
    let name = |custom: Custom| table(Mode::Classic, custom.try_into().unwrap()).table;
    assert_eq!(name(Custom { repeats: true, guesses: 10, ..RuleSet::NORMAL.into() }), "Hard");
    assert_eq!(
        name(Custom { blanks: true, guesses: 1, ..RuleSet::EXPERT.into() }),
        "5x8, repeats, blanks, 1 guess"
    );
}

#[test]
fn a_coach_that_is_switched_off_again_still_counts_as_help() {
    let mut game = sitting(Mode::Classic, RuleSet::NORMAL);
    game.set_coach(true);
    game.set_coach(false);
    assert_eq!(game.record().help, ["coach"]);
}

#[test]
fn the_code_points_at_the_wrong_clue_and_correcting_it_takes_later_guesses_back() {
    let mut pursuit = Pursuit::new(RuleSet::NORMAL);
    answer(&mut pursuit, &[("RRRR", "+"), ("GPBY", "+-"), ("OOPP", "")]);
    pursuit.give(code("RGBY")).unwrap();
    assert_eq!(pursuit.need(), Need::Correction(1, clue("++-")));
    pursuit.answer(0, clue("+")).unwrap();
    assert_eq!(pursuit.turns().len(), 3);
    pursuit.answer(1, clue("++-")).unwrap();
    assert_eq!((pursuit.turns().len(), pursuit.need(), pursuit.code()), (2, Need::Guess, Some(code("RGBY"))));
}

#[test]
fn a_winning_clue_ends_nothing_while_it_contradicts_an_earlier_one() {
    let mut pursuit = Pursuit::new(RuleSet::NORMAL);
    answer(&mut pursuit, &[("OOPP", "+"), ("RGBY", "++++")]);
    assert_eq!((pursuit.need(), pursuit.broken_in()), (Need::Correction(0, clue("")), None));
}

#[test]
fn clues_and_codes_that_cannot_be_are_refused() {
    let mut pursuit = Pursuit::new(RuleSet::NORMAL);
    assert_eq!(pursuit.answer(0, clue("+")), Err(Refusal::OutOfTurn));
    pursuit.ask(code("RRGB")).unwrap();
    let before = pursuit.clone();
    for marks in ["+++-", "+++--", "++++"] {
        assert!(pursuit.answer(0, clue(marks)).is_err(), "{marks}");
    }
    assert!(pursuit.give(code("RRGB")).is_err());
    assert_eq!(pursuit, before);
}

#[test]
fn a_code_that_held_must_be_shown_and_the_game_counts_for_nobody() {
    let mut game = sitting(Mode::Computer, with_guesses(1));
    let pursuit = game.contest.pursuit_mut().unwrap();
    answer(pursuit, &[("GPBY", "++-")]);
    assert_eq!(pursuit.need(), Need::Code);
    pursuit.give(code("RGBY")).unwrap();
    assert_eq!(game.contest.outcome(), Some(Outcome::Won));
    assert!(!game.record().counts());
}

#[test]
fn fewer_guesses_win_a_duel() {
    for (ours, outcome) in [
        ("YGBP", Outcome::Won),
        ("RRRR YGBP", Outcome::Drawn),
        ("RRRR RRRR YGBP", Outcome::Lost),
        ("RRRR RRRR RRRR", Outcome::Lost),
    ] {
        let mut game = sitting(Mode::Duel, with_guesses(3));
        guess(&mut game, ours);
        assert!(game.contest.is_at_stake());
        let Contest::Duel(duel) = &mut game.contest else { unreachable!() };
        duel.change_sides().unwrap();
        answer(game.contest.pursuit_mut().unwrap(), &[("GPBY", "++-"), ("RGBY", "++++")]);
        let record = game.record();
        assert_eq!((record.outcome, record.figures["computer_guesses"]), (outcome, 2), "{ours}");
    }
}

#[test]
fn any_run_of_moves_leaves_a_state_that_loads_as_it_was_saved() {
    let mut dice = Dice::new(Seed(3));
    for mode in [Mode::Classic, Mode::Computer, Mode::Duel].into_iter().cycle().take(90) {
        let rules = with_guesses(dice.within(1..=4));
        let mut game = sitting(mode, rules);
        for _ in 0..25 {
            let (row, marks) = (rules.draw(&mut dice), Clue::new(dice.below(5), dice.below(2), 4));
            let contest = &mut game.contest;
            _ = match (dice.below(6), contest.pursuit_mut()) {
                (0, Some(pursuit)) => pursuit.give(row),
                (1 | 2, Some(pursuit)) => pursuit.ask(row),
                (_, Some(pursuit)) => pursuit.answer(dice.below(3), marks.unwrap_or_default()),
                (step, None) => match contest {
                    Contest::Duel(duel) if step < 3 => duel.change_sides(),
                    _ => contest.round_mut().unwrap().guess(row),
                },
            };
            game.draft.put(dice.below(4), row.pegs()[0]);
            assert_eq!(serde_json::from_value::<Sitting>(json!(game)).unwrap(), game);
        }
    }
}

#[test]
fn a_damaged_save_is_an_error() {
    let mut game = sitting(Mode::Duel, RuleSet::NORMAL);
    guess(&mut game, "YGBP");
    let Contest::Duel(duel) = &mut game.contest else { unreachable!() };
    duel.change_sides().unwrap();
    answer(game.contest.pursuit_mut().unwrap(), &[("GPBY", "++-")]);
    for (place, value) in [
        ("/draft/cursor", json!(4)),
        ("/draft/holes", json!([])),
        ("/draft/holes/0", json!("9")),
        ("/contest/duel/round/code", json!("1123")),
        ("/contest/duel/round/guesses", json!(["4236", "4236"])),
        ("/contest/duel/round/guesses", json!([])),
        ("/contest/duel/pursuit/rules/colours", json!(7)),
        ("/contest/duel/pursuit/turns/0/clue", json!("+++++")),
        ("/contest/duel/pursuit/asked", json!("123")),
        ("/contest/duel/pursuit/given", json!("1239")),
    ] {
        let mut save = json!(game);
        *save.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<Sitting>(save).is_err(), "{place}");
    }
}
