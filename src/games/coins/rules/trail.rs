//! How a game went, in squares that tell nothing of where anything lay.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{SquareSet, StoneBoard};
use crate::arcade::Mark;

/// The squares of a row, each for a tenth of a board's safe stones.
const TENTHS: u32 = 10;
/// The boards that get a row.
const MOST_ROWS: u32 = 10;

/// When pits were hit: the number of the board from 0, and the tenth of it that was being turned.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail(BTreeSet<(u32, u32)>);

impl Trail {
    /// A second pit in one tenth takes the nearest free square, so that each shows.
    pub(super) fn note_pit(&mut self, number: u32, board: &StoneBoard) {
        let free = (0..TENTHS).filter(|tenth| number < MOST_ROWS && !self.0.contains(&(number, *tenth)));
        let nearest = free.min_by_key(|tenth| tenth.abs_diff(tenths_turned(board)));
        self.0.extend(nearest.map(|tenth| (number, tenth)));
    }

    /// A row for each board begun. It is green if the board was cleared, and otherwise yellow as far as it
    /// was turned. Each pit is red.
    pub(super) fn rows(&self, boards_cleared: u32, board: &StoneBoard) -> Vec<Vec<Mark>> {
        let mark = |number, tenth| match number {
            _ if self.0.contains(&(number, tenth)) => Mark::Red,
            _ if number < boards_cleared => Mark::Green,
            _ if tenth < tenths_turned(board).max(1) => Mark::Yellow,
            _ => Mark::Black,
        };
        let begun = boards_cleared + u32::from(board.turned != SquareSet::NONE);
        (0..begun.min(MOST_ROWS))
            .map(|number| (0..TENTHS).map(|tenth| mark(number, tenth)).collect())
            .collect()
    }
}

fn tenths_turned(board: &StoneBoard) -> u32 {
    (board.turned - board.pits).len() as u32 * TENTHS / (!board.pits).len() as u32
}
