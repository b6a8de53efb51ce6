//! What a game is played by: its mode, time and lives, and what its boards hide.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Cell, GAME};
use crate::arcade::{Choice, Dice, Difficulty, TableKey};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// A race: every stone must be turned, pits too.
    Classic,
    /// Turned cells count the pits around them, and no board needs a guess.
    Prospector,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Custom,
}

impl Mode {
    /// How many pits a board may have. Denser Prospector boards are seldom free of guesses.
    pub const fn pits(self) -> RangeInclusive<u32> {
        match self {
            Self::Classic => 0..=Cell::COUNT as u32 - 1,
            Self::Prospector => 1..=25,
        }
    }
}

impl Level {
    /// The preset that this level is, unless it is `Custom`.
    pub fn difficulty(self) -> Option<Difficulty> {
        Difficulty::ALL.iter().copied().find(|difficulty| Self::from(*difficulty) == self)
    }
}

impl From<Difficulty> for Level {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Normal => Self::Normal,
            Difficulty::Hard => Self::Hard,
        }
    }
}

/// How many of something a board has: any number from one end to the other, each as likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Span {
    least: u32,
    most: u32,
}

impl Span {
    /// The ends may come in either order.
    pub fn between(one: u32, other: u32) -> Self {
        Self { least: one.min(other), most: one.max(other) }
    }

    pub fn exactly(count: u32) -> Self {
        Self::between(count, count)
    }

    pub fn least(self) -> u32 {
        self.least
    }

    pub fn most(self) -> u32 {
        self.most
    }

    pub(super) fn counts(self) -> RangeInclusive<usize> {
        self.least as usize..=self.most as usize
    }

    pub(super) fn roll(self, dice: &mut Dice) -> usize {
        dice.within(self.counts())
    }

    fn check(self, what: &'static str, allowed: RangeInclusive<u32>) -> Result<(), OutOfRange> {
        let fits = allowed.contains(&self.least) && allowed.contains(&self.most);
        fits.then_some(()).ok_or(OutOfRange { what, given: self, allowed })
    }

    fn of(self, one: &str, many: &str) -> String {
        format!("{self} {}", if self == Self::exactly(1) { one } else { many })
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { least, most } = self;
        if least == most { write!(formatter, "{least}") } else { write!(formatter, "{least}-{most}") }
    }
}

impl From<[u32; 2]> for Span {
    fn from([one, other]: [u32; 2]) -> Self {
        Self::between(one, other)
    }
}

impl From<Span> for [u32; 2] {
    fn from(span: Span) -> Self {
        [span.least, span.most]
    }
}

/// The numbers that a level stands for. [`RuleSet::custom`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub seconds: u32,
    pub lives: u32,
    pub pits: Span,
    pub coins: Span,
}

/// A number that no game can be played with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {} to {}, not {given}", allowed.start(), allowed.end())]
pub struct OutOfRange {
    what: &'static str,
    given: Span,
    allowed: RangeInclusive<u32>,
}

/// A playable set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct RuleSet {
    mode: Mode,
    level: Level,
    #[serde(flatten)]
    odds: Odds,
}

impl RuleSet {
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;
    pub const LIVES: RangeInclusive<u32> = 1..=99;
    pub const USUAL_SECONDS: u32 = 120;
    /// The coins that earn an extra life.
    pub const COINS_A_LIFE: u32 = 25;

    pub fn preset(mode: Mode, difficulty: Difficulty) -> Self {
        let pits = match (mode, difficulty) {
            (Mode::Classic, Difficulty::Easy) => Span::between(1, 2),
            (Mode::Classic, Difficulty::Normal) => Span::between(1, 3),
            (Mode::Classic, Difficulty::Hard) => Span::between(2, 5),
            (Mode::Prospector, Difficulty::Easy) => Span::exactly(10),
            (Mode::Prospector, Difficulty::Normal) => Span::exactly(15),
            (Mode::Prospector, Difficulty::Hard) => Span::exactly(20),
        };
        let odds = Odds { seconds: Self::USUAL_SECONDS, lives: 3, pits, coins: Span::between(35, 50) };
        Self { mode, level: difficulty.into(), odds }
    }

    /// The rules of the daily challenge.
    pub fn daily() -> Self {
        Self::preset(Mode::Prospector, Difficulty::Normal)
    }

    pub fn custom(mode: Mode, odds: Odds) -> Result<Self, OutOfRange> {
        Self { mode, level: Level::Custom, odds }.checked()
    }

    /// The same rules with another time on the clock.
    pub fn with_seconds(self, seconds: u32) -> Result<Self, OutOfRange> {
        Self { odds: Odds { seconds, ..self.odds }, ..self }.checked()
    }

    fn checked(self) -> Result<Self, OutOfRange> {
        let Odds { seconds, lives, pits, coins } = self.odds;
        Span::exactly(seconds).check("seconds", Self::SECONDS)?;
        Span::exactly(lives).check("lives", Self::LIVES)?;
        let what = match self.mode {
            Mode::Classic => "pits",
            Mode::Prospector => "pits in Prospector",
        };
        pits.check(what, self.mode.pits())?;
        coins.check("coins, to fit beside the pits,", 1..=Cell::COUNT as u32 - pits.most)?;
        Ok(self)
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn level(self) -> Level {
        self.level
    }

    pub fn odds(self) -> Odds {
        self.odds
    }

    /// The rules in a few words: `Normal`, `Normal, 60 s` or `60 s, 1 life, 2-4 pits, 40 coins`.
    pub fn label(self) -> String {
        let Odds { seconds, lives, pits, coins } = self.odds;
        match self.level {
            Level::Custom => {
                let lives = Span::exactly(lives).of("life", "lives");
                format!("{seconds} s, {lives}, {}, {}", pits.of("pit", "pits"), coins.of("coin", "coins"))
            }
            level if seconds == Self::USUAL_SECONDS => level.label(),
            level => format!("{}, {seconds} s", level.label()),
        }
    }

    /// The high-score table for games by these rules.
    pub fn table(self) -> TableKey {
        TableKey::new(GAME, self.mode.name(), self.label())
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::preset(Mode::Classic, Difficulty::Normal)
    }
}

/// [`RuleSet`] as a file has them.
#[derive(Deserialize)]
struct Unchecked {
    mode: Mode,
    level: Level,
    #[serde(flatten)]
    odds: Odds,
}

impl TryFrom<Unchecked> for RuleSet {
    type Error = String;

    fn try_from(Unchecked { mode, level, odds }: Unchecked) -> Result<Self, String> {
        let rules = match level.difficulty() {
            Some(difficulty) => Self::preset(mode, difficulty).with_seconds(odds.seconds),
            None => Self::custom(mode, odds),
        };
        match rules {
            Ok(rules) if rules.odds == odds => Ok(rules),
            Ok(_) => Err(format!("these are not the odds of {}", level.label())),
            Err(error) => Err(error.to_string()),
        }
    }
}
