//! One step of reasoning, and how hard it is.

use super::claim::{Claims, Facts};
use super::count::{Count, Miscount, Source};
use crate::games::mastermind::rules::Peg;

/// The kinds of step, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::Display)]
pub enum Technique {
    /// A clue says it outright, or one choice is left.
    Reading,
    /// A clue's marks are counted against what is known.
    Counting,
    /// Two clues are set side by side.
    Comparing,
    /// A supposition breaks a clue, at once or after one step.
    Supposing,
    /// A supposition breaks a clue after two steps.
    Chaining,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The claims `by`, known to be true, reach the count's total.
    Reached { count: Count, by: Claims },
    /// The claims `by` are all that can make up the count's total.
    Needed { count: Count, by: Claims },
    /// These clues have no `+`. A hint takes them together.
    NoneInPlace(Vec<usize>),
    /// A colour needs every hole that is left for it.
    LastHoles(Peg),
    /// This clue has no `-`, so its pegs of this colour are in place or earn nothing.
    NoMisplaced { clue: usize, peg: Peg },
    /// The first count is as far ahead of the second as it can be.
    Compared(Count, Count),
    /// The opposite of the step's conclusion leads through the `chain` to a count that fails.
    Supposed { chain: Vec<Step>, broken: Source, how: Miscount },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// What was not known before.
    pub conclusion: Facts,
}

impl Step {
    pub fn technique(&self) -> Technique {
        match &self.reason {
            Reason::NoneInPlace(_) | Reason::LastHoles(_) => Technique::Reading,
            Reason::Reached { count, .. } | Reason::Needed { count, .. } => match count.source {
                Source::Code | Source::Hole(_) => Technique::Reading,
                Source::Marks(_) | Source::Exact(_) if [0, count.claims.len()].contains(&count.total) => {
                    Technique::Reading
                }
                _ => Technique::Counting,
            },
            Reason::NoMisplaced { .. } => Technique::Counting,
            Reason::Compared(..) => Technique::Comparing,
            Reason::Supposed { chain, .. } if chain.len() < 2 => Technique::Supposing,
            Reason::Supposed { .. } => Technique::Chaining,
        }
    }

    /// The clues that it uses, counted from 0, in the order in which its sentence names them.
    pub fn clues(&self) -> Vec<usize> {
        match &self.reason {
            Reason::Reached { count, .. } | Reason::Needed { count, .. } => {
                Vec::from_iter(count.source.clue())
            }
            Reason::NoneInPlace(clues) => clues.clone(),
            Reason::LastHoles(_) => Vec::new(),
            Reason::NoMisplaced { clue, .. } => vec![*clue],
            Reason::Compared(one, other) => {
                one.source.clue().into_iter().chain(other.source.clue()).collect()
            }
            Reason::Supposed { chain, broken, .. } => {
                chain.iter().flat_map(Self::clues).chain(broken.clue()).collect()
            }
        }
    }
}
