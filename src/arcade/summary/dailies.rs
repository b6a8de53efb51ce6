//! The attempts at daily challenges, and the streaks that they make.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameSummary, Merit, Summary};
use crate::arcade::{Origin, PlayId, Record, Scorecard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttemptKind {
    /// Only these make a streak.
    OnTheDay,
    Later,
    /// It had been played already, or its answers were shown.
    Practice,
}

/// The first recorded attempt at one day's challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: PlayId,
    pub kind: AttemptKind,
    pub merit: Merit,
    /// Records of an earlier release have none.
    pub scorecard: Option<Scorecard>,
}

impl Attempt {
    pub(super) fn of(record: &Record) -> Self {
        let kind = match record.origin {
            _ if record.is_practice() => AttemptKind::Practice,
            Origin::Daily(_) => AttemptKind::OnTheDay,
            _ => AttemptKind::Later,
        };
        Self { id: record.id, kind, merit: Merit::of(record), scorecard: record.scorecard.clone() }
    }
}

impl GameSummary {
    /// Days in a row on which its challenge was played, up to today or, while today's is open, yesterday.
    pub fn daily_streak(&self, today: Date) -> usize {
        streak(today, |day| self.was_played_on(day))
    }

    fn was_played_on(&self, day: Date) -> bool {
        self.dailies.get(&day).is_some_and(|attempt| attempt.kind == AttemptKind::OnTheDay)
    }
}

impl Summary {
    /// [`GameSummary::daily_streak`], for which any game's challenge will do.
    pub fn daily_streak(&self, today: Date) -> usize {
        streak(today, |day| self.games.values().any(|game| game.was_played_on(day)))
    }

    pub fn attempt(&self, game: &str, day: Date) -> Option<&Attempt> {
        self.game(game)?.dailies.get(&day)
    }

    /// Every attempt, with its game and day.
    pub fn attempts(&self) -> impl Iterator<Item = (&str, Date, &Attempt)> {
        self.games.iter().flat_map(|(name, game)| {
            game.dailies.iter().map(move |(day, attempt)| (name.as_str(), *day, attempt))
        })
    }
}

fn streak(today: Date, was_played: impl Fn(Date) -> bool) -> usize {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    days.skip(usize::from(!was_played(today))).take_while(|day| was_played(*day)).count()
}
