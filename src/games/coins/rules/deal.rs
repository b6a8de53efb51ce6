//! Dealing a board.

use super::{RuleNumbers, Square, SquareSet, StoneBoard, proof};
use crate::arcade::Dice;

/// How many random layouts are tried before the pits are put along an edge.
const ATTEMPTS: usize = 5_000;

/// A Classic board, or with a `start` a Prospector board that needs no guess from there.
pub(super) fn board(numbers: RuleNumbers, start: Option<Square>, dice: &mut Dice) -> StoneBoard {
    let (pits, coins) = (numbers.pits.random(dice), numbers.coins.random(dice));
    let pits = match start {
        Some(start) => pits_without_guesses(pits, start, dice),
        None => random_squares(pits, SquareSet::ALL, dice),
    };
    StoneBoard::new(pits, random_squares(coins, !pits, dice), start)
}

/// Draws whole layouts until one needs no guess, so that every such layout is as likely.
fn pits_without_guesses(count: usize, start: Square, dice: &mut Dice) -> SquareSet {
    let room = !SquareSet::from(start).with_neighbours();
    (0..ATTEMPTS)
        .map(|_| random_squares(count, room, dice))
        .find(|pits| proof::needs_no_guess(*pits, start))
        .unwrap_or_else(|| pits_along_edge(count, start))
}

/// Pits packed along the edge furthest from the start, which never need a guess.
fn pits_along_edge(count: usize, start: Square) -> SquareSet {
    let first = if start.row() < Square::SIDE / 2 { Square::COUNT - count } else { 0 };
    (first..first + count).map(Square::wrapping).collect()
}

/// `count` of the squares in `room`, at random.
fn random_squares(count: usize, room: SquareSet, dice: &mut Dice) -> SquareSet {
    let mut free: Vec<Square> = room.iter().collect();
    (0..count).map(|_| free.swap_remove(dice.below(free.len()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::Seed;
    use crate::games::coins::rules::CoinMode;

    #[test]
    fn pits_along_an_edge_need_no_guess_for_any_start_and_any_allowed_number_of_pits() {
        for start in SquareSet::ALL.iter() {
            for count in CoinMode::Prospector.pits().map(|count| count as usize) {
                let pits = pits_along_edge(count, start);
                assert_eq!(pits.len(), count);
                assert!(!pits.with_neighbours().contains(start));
                assert!(proof::needs_no_guess(pits, start), "{count} pits from {start}");
            }
        }
    }

    #[test]
    fn the_densest_boards_are_random_even_from_a_corner() {
        let (count, corner) = (*CoinMode::Prospector.pits().end() as usize, Square::TOP_LEFT);
        let mut dice = Dice::new(Seed(1));
        for _ in 0..100 {
            assert_ne!(pits_without_guesses(count, corner, &mut dice), pits_along_edge(count, corner));
        }
    }
}
