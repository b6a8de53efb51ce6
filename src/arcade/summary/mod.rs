//! Statistics and high-score tables, folded from the records one at a time.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Name, Origin, Outcome, Placing, PlayId, Ranking, Record, Seat, TableKey, text};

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
    /// How many games were won with each value of [`SPREAD_FIGURE`].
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
        if let (Outcome::Won, Some(&figure)) = (record.outcome, record.figures.get(SPREAD_FIGURE)) {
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

/// The first attempt at one day's challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: PlayId,
    pub outcome: Outcome,
    pub merit: Merit,
}

/// How two named players have fared against each other, from the first one's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

/// A named player's games against others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub played: u32,
    pub won: u32,
    pub forfeits: u32,
    pub points: u64,
    pub rivals: BTreeMap<Name, Rivalry>,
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

impl GameSummary {
    /// Days in a row whose challenge was played, up to today or, while today's is open, yesterday.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.dailies.contains_key(&today)));
        days.take_while(|day| self.dailies.contains_key(day)).count()
    }

    fn add_careers(&mut self, record: &Record) {
        let standing = |seat: &Seat| (seat.placing != Placing::Forfeit).then_some(seat.score);
        // Two seats under one name are one player, and the better seat counts.
        let mut named: BTreeMap<&Name, &Seat> = BTreeMap::new();
        for (name, seat) in record.seats.iter().filter_map(|seat| Some((seat.name.as_ref()?, seat))) {
            let best = named.entry(name).or_insert(seat);
            *best = std::cmp::max_by_key(*best, seat, |seat| standing(seat));
        }
        for (&name, &seat) in &named {
            let career = self.careers.entry(name.clone()).or_default();
            career.played += 1;
            career.won += u32::from(matches!(seat.placing, Placing::Won | Placing::Shared));
            career.forfeits += u32::from(seat.placing == Placing::Forfeit);
            career.points += u64::from(seat.score);
            for (&rival, &other) in named.iter().filter(|(rival, _)| **rival != name) {
                let rivalry = career.rivals.entry(rival.clone()).or_default();
                match standing(seat).cmp(&standing(other)) {
                    std::cmp::Ordering::Greater => rivalry.ahead += 1,
                    std::cmp::Ordering::Equal => rivalry.level += 1,
                    std::cmp::Ordering::Less => rivalry.behind += 1,
                }
            }
        }
    }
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
            game.add_careers(record);
        }
        let first_attempt = match record.origin {
            Origin::Daily(date) | Origin::PastDaily(date) => {
                let attempt = Attempt { id: record.id, outcome: record.outcome, merit: Merit::of(record) };
                game.dailies.entry(date).or_insert(attempt).id == record.id
            }
            Origin::Random | Origin::Chosen | Origin::BesideDaily(_) => true,
        };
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
