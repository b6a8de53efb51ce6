//! A symmetry of the game: other colours in other holes, which changes no clue.

use serde::{Deserialize, Serialize};

use super::{Code, GuessTurn, Peg, RuleSet};
use crate::arcade::Dice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disguise {
    /// The hole that each hole takes its peg from.
    holes: Vec<usize>,
    /// What each peg of the palette becomes.
    pegs: Vec<Peg>,
}

impl Disguise {
    /// The one that changes nothing.
    pub fn none(rules: RuleSet) -> Self {
        Self { holes: (0..rules.length()).collect(), pegs: rules.pegs().collect() }
    }

    pub fn random(rules: RuleSet, dice: &mut Dice) -> Self {
        let mut disguise = Self::none(rules);
        dice.shuffle(&mut disguise.holes);
        dice.shuffle(&mut disguise.pegs);
        disguise
    }

    /// Whether a saved one belongs to a game of these rules.
    pub fn fits(&self, rules: RuleSet) -> bool {
        self.sorted() == Self::none(rules)
    }

    pub fn code(&self, code: Code) -> Code {
        // The blank is the last of the palette, however many colours come before it.
        let peg = |peg: Peg| self.pegs[peg.index().min(self.pegs.len() - 1)];
        Code::from_fn(self.holes.len(), |hole| peg(code.pegs()[self.holes[hole]]))
    }

    pub fn turn(&self, turn: GuessTurn) -> GuessTurn {
        GuessTurn { guess: self.code(turn.guess), ..turn }
    }

    /// The disguise that takes this one off.
    pub fn inverse(&self) -> Self {
        let Self { holes, pegs } = self.sorted();
        Self { holes: sorted_by(&self.holes, holes), pegs: sorted_by(&self.pegs, pegs) }
    }

    fn sorted(&self) -> Self {
        let mut sorted = self.clone();
        sorted.holes.sort_unstable();
        sorted.pegs.sort_unstable();
        sorted
    }
}

/// The values, in the order of their keys.
fn sorted_by<T: Ord>(keys: &[T], values: Vec<T>) -> Vec<T> {
    let mut pairs: Vec<_> = keys.iter().zip(values).collect();
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, value)| value).collect()
}
