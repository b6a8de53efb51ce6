//! The boards that a seed stands for.
//!
//! A board follows from the seed, the rules and its number alone. Yet a Prospector board is dealt
//! around its first stone, and a player who chose no seed may begin anywhere. So the seed
//! changes as the game goes. Above its lowest seven digits, each pair of digits places the start
//! of one board, and a first stone writes that pair. A board reads no digit above its own pair, so
//! the final seed deals every board again just as it was played. There is room for six pairs.

use super::{CoinMode, RuleSet, Square, StoneBoard, deal};
use crate::arcade::{Dice, Seed};

const SQUARES: u64 = Square::COUNT as u64;
/// How many boards of a game can have their start written into the seed.
pub(super) const FREE_STARTS: u32 = 6;

/// The board with this number, counted from 0.
pub(super) fn board(rules: RuleSet, seed: Seed, number: u32) -> StoneBoard {
    if rules.mode() == CoinMode::Classic {
        return deal::board(rules.numbers(), None, &mut dice(seed.0, number));
    }
    let pair = place_value(number).map_or(0, |place| seed.0 / place % SQUARES);
    let mut dice = dice(digits_before(seed, number), number);
    let start = Square::wrapping(dice.below(Square::COUNT) + pair as usize);
    deal::board(rules.numbers(), Some(start), &mut dice)
}

/// A seed with the same earlier Prospector boards, whose board of this number begins at `start`.
/// From board [`FREE_STARTS`] on, it is the same seed.
pub(super) fn with_start(seed: Seed, number: u32, start: Square) -> Seed {
    place_value(number).map_or(seed, |place| {
        let below = seed.0 % place;
        let pair = Square::COUNT + start.index() - dice(below, number).below(Square::COUNT);
        Seed(below + pair as u64 % SQUARES * place)
    })
}

/// The dice for the finds that are offered before the board with this number.
pub(super) fn dice_for_finds(seed: Seed, number: u32) -> Dice {
    Dice::new(Seed::of(&format!("{} finds {number}", digits_before(seed, number))))
}

/// The digits that are settled before a board is begun.
fn digits_before(seed: Seed, number: u32) -> u64 {
    place_value(number).map_or(seed.0, |place| seed.0 % place)
}

/// The place value of a board's pair of digits.
fn place_value(number: u32) -> Option<u64> {
    (number < FREE_STARTS).then(|| 10_000_000 * SQUARES.pow(number))
}

fn dice(digits: u64, number: u32) -> Dice {
    Dice::new(Seed::of(&format!("{digits} board {number}")))
}
