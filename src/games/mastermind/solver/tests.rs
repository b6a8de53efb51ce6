use std::collections::{BTreeMap, BTreeSet};

use super::scorer::Scorer;
use super::symmetry::Symmetry;
use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::mastermind::rules::{Clue, PegSet, RuleValues, first_contradicted};

/// Rules with this many kinds of peg, the eleventh being the blank.
pub fn rules(length: usize, kinds: usize, repeats: bool) -> RuleSet {
    RuleValues { length, colours: kinds.min(10), guesses: 12, repeats, blanks: kinds > 10 }
        .try_into()
        .unwrap()
}

fn with_repeats(rules: RuleSet) -> RuleSet {
    RuleValues { repeats: true, ..rules.into() }.try_into().unwrap()
}

pub fn every_guess(rules: RuleSet) -> Vec<Code> {
    with_repeats(rules).codes().collect()
}

pub fn random_history(rules: RuleSet, turns: usize, dice: &mut Dice) -> Vec<GuessTurn> {
    let code = rules.random_code(dice);
    (0..turns).map(|_| GuessTurn::against(code, with_repeats(rules).random_code(dice))).collect()
}

pub fn losing_parts(codes: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        parts.entry(Clue::between(code, guess)).or_default().push(code);
    }
    parts.into_values().collect()
}

fn row(letters: &str) -> Code {
    PegSet::Classic.parse_guess(letters, RuleSet::HARD).unwrap()
}

fn hint(rules: RuleSet, history: &[GuessTurn]) -> Option<Code> {
    next_guess(rules, history, &Progress::default()).unwrap()
}

#[test]
fn the_best_totals_are_reached_and_proved() {
    for (rules, total) in
        [(RuleSet::EASY, 436), (rules(3, 6, true), 854), (RuleSet::NORMAL, 1435), (RuleSet::HARD, 5625)]
    {
        let progress = Progress::default();
        let solution = solve_all(rules, &progress).unwrap();
        assert_eq!((solution.total(), solution.optimal), (total, true), "{rules}");
        assert!(solution.games.iter().map(|game| game.code).eq(rules.codes()));
        assert!(solution.games.iter().all(|game| game.guesses.last() == Some(&game.code)));
        assert!(solution.worst() <= 6);
        assert_eq!(progress.fraction(), 1.0);
    }
}

#[test]
fn equal_histories_get_equal_guesses_however_the_computer_is_asked() {
    let mut next_guesses = BTreeMap::new();
    let solution = solve_all(RuleSet::NORMAL, &Progress::default()).unwrap();
    for game in &solution.games {
        let history: Vec<_> = game.turns().collect();
        for (played, turn) in history.iter().enumerate() {
            let clues: Vec<_> = history[..played].iter().map(|turn| turn.clue).collect();
            let next = next_guesses.entry(clues).or_insert_with(|| hint(RuleSet::NORMAL, &history[..played]));
            assert_eq!(*next, Some(turn.guess));
        }
    }
    for game in solution.games.into_iter().step_by(120) {
        let alone = solve(RuleSet::NORMAL, game.code, &Progress::default()).unwrap();
        assert_eq!(alone, SolvedCodes { games: vec![game], optimal: true });
    }
}

#[test]
fn sampled_guesses_follow_from_the_history_too_and_claim_no_proof() {
    let rules = rules(5, 11, true);
    let code = PegSet::Classic.parse_code("T_R_K", rules).unwrap();
    let solution = solve(rules, code, &Progress::default()).unwrap();
    let history: Vec<_> = solution.games[0].turns().collect();
    assert!(!solution.optimal && history.len() <= 9);
    for (played, turn) in history.iter().enumerate() {
        assert_eq!(hint(rules, &history[..played]), Some(turn.guess));
    }
}

#[test]
fn hints_finish_a_game_that_a_person_began() {
    let mut dice = Dice::new(Seed(5));
    for rules in [
        RuleSet::EASY,
        RuleSet::HARD,
        RuleSet::EXPERT,
        rules(3, 11, false),
        rules(6, 6, false),
        rules(6, 11, true),
    ] {
        let code = rules.random_code(&mut dice);
        let mut history: Vec<_> = (0..rules.length() - 1)
            .map(|_| GuessTurn::against(code, with_repeats(rules).random_code(&mut dice)))
            .collect();
        while !history.last().unwrap().wins() {
            let before = codes_left(rules, &history);
            let guess = hint(rules, &history).unwrap();
            assert_eq!(rules.guess(guess.pegs()), Ok(guess));
            history.push(GuessTurn::against(code, guess));
            assert!(guess == code || codes_left(rules, &history) < before, "{rules}: {history:?}");
        }
    }
}

