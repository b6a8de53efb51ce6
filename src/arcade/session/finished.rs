//! A game whose record is stored: its rank, its name and the result to share.

use std::fmt;

use jiff::civil::Date;

use crate::arcade::summary::HighScore;
use crate::arcade::{Archive, Exclusion, Name, Origin, PlayId, Record, Seed, TableKey, text};

/// The memo that holds the name last given to a score.
const LAST_NAME: &str = "name";

/// Where a game stands in its high-score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Counted from 1.
    Placed(usize),
    /// It competed, and was not good enough.
    Outside,
    /// It did not compete, for this reason.
    Excluded(Exclusion),
    /// It did not compete, and needs no explanation: it was lost, say.
    Unranked,
}

impl Rank {
    pub fn place(self) -> Option<usize> {
        if let Self::Placed(place) = self { Some(place) } else { None }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placed(1) => formatter.write_str("New high score!"),
            Self::Placed(place) => write!(formatter, "Rank {place} in the top 10"),
            Self::Outside => formatter.write_str("Outside the top 10"),
            Self::Excluded(cause) => write!(formatter, "Not ranked: {cause}"),
            Self::Unranked => Ok(()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub id: PlayId,
    pub table: TableKey,
    /// `None` where nothing was dealt from it.
    pub seed: Option<Seed>,
    pub rank: Rank,
    /// The table as it stands with this game.
    pub high_scores: Vec<HighScore>,
    /// The text to pass on, after the first attempt at a daily challenge.
    pub share: Option<String>,
}

impl FinishedGame {
    pub(super) fn store(record: Record, is_seeded: bool, archive: &mut dyn Archive) -> Self {
        let (id, table) = (record.id, record.key());
        let seed = is_seeded.then_some(record.seed);
        let day = if let Origin::Daily(day) = record.origin { Some(day) } else { None };
        let (unplaced, scorecard) =
            (rank_without_place(&record), record.scorecard.clone().unwrap_or_default());
        let place = archive.record(record);
        let summary = archive.summary();
        let daily = day.zip(summary.game(&table.game));
        let is_repeat =
            daily.is_some_and(|(day, game)| game.dailies.get(&day).is_some_and(|first| first.id != id));
        let share = daily.filter(|_| !is_repeat).map(|(day, game)| {
            let streak = text::count(game.daily_streak(day), "day");
            format!("tui-games daily {day}\n{scorecard}\nStreak: {streak}")
        });
        let rank = place.map_or(unplaced, Rank::Placed);
        let high_scores = summary.entries(&table).to_vec();
        if let Some(share) = &share {
            archive.remember(&result_memo(&table.game), &(id, share));
        }
        Self { id, table, seed, rank, high_scores, share }
    }

    /// The name to suggest for a score.
    pub fn last_name(archive: &dyn Archive) -> Option<Name> {
        archive.recall(LAST_NAME)
    }

    /// Adds a name to the record and to its place in the table.
    pub fn set_name(&mut self, name: Name, archive: &mut dyn Archive) {
        archive.remember(LAST_NAME, &name);
        archive.name(self.id, name);
        self.high_scores = archive.summary().entries(&self.table).to_vec();
    }
}

/// The result to share, if a game's challenge of this day has been played.
pub fn todays_result(game: &str, today: Date, archive: &dyn Archive) -> Option<String> {
    let first = archive.summary().game(game)?.dailies.get(&today)?;
    let (id, result): (PlayId, String) = archive.recall(&result_memo(game))?;
    (id == first.id).then(|| text::clean_lines(&result))
}

/// The memo that holds the id and the result of a game's latest challenge.
fn result_memo(game: &str) -> String {
    format!("daily-{game}")
}

fn rank_without_place(record: &Record) -> Rank {
    match record.exclusion() {
        Some(cause) => Rank::Excluded(cause),
        None if record.competes() && record.score > 0 => Rank::Outside,
        None => Rank::Unranked,
    }
}
