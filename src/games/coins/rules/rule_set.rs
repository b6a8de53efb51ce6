//! What a game is played by: its mode, time and lives, and what its boards hide.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{CoinLevel, CoinMode, CountRange, GAME, OutOfRange, Refusal, Square};
use crate::arcade::{Choice, Difficulty, TableKey};

/// The numbers that a level stands for. [`RuleSet::custom`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleNumbers {
    pub seconds: u32,
    pub lives: u32,
    pub pits: CountRange,
    pub coins: CountRange,
}

/// A playable set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedCoinRules")]
pub struct RuleSet {
    mode: CoinMode,
    level: CoinLevel,
    #[serde(flatten)]
    numbers: RuleNumbers,
    /// The seconds then mean nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_clock: bool,
    /// Played in plain mode, where a line turns many stones and the board cannot be hidden.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    plain: bool,
}

impl RuleSet {
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;
    pub const LIVES: RangeInclusive<u32> = 1..=99;
    pub const DEFAULT_SECONDS: u32 = 120;
    /// The coins that earn an extra life.
    pub const COINS_PER_LIFE: u32 = 25;
    /// What a pit takes from an Expedition's board, as a long run has lives to spare.
    pub const SWALLOWED_COINS: usize = 4;

    pub fn preset(mode: CoinMode, difficulty: Difficulty) -> Self {
        let pits = match (mode, difficulty) {
            (CoinMode::Classic, Difficulty::Easy) => CountRange::between(1, 2),
            (CoinMode::Classic, Difficulty::Normal) => CountRange::between(1, 3),
            (CoinMode::Classic, Difficulty::Hard) => CountRange::between(2, 5),
            (CoinMode::Prospector, Difficulty::Easy) => CountRange::exactly(10),
            (CoinMode::Prospector, Difficulty::Normal) => CountRange::exactly(15),
            (CoinMode::Prospector, Difficulty::Hard) => CountRange::exactly(20),
            (CoinMode::Expedition, Difficulty::Easy) => CountRange::exactly(6),
            (CoinMode::Expedition, Difficulty::Normal) => CountRange::exactly(9),
            (CoinMode::Expedition, Difficulty::Hard) => CountRange::exactly(13),
        };
        let numbers = RuleNumbers {
            seconds: Self::DEFAULT_SECONDS,
            lives: 3,
            pits,
            coins: CountRange::between(35, 50),
        };
        Self { mode, level: difficulty.into(), numbers, no_clock: false, plain: false }
    }

    /// The rules of the daily challenge.
    pub fn daily() -> Self {
        Self::preset(CoinMode::Prospector, Difficulty::Normal)
    }

    pub fn custom(mode: CoinMode, numbers: RuleNumbers) -> Result<Self, OutOfRange> {
        Self { mode, level: CoinLevel::Custom, numbers, no_clock: false, plain: false }.checked()
    }

    /// The same rules with another time on the clock.
    pub fn with_seconds(self, seconds: u32) -> Result<Self, OutOfRange> {
        Self { numbers: RuleNumbers { seconds, ..self.numbers }, ..self }.checked()
    }

    /// The same rules with all the time that a player wants. An Expedition always has a clock.
    pub fn without_clock(self) -> Option<Self> {
        (self.mode != CoinMode::Expedition).then_some(Self { no_clock: true, ..self })
    }

    /// Such games have high-score tables of their own.
    pub fn in_plain_mode(self, plain: bool) -> Self {
        Self { plain, ..self }
    }

    pub fn has_clock(self) -> bool {
        !self.no_clock
    }

    /// The same rules for a board with more pits and coins, or fewer, as far as those are allowed.
    pub(super) fn with_more(self, pits: i32, coins: i32) -> Self {
        let pits = self.numbers.pits.shifted(pits, &self.mode.pits());
        let coins = self.numbers.coins.shifted(coins, &coins_beside(pits));
        Self { numbers: RuleNumbers { pits, coins, ..self.numbers }, ..self }
    }

    fn checked(self) -> Result<Self, OutOfRange> {
        let RuleNumbers { seconds, lives, pits, coins } = self.numbers;
        CountRange::exactly(seconds).check("seconds", Self::SECONDS)?;
        CountRange::exactly(lives).check("lives", Self::LIVES)?;
        let what = match self.mode {
            CoinMode::Classic => "pits",
            CoinMode::Prospector => "pits in Prospector",
            CoinMode::Expedition => "pits in Expedition",
        };
        pits.check(what, self.mode.pits())?;
        coins.check("coins, to fit beside the pits,", coins_beside(pits))?;
        Ok(self)
    }

    pub fn mode(self) -> CoinMode {
        self.mode
    }

    pub fn level(self) -> CoinLevel {
        self.level
    }

    pub fn numbers(self) -> RuleNumbers {
        self.numbers
    }

    /// The rules in a few words: `Normal`, `Hard, plain`, `Normal, no clock` or `60 s, 1 life, 2-4 pits, 40 coins`.
    pub fn label(self) -> String {
        let RuleNumbers { seconds, lives, pits, coins } = self.numbers;
        let time = if self.no_clock { "no clock".to_owned() } else { format!("{seconds} s") };
        let label = match self.level {
            CoinLevel::Custom => {
                let lives = CountRange::exactly(lives).with_noun("life", "lives");
                format!(
                    "{time}, {lives}, {}, {}",
                    pits.with_noun("pit", "pits"),
                    coins.with_noun("coin", "coins")
                )
            }
            level if seconds == Self::DEFAULT_SECONDS && self.has_clock() => level.label(),
            level => format!("{}, {time}", level.label()),
        };
        if self.plain && self.has_clock() { label + ", plain" } else { label }
    }

    /// The high-score table for games by these rules.
    pub fn table(self) -> TableKey {
        TableKey::new(GAME, self.mode.name(), self.label())
    }
}

/// How many coins a board may have.
fn coins_beside(pits: CountRange) -> RangeInclusive<u32> {
    1..=Square::COUNT as u32 - pits.most()
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::preset(CoinMode::Classic, Difficulty::Normal)
    }
}

/// A [`RuleSet`] as a file has it.
#[derive(Deserialize)]
struct UncheckedCoinRules {
    mode: CoinMode,
    level: CoinLevel,
    #[serde(flatten)]
    numbers: RuleNumbers,
    #[serde(default)]
    no_clock: bool,
    #[serde(default)]
    plain: bool,
}

impl TryFrom<UncheckedCoinRules> for RuleSet {
    type Error = String;

    fn try_from(
        UncheckedCoinRules { mode, level, numbers, no_clock, plain }: UncheckedCoinRules,
    ) -> Result<Self, String> {
        let rules = match level.difficulty() {
            Some(difficulty) => Self::preset(mode, difficulty).with_seconds(numbers.seconds),
            None => Self::custom(mode, numbers),
        };
        match rules.map(|rules| rules.in_plain_mode(plain)) {
            Ok(rules) if rules.numbers != numbers => {
                Err(format!("these are not the odds of {}", level.label()))
            }
            Ok(rules) if no_clock => rules.without_clock().ok_or_else(|| Refusal::NeedsClock.to_string()),
            Ok(rules) => Ok(rules),
            Err(error) => Err(error.to_string()),
        }
    }
}
