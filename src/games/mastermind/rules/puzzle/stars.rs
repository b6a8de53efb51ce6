//! What a solved puzzle earns, and the best that each level has earned.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Level;

/// From none to [`Stars::MOST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "usize", into = "usize")]
pub struct Stars(usize);

impl Stars {
    pub const MOST: usize = 3;

    /// For a solution that took so many wrong tries and hints together.
    pub fn after(slips_and_hints: usize) -> Self {
        Self(Self::MOST.saturating_sub(slips_and_hints).max(1))
    }

    pub fn count(self) -> usize {
        self.0
    }
}

/// `★★☆`.
impl fmt::Display for Stars {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", "★".repeat(self.0), "☆".repeat(Self::MOST - self.0))
    }
}

impl From<usize> for Stars {
    fn from(count: usize) -> Self {
        Self(count.min(Self::MOST))
    }
}

impl From<Stars> for usize {
    fn from(stars: Stars) -> Self {
        stars.0
    }
}

/// The best result of each level that has been played to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelStars(BTreeMap<Level, Stars>);

impl LevelStars {
    pub fn is_played(&self, level: Level) -> bool {
        self.0.contains_key(&level)
    }

    pub fn of(&self, level: Level) -> Stars {
        self.0.get(&level).copied().unwrap_or_default()
    }

    pub fn add(&mut self, level: Level, stars: Stars) {
        self.0.insert(level, stars.max(self.of(level)));
    }

    /// How many levels are solved.
    pub fn solved(&self) -> usize {
        self.0.values().filter(|stars| stars.0 > 0).count()
    }

    pub fn total(&self) -> usize {
        self.0.values().map(|stars| stars.0).sum()
    }

    pub fn first_unsolved(&self) -> Option<Level> {
        Level::all().find(|&level| self.of(level).0 == 0)
    }
}