#[test]
fn the_possible_codes_are_those_that_no_clue_contradicts() {
    let mut dice = Dice::new(Seed(6));
    for rules in [RuleSet::NORMAL, RuleSet::HARD, rules(3, 11, true), rules(6, 6, false)] {
        for turns in (0..5).cycle().take(25) {
            let history = random_history(rules, turns, &mut dice);
            let expected: Vec<_> =
                rules.codes().filter(|&code| first_contradicted(&history, code).is_none()).collect();
            assert_eq!(possible::all(rules, &history), expected);
            assert_eq!(codes_left(rules, &history), expected.len());
        }
    }
}

#[test]
fn the_first_contradicted_clue_is_named() {
    let history = ["RRGG", "GPBY", "OOPP"].map(|guess| GuessTurn::against(row("RGBY"), row(guess)));
    let named = ["RGBY", "RGYB", "OOOO"].map(|guess| first_contradicted(&history, row(guess)));
    assert_eq!(named, [None, Some(1), Some(0)]);
}

#[test]
fn clues_that_contradict_each_other_get_no_guess() {
    let history =
        [GuessTurn::against(row("RGBY"), row("RRRR")), GuessTurn::against(row("GGBY"), row("RROO"))];
    assert_eq!((hint(RuleSet::HARD, &history), codes_left(RuleSet::HARD, &history)), (None, 0));
    assert_eq!(hint(RuleSet::NORMAL, &[GuessTurn::against(row("RRBY"), row("RRRR"))]), None);
}

#[test]
fn two_codes_get_the_same_byte_just_when_they_give_the_same_clue() {
    let mut dice = Dice::new(Seed(7));
    for rules in [rules(3, 6, true), rules(6, 6, true), rules(6, 11, true)] {
        let codes: Vec<_> = (0..200).map(|_| rules.random_code(&mut dice)).collect();
        let (scorer, losing) = (Scorer::new(&codes), scorer::losing_clue_bytes(rules.length()));
        let mut pairs = BTreeSet::new();
        for &guess in &codes {
            let mut clue_bytes = Vec::new();
            scorer.score(guess, &mut clue_bytes);
            for (&code, clue_byte) in codes.iter().zip(clue_bytes) {
                assert_eq!(losing.contains(&clue_byte), code != guess);
                pairs.insert((Clue::between(code, guess), clue_byte));
            }
        }
        let (clues, clue_bytes): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().copied().unzip();
        assert_eq!((clues.len(), clue_bytes.len()), (pairs.len(), pairs.len()));
    }
}

#[test]
fn symmetry_leaves_the_five_kinds_of_opening() {
    let mut openings = Vec::new();
    Symmetry::new(4, 6, &[], RuleSet::HARD.codes()).each_first(|guess| openings.push(guess));
    assert_eq!(openings, ["1111", "1112", "1122", "1123", "1234"].map(row));
}

#[test]
fn symmetry_loses_no_way_of_splitting_the_codes() {
    let mut dice = Dice::new(Seed(8));
    for rules in [RuleSet::NORMAL, rules(3, 8, true)] {
        let guesses = every_guess(rules);
        for turns in (1..4).cycle().take(12) {
            let history = random_history(rules, turns, &mut dice);
            let played: Vec<_> = history.iter().map(|turn| turn.guess).collect();
            let codes = possible::all(rules, &history);
            let symmetry = Symmetry::new(rules.length(), rules.kinds(), &played, codes.iter().copied());
            let mut firsts = BTreeSet::new();
            symmetry.each_first(|guess| assert!(firsts.insert(guess)));
            assert!(firsts.iter().eq(guesses.iter().filter(|&&guess| symmetry.is_first(guess))));
            let sizes = |&guess: &Code| Vec::from_iter(losing_parts(&codes, guess).iter().map(Vec::len));
            assert_eq!(BTreeSet::from_iter(firsts.iter().map(sizes)), guesses.iter().map(sizes).collect());
        }
    }
}

#[test]
fn work_too_long_to_wait_for_is_refused_at_once() {
    let (largest, progress) = (rules(6, 11, true), Progress::default());
    assert_eq!(
        solve_all(largest, &progress).unwrap_err().to_string(),
        "breaking every code is allowed for rules of up to 60000 codes, and these have 1771561"
    );
    assert_eq!(average_guesses(largest, &progress), Ok(None));
    assert_eq!(average_guesses(RuleSet::EASY, &progress), Ok(Some(436.0 / 120.0)));
}

#[test]
fn cancelled_work_gives_no_answer() {
    let (rules, code, progress) = (RuleSet::HARD, row("RGBY"), Progress::default());
    progress.cancel();
    assert_eq!(next_guess(rules, &[], &progress), Err(Cancelled));
    assert_eq!(review(rules, code, &[code], &progress), Err(Cancelled));
    assert_eq!(solve(rules, code, &progress), Err(Cancelled));
    assert_eq!(solve_all(rules, &progress), Err(Cancelled.into()));
    assert_eq!(average_guesses(RuleSet::EXPERT, &progress), Err(Cancelled));
}
