//! What the player has worked out, rightly or wrongly. It has no bearing on play.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Peg, RuleSet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// The holes in which each colour is crossed out.
    crossed: BTreeSet<(Peg, usize)>,
    /// The fewest and the most pegs of a colour that hints have found.
    copies: BTreeMap<Peg, (usize, usize)>,
}

impl Notes {
    pub fn is_crossed(&self, peg: Peg, hole: usize) -> bool {
        self.crossed.contains(&(peg, hole))
    }

    pub fn is_crossed_everywhere(&self, peg: Peg, rules: RuleSet) -> bool {
        (0..rules.length()).all(|hole| self.is_crossed(peg, hole))
    }

    pub fn set_crossed(&mut self, peg: Peg, hole: usize, is_crossed: bool) {
        if is_crossed {
            self.crossed.insert((peg, hole));
        } else {
            self.crossed.remove(&(peg, hole));
        }
    }

    /// Crosses a colour out for one hole, or for `None` everywhere. If it is so already, brings it back.
    pub fn toggle(&mut self, peg: Peg, hole: Option<usize>, rules: RuleSet) {
        let holes = hole.map_or(0..rules.length(), |hole| hole..hole + 1);
        let is_crossed = holes.clone().all(|hole| self.is_crossed(peg, hole));
        holes.for_each(|hole| self.set_crossed(peg, hole, !is_crossed));
    }

    /// The colour that is left for a hole, if all others are crossed out.
    pub fn last_colour(&self, hole: usize, rules: RuleSet) -> Option<Peg> {
        let mut left = rules.pegs().filter(|&peg| !self.is_crossed(peg, hole));
        left.next().filter(|_| left.next().is_none())
    }

    /// How many pegs of a colour the code has, going by the notes.
    pub fn copies(&self, peg: Peg, rules: RuleSet) -> RangeInclusive<usize> {
        let holes = 0..rules.length();
        let placed = holes.clone().filter(|&hole| self.last_colour(hole, rules) == Some(peg)).count();
        let room = holes.filter(|&hole| !self.is_crossed(peg, hole)).count();
        self.copies.get(&peg).map_or(placed..=room, |&(least, most)| least.max(placed)..=most.min(room))
    }

    pub fn narrow_copies(&mut self, peg: Peg, copies: RangeInclusive<usize>) {
        let (least, most) = self.copies.entry(peg).or_insert((*copies.start(), *copies.end()));
        (*least, *most) = (*copies.start().max(least), *copies.end().min(most));
    }

    /// Whether saved notes belong to a game of these rules.
    pub fn fit(&self, rules: RuleSet) -> bool {
        self.crossed.iter().all(|&(peg, hole)| rules.has(peg) && hole < rules.length())
            && self
                .copies
                .iter()
                .all(|(&peg, &(least, most))| rules.has(peg) && least.max(most) <= rules.length())
    }
}
