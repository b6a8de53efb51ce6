//! A game whose record is stored: its rank and its name.

use std::fmt;

use jiff::civil::Date;

use crate::arcade::summary::HighScore;
use crate::arcade::{Archive, Exclusion, Name, PlayId, Record, Seed, TableKey};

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
    /// The date whose challenge it was, if it was one.
    pub day: Option<Date>,
}

impl FinishedGame {
    pub(super) fn store(record: Record, is_seeded: bool, archive: &mut dyn Archive) -> Self {
        let (id, table, day) = (record.id, record.key(), record.origin.day());
        let (seed, unplaced) = (is_seeded.then_some(record.seed), rank_without_place(&record));
        let rank = archive.record(record).map_or(unplaced, Rank::Placed);
        let high_scores = archive.summary().entries(&table).to_vec();
        Self { id, table, seed, rank, high_scores, day }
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

fn rank_without_place(record: &Record) -> Rank {
    match record.exclusion().filter(|_| record.counts()) {
        Some(cause) => Rank::Excluded(cause),
        None if record.competes() && record.score > 0 => Rank::Outside,
        None => Rank::Unranked,
    }
}
