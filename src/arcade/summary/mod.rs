//! Statistics and high-score tables, folded from the records one at a time.

mod careers;
mod dailies;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::careers::Career;
pub use self::dailies::{Attempt, AttemptKind};
use super::{Name, Outcome, Placing, PlayId, Ranking, Record, Seat, TableKey, text};

/// The entries that a high-score table holds.
pub const TABLE_LENGTH: usize = 10;
/// The latest scores that are kept for charts.
const RECENT_SCORES: usize = 120;
/// The figure whose spread over won games is counted.
pub const SPREAD_FIGURE: &str = "guesses";

/// Wins and losses over some set of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    pub time_ms: u64,
}

impl Totals {
    fn add(&mut self, record: &Record) {
        let won = record.outcome == Outcome::Won;
        self.played += 1;
        self.won += u32::from(won);
        self.lost += u32::from(record.outcome == Outcome::Lost);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.time_ms = self.time_ms.saturating_add(record.duration_ms);
    }
}

/// What an entry is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    Score(u32),
    TimeMs(u64),
}

impl Merit {
    fn of(record: &Record) -> Self {
        match record.ranking {
            Ranking::ShortestTime => Self::TimeMs(record.duration_ms),
            Ranking::HighestScore | Ranking::Unranked => Self::Score(record.score),
        }
    }

    fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Score(ours), Self::Score(theirs)) => ours > theirs,
            (Self::TimeMs(ours), Self::TimeMs(theirs)) => ours < theirs,
            _ => false,
        }
    }
}

impl std::fmt::Display for Merit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Score(score) => score.fmt(formatter),
            Self::TimeMs(time) => text::clock(Duration::from_millis(time)).fmt(formatter),
        }
    }
}

/// One line of a high-score table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub id: PlayId,
    pub name: Option<Name>,
    pub merit: Merit,
    pub date: Timestamp,
    /// Whether the score is that of the first person, whose seat a later name is for.
    takes_name: bool,
}

/// Everything known about one game, mode and set of rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableSummary {
    /// The full rules of the latest game.
    pub rules: serde_json::Value,
    pub totals: Totals,
    /// The best games, best first; on a tie, the earlier one first.
    pub entries: Vec<HighScore>,
    /// The latest scores, oldest first.
    pub recent: VecDeque<u32>,
    /// How many games, practice aside, were won with each value of [`SPREAD_FIGURE`].
    pub spread: BTreeMap<u32, u32>,
}

impl TableSummary {
    fn add(&mut self, record: &Record) {
        if self.rules != record.rules {
            self.rules.clone_from(&record.rules);
        }
        self.totals.add(record);
        if self.recent.len() == RECENT_SCORES {
            self.recent.pop_front();
        }
        self.recent.push_back(record.score);
        let is_fair_win = record.outcome == Outcome::Won && !record.is_practice();
        if let Some(&figure) = record.figures.get(SPREAD_FIGURE).filter(|_| is_fair_win) {
            *self.spread.entry(figure).or_default() += 1;
        }
    }

    fn enter(&mut self, record: &Record) -> Option<usize> {
        let merit = Merit::of(record);
        let index = self.entries.iter().take_while(|entry| !merit.beats(entry.merit)).count();
        if index >= TABLE_LENGTH || merit == Merit::Score(0) {
            return None;
        }
        let people = || record.seats.iter().filter(|seat| !seat.computer);
        let has_scored = |seat: &&Seat| {
            record.seats.len() == 1 || seat.score == record.score && seat.placing != Placing::Forfeit
        };
        let name = people().filter(has_scored).find_map(|seat| seat.name.clone());
        let takes_name = people().next().filter(has_scored).is_some();
        self.entries.insert(index, HighScore { id: record.id, name, merit, date: record.date, takes_name });
        self.entries.truncate(TABLE_LENGTH);
        Some(index + 1)
    }
}

/// Everything known about one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub totals: Totals,
    /// By mode, then by rules.
    pub tables: BTreeMap<String, BTreeMap<String, TableSummary>>,
    pub dailies: BTreeMap<Date, Attempt>,
    pub careers: BTreeMap<Name, Career>,
}

/// All that screens show of past games. Its size grows with the rules, names and days played, and
/// not with the number of games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    games: BTreeMap<String, GameSummary>,
}

impl Summary {
    /// Counts a game. Returns its place in its table, from 1, if it earned one.
    pub fn add(&mut self, record: &Record) -> Option<usize> {
        if !record.counts() {
            return None;
        }
        let game = self.games.entry(record.game.clone()).or_default();
        game.totals.add(record);
        if record.seats.len() > 1 {
            careers::add(&mut game.careers, &record.seats);
        }
        // Records of an earlier release do not say that they are a second attempt.
        let is_first = |day| game.dailies.entry(day).or_insert_with(|| Attempt::of(record)).id == record.id;
        let first_attempt = record.origin.day().is_none_or(is_first);
        let table =
            game.tables.entry(record.mode.clone()).or_default().entry(record.table.clone()).or_default();
        table.add(record);
        if first_attempt && record.competes() { table.enter(record) } else { None }
    }

    /// Puts a name on a game's entry, if it has one and the score is the first person's.
    pub fn name(&mut self, id: PlayId, name: &Name) {
        let tables =
            self.games.values_mut().flat_map(|game| game.tables.values_mut()).flat_map(BTreeMap::values_mut);
        if let Some(entry) =
            tables.flat_map(|table| &mut table.entries).find(|entry| entry.id == id && entry.takes_name)
        {
            entry.name = Some(name.clone());
        }
    }

    pub fn game(&self, game: &str) -> Option<&GameSummary> {
        self.games.get(game)
    }

    pub fn table(&self, key: &TableKey) -> Option<&TableSummary> {
        self.game(&key.game)?.tables.get(&key.mode)?.get(&key.table)
    }

    /// The entries of a table, best first.
    pub fn entries(&self, key: &TableKey) -> &[HighScore] {
        self.table(key).map_or(&[], |table| &table.entries)
    }
}
