//! What the clues and the rules say: that so many of some claims are true.

use super::claim::{Claim, Claims, Facts};
use crate::games::mastermind::rules::{GuessTurn, RuleSet};

/// Where a [`Count`] comes from. Clues and holes are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A clue's marks of both kinds count the pegs that its guess shares with the code.
    Marks(usize),
    /// A clue's `+` marks count the pegs in place.
    Exact(usize),
    /// The marks that a clue lacks count the code's pegs that its guess does not have.
    Missed(usize),
    /// The code has as many pegs as holes.
    Code,
    /// A hole has one peg.
    Hole(usize),
}

impl Source {
    pub fn clue(self) -> Option<usize> {
        match self {
            Self::Marks(clue) | Self::Exact(clue) | Self::Missed(clue) => Some(clue),
            Self::Code | Self::Hole(_) => None,
        }
    }
}

/// How a [`Count`] fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miscount {
    TooMany,
    TooFew,
}

/// Exactly `total` of the claims are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub source: Source,
    pub claims: Claims,
    pub total: usize,
}

impl Count {
    /// The counts of the rules and then those of the clues, the easier kinds first.
    pub fn all(rules: RuleSet, clues: &[GuessTurn]) -> Vec<Self> {
        let length = rules.length();
        let most_copies = if rules.repeats() { length } else { 1 };
        let every_peg: Claims = rules.pegs().map(|peg| Claims::copies(peg, most_copies)).collect();
        let hole = |hole| {
            let claims = rules.pegs().map(|peg| Claim::At { peg, hole }).collect();
            Self { source: Source::Hole(hole), claims, total: 1 }
        };
        let mut counts: Vec<Self> = (0..length).map(hole).collect();
        counts.push(Self { source: Source::Code, claims: every_peg, total: length });
        let mut missed = Vec::new();
        for (index, &GuessTurn { guess, clue }) in clues.iter().enumerate() {
            let (pegs, marks) = (Claims::pegs_of(guess), clue.exact() + clue.misplaced());
            counts.push(Self { source: Source::Marks(index), claims: pegs, total: marks });
            let places = Claims::places_of(guess);
            counts.push(Self { source: Source::Exact(index), claims: places, total: clue.exact() });
            // With no marks or all of them, this would only repeat the other counts.
            if (1..length).contains(&marks) {
                let source = Source::Missed(index);
                missed.push(Self { source, claims: every_peg - pegs, total: length - marks });
            }
        }
        counts.extend(missed);
        counts
    }

    /// The undecided claims are false if the total is reached without them, and true if it needs them all.
    pub fn conclusion(&self, known: Facts) -> Option<Facts> {
        let open = known.open(self.claims);
        if open.is_empty() {
            return None;
        }
        match self.total.checked_sub((self.claims & known.yes).len())? {
            0 => Some(Facts::no(open)),
            wanted => (wanted == open.len()).then(|| Facts::yes(open)),
        }
    }

    /// What follows if this count's lead over another is the largest that their different claims allow.
    pub fn conclusion_beside(&self, other: &Self, known: Facts) -> Option<Facts> {
        let (ours, theirs) = (self.claims - other.claims, other.claims - self.claims);
        let is_largest = self.total + (theirs & known.yes).len() == other.total + (ours - known.no).len();
        let facts = Facts { yes: known.open(ours), no: known.open(theirs) };
        (is_largest && !facts.is_empty()).then_some(facts)
    }

    pub fn miscount(&self, known: Facts) -> Option<Miscount> {
        if (self.claims & known.yes).len() > self.total {
            Some(Miscount::TooMany)
        } else {
            ((self.claims - known.no).len() < self.total).then_some(Miscount::TooFew)
        }
    }
}
