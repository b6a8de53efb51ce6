//! How a game ended, as its rules see it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::Serialize;

use crate::arcade::{Aid, Choice, Exclusion, GameMeta, Outcome, Ranking, Record, Scorecard, Seat, TableKey};

/// The part of a record that a game supplies. The session adds identity, time and help.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub table: TableKey,
    /// The full rules, in the game's own terms.
    pub rules: serde_json::Value,
    pub outcome: Outcome,
    pub score: u32,
    pub ranking: Ranking,
    /// Why its own rules keep it out of the tables, where the player would wonder.
    pub excluded: Option<Exclusion>,
    pub seats: Vec<Seat>,
    /// What else the game counted, such as `guesses`.
    pub figures: BTreeMap<String, u32>,
    /// What is shared, if it is a daily challenge.
    pub scorecard: Scorecard,
    /// Whether the seed dealt anything, so that it is worth showing and replaying.
    pub is_seeded: bool,
}

impl GameResult {
    /// The result of one unnamed person, ranked by score. Other games change the fields that differ.
    pub fn new(table: TableKey, rules: &impl Serialize, outcome: Outcome, score: u32) -> Self {
        Self {
            table,
            rules: serde_json::to_value(rules).expect("rules are plain data"),
            outcome,
            score,
            ranking: Ranking::HighestScore,
            excluded: None,
            seats: vec![Seat::person(score, outcome)],
            figures: BTreeMap::new(),
            scorecard: Scorecard::default(),
            is_seeded: true,
        }
    }

    pub fn with_figure(mut self, name: &str, value: u32) -> Self {
        self.figures.insert(name.to_owned(), value);
        self
    }

    pub fn into_record(self, meta: &GameMeta, elapsed: Duration, aids: &BTreeSet<Aid>) -> Record {
        Record {
            id: meta.id,
            game: self.table.game,
            mode: self.table.mode,
            table: self.table.table,
            rules: self.rules,
            seed: meta.seed,
            origin: meta.origin,
            date: meta.started,
            duration_ms: elapsed.as_millis() as u64,
            outcome: self.outcome,
            score: self.score,
            ranking: self.ranking,
            help: aids.iter().map(|aid| aid.name().to_owned()).collect(),
            seats: self.seats,
            figures: self.figures,
            excluded: self.excluded,
            scorecard: meta.day().map(|_| self.scorecard),
        }
    }
}
