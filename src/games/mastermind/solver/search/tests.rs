use std::collections::{BTreeMap, BTreeSet};

use super::parts::ClueTable;
use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::mastermind::rules::RuleSet;
use crate::games::mastermind::solver::tests::{every_guess, losing_parts, random_history, rules};
use crate::games::mastermind::solver::{greedy, possible};

/// The cost of sets straight from its definition, with no bounds, tables or symmetry.
struct BruteForce {
    guesses: Vec<Code>,
    costs: BTreeMap<Vec<Code>, usize>,
}

impl BruteForce {
    fn cost(&mut self, codes: &[Code]) -> usize {
        if codes.len() == 1 {
            return 1;
        }
        if let Some(&cost) = self.costs.get(codes) {
            return cost;
        }
        let cost = self.guesses.clone().into_iter().filter_map(|guess| self.cost_with(codes, guess)).min();
        *self.costs.entry(codes.to_vec()).or_insert(cost.unwrap())
    }

    /// `None` for a guess that tells nothing.
    fn cost_with(&mut self, codes: &[Code], guess: Code) -> Option<usize> {
        let parts = losing_parts(codes, guess);
        (parts != [codes]).then(|| codes.len() + parts.iter().map(|part| self.cost(part)).sum::<usize>())
    }
}

fn search(rules: RuleSet, played: &[Code], codes: &[Code], effort: SearchEffort) -> GuessDecision {
    let position = SearchPosition::new(rules, played, codes.to_vec());
    best_guess(&position, &GuessIndex::new(position.length(), position.kinds()), effort, &Progress::default())
}

#[test]
fn a_proved_guess_is_as_good_as_brute_force_finds() {
    let mut dice = Dice::new(Seed(3));
    for (rules, largest, positions) in
        [(RuleSet::EASY, 24, 25), (rules(3, 7, true), 14, 10), (RuleSet::NORMAL, 8, 3)]
    {
        let mut brute_force = BruteForce { guesses: every_guess(rules), costs: BTreeMap::new() };
        let mut checked = 0;
        while checked < positions {
            let history = random_history(rules, dice.within(1..=3), &mut dice);
            let codes = possible::all(rules, &history);
            if !(5..=largest).contains(&codes.len()) {
                continue;
            }
            checked += 1;
            let played: Vec<_> = history.iter().map(|turn| turn.guess).collect();
            for widths in [&[FULL_WIDTH][..], &[1, 3, FULL_WIDTH]] {
                let decision = search(rules, &played, &codes, SearchEffort { steps: usize::MAX, widths });
                assert!(decision.proved);
                let cost = brute_force.cost_with(&codes, decision.guess);
                assert_eq!(cost, Some(brute_force.cost(&codes)), "{rules}: {history:?}");
            }
        }
    }
}

#[test]
fn a_search_cut_short_plays_the_most_promising_guess_and_claims_no_proof() {
    let codes = possible::all(RuleSet::NORMAL, &[]);
    let position = SearchPosition::new(RuleSet::NORMAL, &[], codes.clone());
    let most_promising = greedy::cheapest_guess(&position, cost::estimate, &Progress::default());
    for effort in
        [SearchEffort { steps: 0, widths: &[FULL_WIDTH] }, SearchEffort { steps: usize::MAX, widths: &[1] }]
    {
        let decision = search(RuleSet::NORMAL, &[], &codes, effort);
        assert!(!decision.proved);
        assert_eq!(Ok(decision.guess), most_promising);
    }
}

#[test]
fn parts_are_counted_for_every_guess_at_once() {
    let mut dice = Dice::new(Seed(4));
    for (length, kinds) in [(3, 11), (4, 6), (5, 5), (6, 4)] {
        let guesses = GuessIndex::new(length, kinds);
        let codes: BTreeSet<_> = (0..150).map(|_| *dice.pick(guesses.list()).unwrap()).collect();
        let codes = Vec::from_iter(codes);
        let set: Vec<_> = (0..codes.len() as u16).collect();
        let mut table = ClueTable::new(&guesses, &codes, length);
        let counts = table.count(&set);
        let expected: Vec<_> =
            guesses.list().iter().map(|&guess| losing_parts(&codes, guess).len()).collect();
        assert_eq!(Vec::from_iter((0..expected.len()).map(|guess| counts.of(guess))), expected);
        assert_eq!(Some(&counts.most()), expected.iter().max());
        let mut within = Vec::new();
        counts.within(5..9, &mut within);
        assert_eq!(
            within,
            Vec::from_iter((0..expected.len()).filter(|&guess| (5..9).contains(&expected[guess])))
        );
    }
}
