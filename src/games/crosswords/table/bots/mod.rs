//! The computer players. They decide from a [`ComputerView`] alone, and count their effort in steps.
//!
//! Easy lays any tile that it can. Normal takes points and avoids handing them over. Hard plays the
//! game on from each promising insert, over many possible draws, and picks the one that fares best.

mod judge;
mod search;
mod sketch;
mod stuck;
#[cfg(test)]
mod tests;

use self::judge::Style;
use self::sketch::{Layout, Sketch};
use super::rules::{ComputerView, Play};
use crate::arcade::{Dice, Difficulty};

/// The play of the computer that has this view.
pub fn choose(view: &ComputerView) -> Play {
    let mut dice = Dice::new(view.decision_seed);
    let layout = Layout::new(view);
    let sketch = Sketch::new(&layout, view);
    let mut spots: Vec<usize> = sketch.inserts(0).collect();
    spots.sort_unstable();
    spots.dedup();
    dice.shuffle(&mut spots);
    let choice = match view.level {
        Difficulty::Easy => spots.first().copied(),
        Difficulty::Normal => judge::best(&sketch, spots, Style::Wary),
        Difficulty::Hard => search::best(&sketch, &spots, &mut dice),
    };
    match choice.map(|spot| &view.spots[spot]) {
        Some(spot) => Play::Insert { at: spot.at, tile: spot.letter },
        None => stuck::play(view, &mut dice),
    }
}
