//! One peg, whatever it looks like.

use serde::{Deserialize, Serialize};

/// The key of each peg, in order. They are also how pegs are stored.
const DIGITS: &[u8; Peg::KINDS] = b"1234567890_";

/// One of ten colours, or the blank. A [`PegSet`](super::PegSet) says how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Peg(u8);

impl Peg {
    /// How many different pegs there are, the blank included.
    pub const KINDS: usize = 11;
    /// A hole left empty on purpose, which counts as one more colour.
    pub const BLANK: Self = Self(Self::KINDS as u8 - 1);

    /// The ten colours, then the blank.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::KINDS as u8).map(Self)
    }

    /// The place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// `1` to `9`, `0` for the tenth colour and `_` for the blank.
    pub fn digit(self) -> char {
        DIGITS[self.index()].into()
    }
}

impl From<Peg> for char {
    fn from(peg: Peg) -> Self {
        peg.digit()
    }
}

impl TryFrom<char> for Peg {
    type Error = String;

    fn try_from(digit: char) -> Result<Self, String> {
        Self::all().find(|peg| peg.digit() == digit).ok_or_else(|| format!("{digit:?} is not a peg"))
    }
}
