//! Dealing a board.

use super::board::Board;
use super::{Cell, Cells, Odds, proof};
use crate::arcade::Dice;

/// How many layouts are tried before settling for a plain one.
const ATTEMPTS: usize = 5_000;

/// A Classic board, or with a `start` a Prospector board that needs no guess from there.
pub(super) fn board(odds: Odds, start: Option<Cell>, dice: &mut Dice) -> Board {
    let (pits, coins) = (odds.pits.roll(dice), odds.coins.roll(dice));
    let pits = match start {
        Some(start) => fair_pits(pits, start, dice),
        None => scatter(pits, Cells::ALL, dice),
    };
    Board::new(pits, scatter(coins, !pits, dice), start)
}

/// Draws whole layouts until one needs no guess, so that every such layout is as likely.
fn fair_pits(count: usize, start: Cell, dice: &mut Dice) -> Cells {
    let room = !Cells::from(start).grown();
    (0..ATTEMPTS)
        .map(|_| scatter(count, room, dice))
        .find(|pits| proof::needs_no_guess(*pits, start))
        .unwrap_or_else(|| trench(count, start))
}

/// Pits packed along the edge furthest from the start: dull, but never in need of a guess.
fn trench(count: usize, start: Cell) -> Cells {
    let first = if start.row() < Cell::SIDE / 2 { Cell::COUNT - count } else { 0 };
    (first..first + count).map(Cell::wrapping).collect()
}

/// `count` of the cells in `room`, at random.
fn scatter(count: usize, room: Cells, dice: &mut Dice) -> Cells {
    let mut free: Vec<Cell> = room.iter().collect();
    (0..count).map(|_| free.swap_remove(dice.below(free.len()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::Seed;
    use crate::games::coins::rules::Mode;

    #[test]
    fn the_last_resort_needs_no_guess_for_any_start_and_any_allowed_number_of_pits() {
        for start in Cells::ALL.iter() {
            for count in Mode::Prospector.pits().map(|count| count as usize) {
                let pits = trench(count, start);
                assert_eq!(pits.len(), count);
                assert!(!pits.grown().contains(start));
                assert!(proof::needs_no_guess(pits, start), "{count} pits from {start}");
            }
        }
    }

    #[test]
    fn the_densest_boards_do_without_the_last_resort_even_from_a_corner() {
        let (count, corner) = (*Mode::Prospector.pits().end() as usize, Cell::wrapping(0));
        let mut dice = Dice::new(Seed(1));
        for _ in 0..100 {
            assert_ne!(fair_pits(count, corner, &mut dice), trench(count, corner));
        }
    }
}
