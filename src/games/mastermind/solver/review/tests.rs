use super::GuessFlaw::{AgainstClue, PlayedBefore, RepeatedColour};
use super::GuessVerdict::{Best, Blunder, Forced, Good, Inaccuracy, Mistake};
use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::mastermind::rules::{PegSet, RuleValues};
use crate::games::mastermind::solver::tests::{every_guess, rules};
use crate::games::mastermind::solver::{next_guess, solve};

fn reviewed(rules: RuleSet, code: &str, guesses: &str) -> GameReview {
    let row = |letters| PegSet::Classic.parse_guess(letters, rules).unwrap();
    let guesses: Vec<_> = guesses.split(' ').map(row).collect();
    review(rules, row(code), &guesses, &Progress::default()).unwrap()
}

fn limited_to(guesses: usize, rules: RuleSet) -> RuleSet {
    RuleValues { guesses, ..rules.into() }.try_into().unwrap()
}

fn amount(hundredths: i32) -> GuessAmount {
    GuessAmount::hundredths(hundredths)
}

#[test]
fn each_verdict_starts_at_its_threshold() {
    let verdicts = [0, 1, 2, 14, 15, 34, 35, 74, 75].map(|cost| GuessVerdict::new(amount(cost), 9));
    assert_eq!(verdicts, [Best, Best, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder]);
}

#[test]
fn amounts_are_written_to_two_places_with_their_sign() {
    assert_eq!(format!("{} {} {:+}", amount(399), amount(-5), amount(40)), "3.99 -0.05 +0.40");
}

#[test]
fn of_two_codes_either_is_best_and_the_rest_is_luck() {
    // The first guess leaves only `GBR` and `BRG`.
    let [right, wrong] = ["RGB GBR", "RGB BRG GBR"].map(|guesses| reviewed(RuleSet::EASY, "GBR", guesses));
    let judged = |step: &GuessReview| (step.before, step.verdict, step.cost, step.luck);
    assert_eq!(judged(&right.steps[1]), (2, Best, amount(0), amount(50)));
    assert_eq!(judged(&wrong.steps[1]), (2, Best, amount(0), amount(-50)));
    assert_eq!(judged(&wrong.steps[2]), (1, Forced, amount(0), amount(0)));
    assert_eq!(right.skill(), wrong.skill());
}

#[test]
fn a_guess_that_ignores_a_clue_costs_what_a_possible_code_would_have_saved() {
    let step = reviewed(RuleSet::EASY, "GBR", "RGB GYY GBR").steps[1];
    assert_eq!((step.verdict, step.flaw), (Mistake, Some(AgainstClue { row: 0 })));
    assert_eq!((step.outlook, step.cost, step.luck), (amount(150), amount(50), amount(0)));
    assert_eq!(step.better.map(|code| PegSet::Classic.spell(code)).as_deref(), Some("GBR"));
}

#[test]
fn a_guess_that_learns_nothing_costs_a_whole_guess_and_no_luck() {
    let review = reviewed(RuleSet::EASY, "GBR", "RGB RGB YOP BRG GRB GBR");
    let flaws = [(1, PlayedBefore { row: 0 }), (2, AgainstClue { row: 0 }), (4, AgainstClue { row: 0 })];
    for (index, flaw) in flaws {
        let step = review.steps[index];
        assert_eq!((step.verdict, step.flaw, step.after), (Blunder, Some(flaw), step.before));
        assert_eq!((step.cost, step.luck), (GuessAmount::ONE, GuessAmount::ZERO));
    }
    assert_eq!(review.costliest(), Some(1));
}

#[test]
fn a_guess_that_cannot_be_the_code_may_be_the_best() {
    let review = reviewed(RuleSet::NORMAL, "RGBY", "RRGB RGBY");
    assert_eq!((review.steps[0].verdict, review.steps[0].flaw), (Best, Some(RepeatedColour)));
    assert_eq!((review.par, review.steps[0].better), (amount(399), None));
}

