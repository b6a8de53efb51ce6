//! Checking and revealing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Attempt, Ending, Entry, Mark, Refusal};
use crate::games::crosswords::model::Position;

/// A kind of help, as records name it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    Check,
    Reveal,
}

/// The cells that a command is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Letter,
    Word,
    Puzzle,
}

impl Attempt {
    /// The kinds of help used so far.
    pub fn aids(&self) -> impl Iterator<Item = Aid> {
        self.aids.iter().copied()
    }

    /// Marks the wrong letters and inks the right ones. Returns how many are wrong.
    pub fn check(&mut self, scope: Scope) -> Result<usize, Refusal> {
        let mut cells = self.known(scope)?;
        cells.retain(|cell| !self.entry(*cell).is_empty() && !self.entry(*cell).is_fixed());
        if cells.is_empty() {
            return Err(Refusal::NothingToCheck);
        }
        let wrong: BTreeSet<Position> =
            cells.iter().copied().filter(|cell| self.is_right(*cell) == Some(false)).collect();
        let marked = |cell| {
            let mark = if wrong.contains(&cell) { Mark::Wrong } else { Mark::Pen };
            (cell, Entry::new(self.entry(cell).text(), mark))
        };
        self.edit(cells.into_iter().map(marked).collect(), |_| {});
        self.aids.insert(Aid::Check);
        self.aided.extend(&wrong);
        Ok(wrong.len())
    }

    /// Puts right what is empty or wrong. Returns how many cells that was.
    pub fn reveal(&mut self, scope: Scope) -> Result<usize, Refusal> {
        let mut cells = self.known(scope)?;
        cells.retain(|cell| self.is_right(*cell) == Some(false));
        self.aids.insert(Aid::Reveal);
        self.aided.extend(&cells);
        let solved = |cell| Some((cell, Entry::new(self.crossword.solution(cell)?, Mark::Revealed)));
        let revealed = self.edit(cells.into_iter().filter_map(solved).collect(), |_| {});
        if scope == Scope::Puzzle && self.ending().is_some() {
            self.conceded = Some(Ending::GivenUp);
        }
        Ok(revealed)
    }

    /// Refuses if nothing at all can be checked or revealed.
    pub fn require_aid(&self) -> Result<(), Refusal> {
        self.known(Scope::Puzzle).map(drop)
    }

    pub(super) fn scoped(&self, scope: Scope) -> Result<BTreeSet<Position>, Refusal> {
        if scope == Scope::Puzzle { self.require_open() } else { self.require_cells() }?;
        Ok(match scope {
            Scope::Letter => [self.cell()].into(),
            Scope::Word => self.crossword.word(self.word()).cells.iter().copied().collect(),
            Scope::Puzzle => self.cells().collect(),
        })
    }

    /// The cells of a scope whose solution is known, if there are any.
    fn known(&self, scope: Scope) -> Result<BTreeSet<Position>, Refusal> {
        let mut cells = self.scoped(scope)?;
        cells.retain(|cell| self.crossword.solution(*cell).is_some());
        match self.crossword.lock() {
            _ if !cells.is_empty() => Ok(cells),
            Some(_) => Err(Refusal::Locked),
            None => Err(Refusal::NoSolution),
        }
    }
}
