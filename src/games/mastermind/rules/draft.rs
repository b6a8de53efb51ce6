//! The row of pegs that the player is putting together.

use serde::{Deserialize, Serialize};

use super::{Code, Peg, Refusal, RuleSet};

/// A row whose holes may still be empty, with a cursor on one of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftRow {
    holes: Vec<Option<Peg>>,
    cursor: usize,
    /// The player put the cursor there, so a peg in its hole may be replaced.
    picked: bool,
}

impl DraftRow {
    pub fn new(rules: RuleSet) -> Self {
        Self { holes: vec![None; rules.length()], cursor: 0, picked: false }
    }

    /// A full row, to be changed.
    pub fn filled_with(code: Code) -> Self {
        Self { holes: code.pegs().iter().copied().map(Some).collect(), cursor: 0, picked: true }
    }

    pub fn holes(&self) -> &[Option<Peg>] {
        &self.holes
    }

    pub fn is_empty(&self) -> bool {
        self.holes.iter().all(Option::is_none)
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
        self.holes[self.cursor] = Some(peg);
        let mut onward = (self.cursor..self.holes.len()).chain(0..self.cursor);
        self.cursor = onward.find(|&hole| self.holes[hole].is_none()).unwrap_or(self.cursor);
        self.picked = false;
    }

    /// Takes out the peg at the cursor, or else the nearest one before it.
    pub fn undo(&mut self) {
        let mut backward = (0..=self.cursor).rev().chain((self.cursor..self.holes.len()).rev());
        if let Some(hole) = backward.find(|&hole| self.holes[hole].is_some()) {
            self.empty_hole(hole);
        }
    }

    pub fn empty_hole(&mut self, hole: usize) {
        self.pick(hole);
        self.holes[self.cursor] = None;
    }

    /// Exchanges what the cursor's hole and another hold. The cursor follows its peg.
    pub fn swap_with(&mut self, hole: usize) {
        let from = self.cursor;
        self.pick(hole);
        self.holes.swap(from, self.cursor);
    }

    /// Gives the cursor's hole the next colour of the palette, or the one before.
    pub fn cycle(&mut self, forwards: bool, rules: RuleSet) {
        let mut palette: Vec<Peg> = rules.pegs().collect();
        if !forwards {
            palette.reverse();
        }
        let place = palette.iter().position(|&peg| Some(peg) == self.holes[self.cursor]);
        self.holes[self.cursor] = Some(palette[place.map_or(0, |place| (place + 1) % palette.len())]);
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
    }
}
