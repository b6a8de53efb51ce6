//! A code as a list of features, which turns a clue into a count of the features that two codes share.
//!
//! Each peg has a *place*, such as "red in the third hole", and a *copy*, such as "a second red". Shared
//! places are the `+` pegs, and shared copies are all the key pegs together.

use crate::games::mastermind::rules::{Code, Peg, RuleSet};

pub const LONGEST: usize = *RuleSet::LENGTHS.end();
/// How many places there are, and how many copies.
pub const FEATURES: usize = LONGEST * Peg::KINDS;

/// The numbers of one peg's two features.
#[derive(Clone, Copy)]
pub struct PegFeatures {
    pub place: usize,
    pub copy: usize,
}

pub fn of(code: &Code) -> impl Iterator<Item = PegFeatures> {
    let mut seen = [0_u8; Peg::KINDS];
    code.pegs().iter().enumerate().map(move |(hole, peg)| {
        let earlier = usize::from(seen[peg.index()]);
        seen[peg.index()] += 1;
        PegFeatures { place: hole * Peg::KINDS + peg.index(), copy: earlier * Peg::KINDS + peg.index() }
    })
}

/// Every clue but the winning one, as its `+` pegs and all its key pegs.
pub fn losing_clues(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let clues = (0..length).flat_map(move |exact| (exact..=length).map(move |keys| (exact, keys)));
    clues.filter(move |&clue| clue != (length - 1, length))
}
