//! Makes puzzles: clues that leave one code, of which none is spare, and which yield to steps.

use std::ops::RangeInclusive;

use super::deduction::{Deduction, Technique};
use super::possible;
use crate::arcade::Dice;
use crate::games::mastermind::rules::{Code, GuessTurn, PegSet, RuleSet};

/// The guesses that are tried for one clue before the attempt is given up.
const GUESSES_PER_CLUE: usize = 40;
/// How many clues a puzzle shows.
pub const CLUES: RangeInclusive<usize> = 2..=7;
/// In letters. A step that takes more is too much to follow.
const LONGEST_SENTENCE: usize = 170;

/// A code and the guesses whose clues give it away. The hardest step needed is within `techniques`.
pub fn set_puzzle(
    rules: RuleSet,
    techniques: &RangeInclusive<Technique>,
    dice: &mut Dice,
) -> (Code, Vec<Code>) {
    loop {
        let code = rules.random_code(dice);
        let Some(mut clues) = attempt(rules, code, *techniques.end(), dice) else { continue };
        dice.shuffle(&mut clues);
        let is_brief = |hardest| {
            Deduction::new(rules, &clues, hardest)
                .all(|step| step.sentence(PegSet::Classic).len() <= LONGEST_SENTENCE)
        };
        if CLUES.contains(&clues.len())
            && Deduction::hardest_needed(rules, &clues)
                .is_some_and(|needed| techniques.contains(&needed) && is_brief(needed))
        {
            return (code, clues.iter().map(|turn| turn.guess).collect());
        }
    }
}

/// Adds clues that each let the steps go further until one code is left, and then drops the spare ones.
fn attempt(rules: RuleSet, code: Code, hardest: Technique, dice: &mut Dice) -> Option<Vec<GuessTurn>> {
    let undecided =
        |clues: &[GuessTurn]| Deduction::new(rules, clues, hardest.min(Technique::Comparing)).undecided();
    let (mut clues, mut open) = (Vec::new(), undecided(&[]));
    while !possible::is_unique(rules, &clues) {
        let mut guesses = std::iter::repeat_with(|| rules.random_code(dice)).take(GUESSES_PER_CLUE);
        (clues, open) = guesses.find_map(|guess| {
            let more = [&clues[..], &[GuessTurn::against(code, guess)]].concat();
            let left = undecided(&more);
            (guess != code && left < open).then_some((more, left))
        })?;
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !possible::is_unique(rules, &clues) {
            clues.insert(index, clue);
        }
    }
    Some(clues)
}
