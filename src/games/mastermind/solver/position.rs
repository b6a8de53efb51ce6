//! A point in a game, with the colours that still matter renamed to the first few.

use super::features;
use super::symmetry::Symmetry;
use crate::games::mastermind::rules::{Clue, Code, Peg, RuleSet};

/// The colours that some codes have, as a bit for each.
pub fn colours(codes: impl Iterator<Item = Code>) -> u16 {
    codes.fold(0, |set, code| code.pegs().iter().fold(set, |set, peg| set | 1 << peg.index()))
}

/// The guesses so far and the codes that they leave. One colour stands for all that no such code has, which
/// changes no clue and leaves far fewer guesses to try.
pub struct SearchPosition {
    /// The real colour behind each new name.
    palette: Vec<Peg>,
    played: Vec<Code>,
    codes: Vec<Code>,
}

impl SearchPosition {
    /// `codes` are all that the clues to `played` leave possible: at least one, and in order.
    pub fn new(rules: RuleSet, played: &[Code], mut codes: Vec<Code>) -> Self {
        let possible = colours(codes.iter().copied());
        let ruled_out = rules.pegs().filter(|peg| possible >> peg.index() & 1 == 0);
        let spare: Vec<_> = ruled_out.clone().skip(1).collect();
        let palette: Vec<_> = rules.pegs().filter(|peg| !spare.contains(peg)).collect();
        let mut names = [Peg::BLANK; Peg::KINDS];
        for (peg, name) in palette.iter().zip(Peg::all()) {
            names[peg.index()] = name;
        }
        for (peg, next) in ruled_out.zip(spare) {
            names[next.index()] = names[peg.index()];
        }
        let mut played = played.to_vec();
        played.iter_mut().chain(&mut codes).for_each(|code| *code = recolour(*code, &names));
        Self { palette, played, codes }
    }

    pub fn length(&self) -> usize {
        self.codes[0].pegs().len()
    }

    /// The colours that a guess can draw on.
    pub fn kinds(&self) -> usize {
        self.palette.len()
    }

    pub fn played(&self) -> &[Code] {
        &self.played
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub fn symmetry(&self) -> Symmetry {
        Symmetry::new(self.length(), self.kinds(), &self.played, self.codes.iter().copied())
    }

    /// A guess in its real colours.
    pub fn real(&self, guess: Code) -> Code {
        recolour(guess, &self.palette)
    }

    /// A possible code that gets a different clue from each of them, in its real colours. No guess beats it.
    pub fn distinguishing_code(&self) -> Option<Code> {
        if self.codes.len() > features::losing_clues(self.length()).count() + 1 {
            return None;
        }
        let distinguishes = |&&guess: &&Code| {
            let clues: Vec<_> = self.codes.iter().map(|&code| Clue::between(code, guess)).collect();
            (1..clues.len()).all(|next| !clues[..next].contains(&clues[next]))
        };
        self.codes.iter().find(distinguishes).map(|&code| self.real(code))
    }
}

fn recolour(code: Code, names: &[Peg]) -> Code {
    Code::from_fn(code.pegs().len(), |hole| names[code.pegs()[hole].index()])
}
