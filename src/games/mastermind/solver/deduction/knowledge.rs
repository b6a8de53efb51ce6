//! What is known of the code, with all that goes without saying.

use std::ops::RangeInclusive;

use super::claim::{Claim, Claims, Facts};
use crate::games::mastermind::rules::{Peg, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    rules: RuleSet,
    facts: Facts,
}

impl Knowledge {
    /// What the rules alone say.
    pub fn new(rules: RuleSet) -> Self {
        let repeated = |peg| Claims::copies(peg, rules.length()) - Claims::copies(peg, 1);
        let no = rules.pegs().filter(|_| !rules.repeats()).map(repeated).collect();
        Self { rules, facts: Facts::no(no) }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn facts(&self) -> Facts {
        self.facts
    }

    /// How many pegs of a colour the code may have.
    pub fn copies(&self, peg: Peg) -> RangeInclusive<usize> {
        let claims = Claims::copies(peg, self.rules.length());
        (claims & self.facts.yes).len()..=(claims - self.facts.no).len()
    }

    /// Whether every hole's peg is known.
    pub fn is_complete(&self) -> bool {
        (self.facts.yes & self.every_place()).len() == self.rules.length()
    }

    /// The claims that are undecided.
    pub fn open(&self) -> Claims {
        let copies: Claims = self.rules.pegs().map(|peg| Claims::copies(peg, self.rules.length())).collect();
        self.facts.open(copies | self.every_place())
    }

    /// With more facts, or `None` if they cannot all hold.
    pub fn with(mut self, new: Facts) -> Option<Self> {
        let rules = self.rules;
        self.facts = Facts { yes: self.facts.yes | new.yes, no: self.facts.no | new.no };
        for claim in new.yes.iter() {
            if let Claim::At { peg, hole } = claim {
                let others = rules.pegs().filter(|&other| other != peg).map(|peg| Claim::At { peg, hole });
                self.facts.no = self.facts.no | others.collect();
            }
        }
        rules.pegs().for_each(|peg| self.link_copies_and_places(peg));
        (self.facts.yes & self.facts.no).is_empty().then_some(self)
    }

    fn every_place(&self) -> Claims {
        self.rules.pegs().map(|peg| Claims::places(peg, self.rules.length())).collect()
    }

    /// A colour has a peg for each hole that it is known in, none beyond the holes left for it, and no
    /// further hole once all its pegs are placed.
    fn link_copies_and_places(&mut self, peg: Peg) {
        let (length, Facts { yes, no }) = (self.rules.length(), self.facts);
        let (copies, places) = (Claims::copies(peg, length), Claims::places(peg, length));
        let placed = (places & yes).len();
        let has = |copies| Claim::Has { peg, copies };
        let least = (placed + 1..=length).rfind(|&count| yes.contains(has(count))).unwrap_or(placed);
        let room = (places - no).len();
        let most = (0..room).find(|&count| no.contains(has(count + 1))).unwrap_or(room);
        let closed = if placed >= most { places - yes } else { Claims::NONE };
        self.facts = Facts {
            yes: yes | Claims::copies(peg, least),
            no: no | closed | (copies - Claims::copies(peg, most)),
        };
    }
}
