//! Seeds, and the random numbers that follow from them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// The number from which a game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Seeds that the arcade picks are below this, so that they can be read off a screen and typed again.
    pub const SHORT: u64 = 1_000_000_000;

    /// The seed that some text stands for (FNV-1a), the same on every machine.
    pub fn of(text: &str) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim().parse().map(Self).map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
    }
}

/// A named generator (ChaCha8) that can be saved in mid-game and rolls alike on every machine.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredDice", into = "StoredDice")]
pub struct Dice {
    seed: Seed,
    generator: ChaCha8Rng,
}

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self { seed, generator: ChaCha8Rng::seed_from_u64(seed.0) }
    }

    /// Dice that nobody can foresee.
    pub fn unseeded() -> Self {
        Self::new(Seed(rand::random()))
    }

    /// A number from 0 up to, but not including, `bound`, which must not be 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.generator.random_range(0..bound)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.generator.random_range(range)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        self.generator.random()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.generator);
    }

    /// New dice whose rolls tell nothing about the later rolls of these.
    pub fn fork(&mut self) -> Self {
        Self::new(self.long_seed())
    }

    /// A seed of all 64 bits, which cannot be found by trying the short ones.
    pub fn long_seed(&mut self) -> Seed {
        Seed(self.generator.random())
    }
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed && self.generator.get_word_pos() == other.generator.get_word_pos()
    }
}

impl Eq for Dice {}

/// The stored form of [`Dice`], which does not depend on the generator's own layout.
#[derive(Serialize, Deserialize)]
struct StoredDice {
    seed: Seed,
    rolled: u64,
}

impl From<Dice> for StoredDice {
    fn from(dice: Dice) -> Self {
        Self { seed: dice.seed, rolled: dice.generator.get_word_pos() as u64 }
    }
}

impl From<StoredDice> for Dice {
    fn from(stored: StoredDice) -> Self {
        let mut dice = Self::new(stored.seed);
        dice.generator.set_word_pos(stored.rolled.into());
        dice
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_dice_roll_on_where_they_stopped() {
        let mut dice = Dice::new(Seed(u64::MAX));
        for _ in 0..200 {
            let mut restored: Dice = serde_json::from_str(&serde_json::to_string(&dice).unwrap()).unwrap();
            assert_eq!(restored, dice);
            assert_eq!(restored.below(1000), dice.below(1000));
        }
    }

    #[test]
    fn text_hashes_to_the_published_fnv_value() {
        assert_eq!(Seed::of("a"), Seed(0xaf63_dc4c_8601_ec8c));
    }
}
