//! The boards that a seed stands for.
//!
//! A board follows from the seed, the rules and its number alone. Yet a Prospector board is dealt
//! around its first stone, and a player who chose no seed may begin anywhere. So the seed is
//! finished as the game goes. Above its lowest seven digits, each pair of digits places the start
//! of one board, and a first stone writes that pair. A board reads no digit above its own pair, so
//! the final seed deals every board again just as it was played. There is room for six pairs.

use super::board::Board;
use super::{Cell, Mode, RuleSet, deal};
use crate::arcade::{Dice, Seed};

const CELLS: u64 = Cell::COUNT as u64;
/// How many boards of a game can have their start written into the seed.
pub(super) const STEERABLE: u32 = 6;

/// The board with this number, counted from 0.
pub(super) fn board(rules: RuleSet, seed: Seed, number: u32) -> Board {
    if rules.mode() == Mode::Classic {
        return deal::board(rules.odds(), None, &mut dice(seed.0, number));
    }
    let (below, pair) = place(number).map_or((seed.0, 0), |place| (seed.0 % place, seed.0 / place % CELLS));
    let mut dice = dice(below, number);
    let start = Cell::wrapping(dice.below(Cell::COUNT) + pair as usize);
    deal::board(rules.odds(), Some(start), &mut dice)
}

/// A seed with the same earlier Prospector boards, whose board of this number begins at `start`.
/// Past the boards that can be steered, it is the same seed.
pub(super) fn steered(seed: Seed, number: u32, start: Cell) -> Seed {
    place(number).map_or(seed, |place| {
        let below = seed.0 % place;
        let pair = Cell::COUNT + start.index() - dice(below, number).below(Cell::COUNT);
        Seed(below + pair as u64 % CELLS * place)
    })
}

/// The place value of a board's pair of digits.
fn place(number: u32) -> Option<u64> {
    (number < STEERABLE).then(|| 10_000_000 * CELLS.pow(number))
}

fn dice(digits: u64, number: u32) -> Dice {
    Dice::new(Seed::of(&format!("{digits} board {number}")))
}
