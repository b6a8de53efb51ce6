//! The numbered puzzles.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::arcade::Choice;
use crate::games::mastermind::rules::{PegSet, RulesLevel};

const LEVELS: &str = include_str!("levels.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Level(usize);

impl Level {
    pub const COUNT: usize = 60;
    pub const NUMBERS: RangeInclusive<usize> = 1..=Self::COUNT;
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NUMBERS.map(Self)
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// The level so many further on, if there is one.
    pub fn plus(self, steps: isize) -> Option<Self> {
        self.0.checked_add_signed(steps)?.try_into().ok()
    }

    pub fn puzzle(self) -> Puzzle {
        let line = LEVELS.lines().filter(|line| !line.starts_with('#')).nth(self.0 - 1);
        line.and_then(parse).expect("each level has a line that can be read")
    }
}

fn parse(line: &str) -> Option<Puzzle> {
    let mut words = line.split_whitespace();
    let rules = RulesLevel::named(words.next()?)?.rules()?;
    let codes: Vec<_> =
        words.map(|word| PegSet::Classic.parse_guess(word, rules).ok()).collect::<Option<_>>()?;
    let (&code, guesses) = codes.split_first()?;
    Some(Puzzle::new(rules, code, guesses))
}

/// `Level 7`.
impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Level {}", self.0)
    }
}

impl From<Level> for usize {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<usize> for Level {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::NUMBERS.contains(&number).then_some(Self(number)).ok_or("there is no such level")
    }
}
