//! The row of pegs that the player is putting together.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Code, Peg, Refusal, RuleSet};

/// A row whose holes may still be empty, with a cursor on one of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftRow {
    holes: Vec<Option<Peg>>,
    cursor: usize,
    /// The player put the cursor there, so a peg in its hole may be replaced.
    picked: bool,
    /// The holes whose pegs stay for the next guess. Changing such a peg lets go of it.
    #[serde(default)]
    held: BTreeSet<usize>,
}

impl DraftRow {
    pub fn new(rules: RuleSet) -> Self {
        Self { holes: vec![None; rules.length()], cursor: 0, picked: false, held: BTreeSet::new() }
    }

    /// A full row, to be changed.
    pub fn filled_with(code: Code) -> Self {
        let holes = code.pegs().iter().copied().map(Some).collect();
        Self { holes, cursor: 0, picked: true, held: BTreeSet::new() }
    }

    /// Takes a row's pegs in all holes but the held ones.
    pub fn fill_from(&mut self, code: Code) {
        for (hole, &peg) in code.pegs().iter().enumerate().filter(|(hole, _)| !self.held.contains(hole)) {
            self.holes[hole] = Some(peg);
        }
        self.pick(0);
    }

    /// Empties it for the next guess, but for the held pegs.
    pub fn keep_held(&mut self) {
        for (hole, peg) in self.holes.iter_mut().enumerate() {
            *peg = peg.filter(|_| self.held.contains(&hole));
        }
        (self.cursor, self.picked) = (self.holes.iter().position(Option::is_none).unwrap_or(0), false);
    }

    pub fn is_held(&self, hole: usize) -> bool {
        self.held.contains(&hole)
    }

    /// Holds the peg at the cursor or else the nearest one before it, or lets go of it.
    pub fn toggle_hold(&mut self) -> Result<(), Refusal> {
        let hole = self.backward().find(|&hole| self.holes[hole].is_some()).ok_or(Refusal::NothingToHold)?;
        if !self.held.remove(&hole) {
            self.held.insert(hole);
        }
        Ok(())
    }

    pub fn holes(&self) -> &[Option<Peg>] {
        &self.holes
    }

    /// Whether it has no pegs but held ones.
    pub fn is_empty(&self) -> bool {
        self.holes.iter().flatten().count() == self.held.len()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Moves the cursor to a hole, or to the last one.
    pub fn pick(&mut self, hole: usize) {
        (self.cursor, self.picked) = (hole.min(self.holes.len() - 1), true);
    }

    /// Moves the cursor along the row, as far as its ends.
    pub fn step(&mut self, steps: isize) {
        self.pick(self.cursor.saturating_add_signed(steps));
    }

    /// Puts a peg at the cursor, which goes on to the next empty hole.
    pub fn place(&mut self, peg: Peg) -> Result<(), Refusal> {
        if self.holes[self.cursor].is_some() && !self.picked {
            return Err(Refusal::Full);
        }
        self.put(self.cursor, peg);
        Ok(())
    }

    /// Puts a peg in a hole, whatever was there.
    pub fn put(&mut self, hole: usize, peg: Peg) {
        self.pick(hole);
        self.set(self.cursor, Some(peg));
        let mut onward = (self.cursor..self.holes.len()).chain(0..self.cursor);
        self.cursor = onward.find(|&hole| self.holes[hole].is_none()).unwrap_or(self.cursor);
        self.picked = false;
    }

    /// Takes out the peg at the cursor, or else the nearest one before it. Held pegs go last.
    pub fn undo(&mut self) {
        let filled = self.backward().filter(|&hole| self.holes[hole].is_some());
        if let Some(hole) = filled.min_by_key(|&hole| self.is_held(hole)) {
            self.empty_hole(hole);
        }
    }

    pub fn empty_hole(&mut self, hole: usize) {
        self.pick(hole);
        self.set(self.cursor, None);
    }

    /// Exchanges what the cursor's hole and another hold. The cursor follows its peg.
    pub fn swap_with(&mut self, hole: usize) {
        let from = self.cursor;
        self.pick(hole);
        let (moved, displaced) = (self.holes[from], self.holes[self.cursor]);
        self.set(from, displaced);
        self.set(self.cursor, moved);
    }

    /// Gives the cursor's hole the next colour of the palette, or the one before.
    pub fn cycle(&mut self, forwards: bool, rules: RuleSet) {
        let mut palette: Vec<Peg> = rules.pegs().collect();
        if !forwards {
            palette.reverse();
        }
        let place = palette.iter().position(|&peg| Some(peg) == self.holes[self.cursor]);
        self.set(self.cursor, Some(palette[place.map_or(0, |place| (place + 1) % palette.len())]));
        self.picked = true;
    }

    /// The row as a guess, once it is full.
    pub fn guess(&self, rules: RuleSet) -> Result<Code, Refusal> {
        let pegs: Vec<Peg> = self.holes.iter().flatten().copied().collect();
        match self.holes.len() - pegs.len() {
            0 => Ok(rules.guess(&pegs)?),
            empty => Err(Refusal::Unfilled { holes: self.holes.len(), empty }),
        }
    }

    /// Whether a saved row belongs to a game of these rules.
    pub fn fits(&self, rules: RuleSet) -> bool {
        self.holes.len() == rules.length()
            && self.cursor < self.holes.len()
            && self.holes.iter().flatten().all(|&peg| rules.has(peg))
            && self.held.iter().all(|&hole| self.holes.get(hole).is_some_and(Option::is_some))
    }

    fn set(&mut self, hole: usize, peg: Option<Peg>) {
        if std::mem::replace(&mut self.holes[hole], peg) != peg {
            self.held.remove(&hole);
        }
    }

    /// The holes from the cursor leftwards, and round again from the right.
    fn backward(&self) -> impl Iterator<Item = usize> + use<> {
        (0..=self.cursor).rev().chain((self.cursor..self.holes.len()).rev())
    }
}
