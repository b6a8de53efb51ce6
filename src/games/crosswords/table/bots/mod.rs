//! The computer players. They decide from a [`ComputerView`] alone, and count their effort in steps.
//!
//! Easy lays any tile that it can. Normal takes points, and holds back while it may rather than hand one
//! over. Hard plays the game on from each promising play, over many possible draws, and picks the one with
//! the best results.

mod fallback;
mod rating;
mod search;
mod simulation;
#[cfg(test)]
mod tests;

use self::rating::Lookahead;
use self::simulation::{SimulatedBoard, Simulation};
use super::rules::{ComputerView, Play};
use crate::arcade::{Dice, Difficulty};

/// The play of the computer that has this view.
pub fn choose(view: &ComputerView) -> Play {
    let mut dice = Dice::new(view.decision_seed);
    let board = SimulatedBoard::new(view);
    let simulation = Simulation::new(&board, view);
    let mut cells: Vec<usize> = simulation.inserts(0).collect();
    cells.sort_unstable();
    cells.dedup();
    dice.shuffle(&mut cells);
    let choice = match view.level {
        Difficulty::Easy => cells.first().copied(),
        Difficulty::Normal => rating::best(&simulation, cells, Lookahead::NextTurn),
        Difficulty::Hard => search::best(&simulation, &cells, &mut dice),
    };
    match choice.map(|cell| &view.cells[cell]) {
        Some(cell) => Play::Insert { at: cell.at, tile: cell.letter },
        None => fallback::play(view, &mut dice),
    }
}
