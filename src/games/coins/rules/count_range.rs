//! A range of counts, such as `2-5` pits.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::arcade::Dice;

/// How many of something a board has: any number from one end to the other, each as likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct CountRange {
    least: u32,
    most: u32,
}

impl CountRange {
    /// The ends may come in either order.
    pub fn between(one: u32, other: u32) -> Self {
        Self { least: one.min(other), most: one.max(other) }
    }

    pub fn exactly(count: u32) -> Self {
        Self::between(count, count)
    }

    pub fn most(self) -> u32 {
        self.most
    }

    pub(super) fn counts(self) -> RangeInclusive<usize> {
        self.least as usize..=self.most as usize
    }

    pub(super) fn random(self, dice: &mut Dice) -> usize {
        dice.within(self.counts())
    }

    /// Both ends moved by as much, but kept within what is allowed.
    pub(super) fn shifted(self, by: i32, allowed: &RangeInclusive<u32>) -> Self {
        let shift = |end: u32| end.saturating_add_signed(by).clamp(*allowed.start(), *allowed.end());
        Self::between(shift(self.least), shift(self.most))
    }

    /// `what` names the count in the error.
    pub(super) fn check(self, what: &'static str, allowed: RangeInclusive<u32>) -> Result<(), OutOfRange> {
        let fits = allowed.contains(&self.least) && allowed.contains(&self.most);
        fits.then_some(()).ok_or(OutOfRange { what, given: self, allowed })
    }

    /// `1 pit` or `2-5 pits`.
    pub(super) fn with_noun(self, one: &str, many: &str) -> String {
        format!("{self} {}", if self == Self::exactly(1) { one } else { many })
    }
}

impl fmt::Display for CountRange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { least, most } = self;
        if least == most { write!(formatter, "{least}") } else { write!(formatter, "{least}-{most}") }
    }
}

impl From<[u32; 2]> for CountRange {
    fn from([one, other]: [u32; 2]) -> Self {
        Self::between(one, other)
    }
}

impl From<CountRange> for [u32; 2] {
    fn from(range: CountRange) -> Self {
        [range.least, range.most]
    }
}

/// A number that no game can be played with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {} to {}, not {given}", allowed.start(), allowed.end())]
pub struct OutOfRange {
    what: &'static str,
    given: CountRange,
    allowed: RangeInclusive<u32>,
}