#[test]
fn the_last_guess_allowed_is_best_if_it_can_win_and_a_blunder_if_not() {
    let rules = limited_to(1, RuleSet::NORMAL);
    let [possible, probe] = ["OPRG", "RRGB"].map(|guess| reviewed(rules, "RGBY", guess).steps[0]);
    assert_eq!((possible.verdict, probe.verdict), (Best, Blunder));
    assert!(probe.better.is_some_and(|code| !code.repeats()));
}

#[test]
fn a_game_of_hints_is_faultless_and_is_the_computers_own() {
    for rules in [RuleSet::NORMAL, RuleSet::EXPERT] {
        let (code, progress) = (rules.random_code(&mut Dice::new(Seed(1))), Progress::default());
        let game = &solve(rules, code, &progress).unwrap().games[0];
        let review = review(rules, code, &game.guesses, &progress).unwrap();
        assert_eq!((review.skill(), review.is_proved()), (100, rules == RuleSet::NORMAL));
        assert!(game.turns().eq(review.computer));
        assert_eq!(progress.fraction(), 1.0);
    }
}

#[test]
fn an_estimated_par_is_near_the_computers_average() {
    // The totals are those of `solve --all`.
    for (rules, total) in
        [(rules(4, 7, true), 11_228), (rules(4, 10, true), 55_700), (RuleSet::EXPERT, 179_198)]
    {
        let (codes, progress) = (possible::all(rules, &[]), Progress::default());
        let par = Forecaster::new(rules, &codes, &progress).unwrap().best(&[], &codes).unwrap();
        let error = par.guesses - GuessAmount::nearest(f64::from(total) / codes.len() as f64);
        assert!(error.abs() <= amount(15) && !par.is_proved, "{rules}: {error}");
    }
}

#[test]
fn luck_evens_out_over_the_codes_and_never_changes_the_cost() {
    let guess = PegSet::Classic.parse_guess("RRR", RuleSet::EASY).unwrap();
    let step = |code| review(RuleSet::EASY, code, &[guess], &Progress::default()).unwrap().steps[0];
    // Half the codes have a red.
    let [with, without] = [0, 119].map(|number| step(RuleSet::EASY.codes().nth(number).unwrap()));
    assert_eq!((with.after, without.after), (60, 60));
    assert_eq!(with.cost, without.cost);
    assert!((with.luck + without.luck).abs() <= amount(1), "{with:?} {without:?}");
}

#[test]
fn par_cost_and_luck_add_up_to_the_guesses_of_any_game() {
    let (mut dice, progress) = (Dice::new(Seed(2)), Progress::default());
    let games = [(RuleSet::EASY, 12), (limited_to(3, RuleSet::EASY), 6), (rules(5, 6, false), 2)];
    for rules in games.into_iter().flat_map(|(rules, games)| std::iter::repeat_n(rules, games)) {
        let (code, any_guess) = (rules.random_code(&mut dice), every_guess(rules));
        let mut turns: Vec<GuessTurn> = Vec::new();
        while turns.len() < rules.guesses() && !turns.last().is_some_and(|turn| turn.wins()) {
            let guess = match dice.below(3) {
                0 => next_guess(rules, &turns, &progress).unwrap().unwrap(),
                _ => any_guess[dice.below(any_guess.len())],
            };
            turns.push(GuessTurn::against(code, guess));
        }
        let guesses: Vec<_> = turns.iter().map(|turn| turn.guess).collect();
        let review = review(rules, code, &guesses, &progress).unwrap();
        let played = amount(100 * guesses.len() as i32);
        assert_eq!(review.par + review.cost() - review.luck(), played + review.to_go, "{review:?}");
        assert_eq!(review.to_go == GuessAmount::ZERO, guesses.last() == Some(&code));
        for (index, step) in review.steps.iter().enumerate() {
            let codes = possible::all(rules, &turns[..index]);
            assert_eq!((step.before, step.flaw.is_none()), (codes.len(), codes.contains(&step.turn.guess)));
            assert!((GuessAmount::ZERO..=GuessAmount::ONE).contains(&step.cost), "{step:?}");
            assert_ne!(step.better, Some(step.turn.guess));
        }
    }
}
