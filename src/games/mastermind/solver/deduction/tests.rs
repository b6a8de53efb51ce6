use insta::assert_snapshot;

use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::mastermind::rules::{Code, Level, Notes, PegSet, RuleValues};
use crate::games::mastermind::solver::possible;

fn clues(rules: RuleSet, code: &str, guesses: &str) -> Vec<GuessTurn> {
    let parse = |letters| PegSet::Classic.parse_guess(letters, rules).unwrap();
    guesses.split(' ').map(|guess| GuessTurn::against(parse(code), parse(guess))).collect()
}

fn peg(letter: char) -> Peg {
    PegSet::Classic.peg(letter).unwrap()
}

fn holds(facts: Facts, code: Code) -> bool {
    let is_true = |claim| match claim {
        claim::Claim::Has { peg, copies } => {
            code.pegs().iter().filter(|&&other| other == peg).count() >= copies
        }
        claim::Claim::At { peg, hole } => code.pegs()[hole] == peg,
    };
    facts.yes.iter().all(is_true) && !facts.no.iter().any(is_true)
}

/// Each step must be news, and hold for every code that fits the clues which it names and what was known.
fn assert_sound(rules: RuleSet, clues: &[GuessTurn], hardest: Technique) {
    let mut deduction = Deduction::new(rules, clues, hardest);
    let (mut before, mut codes) = (deduction.known.facts(), possible::all(rules, &[]));
    while let Some(step) = deduction.next() {
        let (sentence, named) = (step.sentence(PegSet::Classic), step.clues());
        assert!(
            !step.conclusion.is_empty() && step.conclusion.without(before) == step.conclusion,
            "{sentence}"
        );
        let mut fitting = codes.iter().filter(|&&code| named.iter().all(|&clue| clues[clue].allows(code)));
        assert!(fitting.all(|&code| holds(step.conclusion, code)), "{sentence} {clues:?}");
        codes.retain(|&code| holds(step.conclusion, code));
        before = deduction.known.facts();
        assert!(codes.iter().all(|&code| holds(before, code)), "after {sentence} {clues:?}");
    }
}

#[test]
fn every_step_of_every_level_is_sound() {
    for puzzle in Level::all().map(Level::puzzle) {
        assert_sound(puzzle.rules(), puzzle.clues(), puzzle.technique());
    }
}

#[test]
fn every_step_after_random_guesses_is_sound() {
    let mut dice = Dice::new(Seed(1));
    for _ in 0..150 {
        let (repeats, blanks) = (dice.below(2) == 0, dice.below(4) == 0);
        let values = RuleValues { length: dice.within(3..=4), colours: 6, guesses: 9, repeats, blanks };
        let [rules, any]: [RuleSet; 2] =
            [values, RuleValues { repeats: true, ..values }].map(|values| values.try_into().unwrap());
        let (code, count) = (rules.random_code(&mut dice), dice.within(1..=4));
        let clues: Vec<_> =
            (0..count).map(|_| GuessTurn::against(code, any.random_code(&mut dice))).collect();
        assert_sound(rules, &clues, Technique::Chaining);
    }
}

#[test]
fn a_level_of_each_technique_is_explained() {
    let explain = |number| {
        let puzzle = Level::try_from(number).unwrap().puzzle();
        let clues: Vec<_> = puzzle.clues().iter().map(|&turn| PegSet::Classic.spell_turn(turn)).collect();
        let steps = Deduction::new(puzzle.rules(), puzzle.clues(), puzzle.technique());
        let sentences: Vec<_> = steps.map(|step| step.sentence(PegSet::Classic)).collect();
        format!("{}\n{}\n", clues.join(", "), sentences.join("\n"))
    };
    assert_snapshot!([2, 17, 26, 30, 45, 60].map(explain).join("\n"));
}

#[test]
fn a_sentence_names_the_colours_of_the_peg_set() {
    let clues = clues(RuleSet::HARD, "BYOP", "RRGG");
    let step = Deduction::new(RuleSet::HARD, &clues, Technique::Reading).next().unwrap();
    assert_eq!(step.sentence(PegSet::Classic), "Clue 1 has no marks, so Red and Green are not in the code.");
    assert_eq!(step.sentence(PegSet::Rainbow), "Clue 1 has no marks, so Red and Orange are not in the code.");
}

#[test]
fn a_hint_skips_what_the_notes_have_and_mends_what_they_have_wrong() {
    let (rules, mut notes) = (RuleSet::NORMAL, Notes::default());
    let clues = clues(rules, "BYOP", "RRGG");
    for letter in ['R', 'G'] {
        notes.toggle(peg(letter), None, rules);
    }
    let hint = Hint::in_game(rules, &clues, &notes).unwrap();
    assert!(hint.step.sentence(PegSet::Classic).starts_with("Only Blue, Yellow, Orange and Pink are left"));
    notes.toggle(peg('B'), None, rules);
    hint.write_in(&mut notes);
    assert!(!notes.is_crossed_everywhere(peg('B'), rules));
    assert_eq!(Hint::in_game(rules, &clues, &notes), None);
}
