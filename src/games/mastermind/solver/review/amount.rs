//! A number of guesses that need not be whole.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

/// Guesses in hundredths, so that the figures of a review add up exactly as they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GuessAmount(i32);

impl GuessAmount {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(100);

    pub const fn hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub(super) fn nearest(guesses: f64) -> Self {
        Self((guesses * 100.0).round() as i32)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Rounded down. `whole` is above zero, and no smaller than this.
    pub(super) fn percent_of(self, whole: Self) -> u8 {
        (self.0 * 100 / whole.0) as u8
    }
}

impl Add for GuessAmount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for GuessAmount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for GuessAmount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// `3.99`, or with the `+` flag `+3.99`.
impl fmt::Display for GuessAmount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.abs();
        formatter.pad_integral(self.0 >= 0, "", &format!("{}.{:02}", size / 100, size % 100))
    }
}
