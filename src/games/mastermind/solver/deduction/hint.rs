//! The next step that a player has not yet taken.

use super::claim::Claim;
use super::count::{Count, Source};
use super::knowledge::Knowledge;
use super::step::Reason;
use super::{Deduction, Step, Technique};
use crate::games::mastermind::rules::{GuessTurn, Notes, RuleSet};

/// A step, and all that is known once it is taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Step,
    known: Knowledge,
}

impl Hint {
    /// The first step whose conclusion is not in the notes. They are never trusted, so a wrong note cannot
    /// lead to a wrong hint.
    pub fn find(rules: RuleSet, clues: &[GuessTurn], hardest: Technique, notes: &Notes) -> Option<Self> {
        let mut deduction = Deduction::new(rules, clues, hardest);
        let step = deduction.find(|step| {
            let (mut yes, mut no) = (step.conclusion.yes.iter(), step.conclusion.no.iter());
            yes.any(|claim| noted(claim, notes, rules) != Some(true))
                || no.any(|claim| noted(claim, notes, rules) != Some(false))
        })?;
        let hint = Self { step, known: deduction.known };
        Some(hint.with_its_like(&deduction.counts).unwrap_or(hint))
    }

    /// A step that reads a clue with no `+`, together with all others that do, as each would cost a hint.
    fn with_its_like(&self, counts: &[Count]) -> Option<Self> {
        let has_no_exact = |count: &Count| matches!(count.source, Source::Exact(_)) && count.total == 0;
        let Reason::Reached { count, .. } = self.step.reason else { return None };
        let (mut clues, mut conclusion, mut known) = (self.step.clues(), self.step.conclusion, self.known);
        for other in counts.iter().filter(|other| has_no_exact(&count) && has_no_exact(other)) {
            if let Some(more) = other.conclusion(known.facts()) {
                known = known.with(more)?;
                conclusion.no = conclusion.no | more.no;
                clues.extend(other.source.clue());
            }
        }
        (clues.len() > 1)
            .then_some(Self { step: Step { reason: Reason::NoneInPlace(clues), conclusion }, known })
    }

    /// For a game whose clues may leave many codes, where a long chain is seldom worth following.
    pub fn in_game(rules: RuleSet, clues: &[GuessTurn], notes: &Notes) -> Option<Self> {
        Self::find(rules, clues, Technique::Supposing, notes)
    }

    /// Adds what is known to the notes, and takes out the crosses that it shows to be wrong.
    pub fn write_in(&self, notes: &mut Notes) {
        let (rules, facts) = (self.known.rules(), self.known.facts());
        for (claims, is_crossed) in [(facts.no, true), (facts.yes, false)] {
            for claim in claims.iter() {
                if let Claim::At { peg, hole } = claim {
                    notes.set_crossed(peg, hole, is_crossed);
                }
            }
        }
        for peg in rules.pegs() {
            let copies = self.known.copies(peg);
            if *copies.start() > 0 && notes.is_crossed_everywhere(peg, rules) {
                let is_open = |&hole: &usize| !facts.no.contains(Claim::At { peg, hole });
                (0..rules.length()).filter(is_open).for_each(|hole| notes.set_crossed(peg, hole, false));
            }
            notes.narrow_copies(peg, copies);
        }
    }
}

/// Whether the notes take a claim to be true or false.
fn noted(claim: Claim, notes: &Notes, rules: RuleSet) -> Option<bool> {
    match claim {
        Claim::At { peg, hole } if notes.is_crossed(peg, hole) => Some(false),
        Claim::At { hole, .. } => notes.last_colour(hole, rules).map(|_| true),
        Claim::Has { peg, copies } => {
            let range = notes.copies(peg, rules);
            (copies <= *range.start() || copies > *range.end()).then(|| copies <= *range.start())
        }
    }
}
