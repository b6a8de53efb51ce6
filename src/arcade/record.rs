//! What is kept of a finished game.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Exclusion, Name, Origin, PlayId, Scorecard, Seed};

/// How a game ended for the player. At a table, a person among the winners makes it `Won`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    /// Neither won nor lost.
    Drawn,
}

/// How a game ended for one of several seats.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Placing {
    Won,
    Shared,
    Lost,
    Forfeit,
}

/// What a game competes on in its high-score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    HighestScore,
    ShortestTime,
    /// By its own rules it stays out of the tables.
    Unranked,
}

/// One player's part in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// `None` for a computer, and for a person who gave no name.
    pub name: Option<Name>,
    pub computer: bool,
    pub score: u32,
    pub placing: Placing,
}

impl Seat {
    /// The seat of an unnamed person.
    pub fn person(score: u32, outcome: Outcome) -> Self {
        let placing = match outcome {
            Outcome::Won => Placing::Won,
            Outcome::Drawn => Placing::Shared,
            Outcome::Lost => Placing::Lost,
        };
        Self { name: None, computer: false, score, placing }
    }
}

/// Names one high-score table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableKey {
    pub game: String,
    pub mode: String,
    /// The rules in a few words, such as `Normal`. Games compete if and only if these agree.
    pub table: String,
}

impl TableKey {
    pub fn new(game: &str, mode: &str, table: impl Into<String>) -> Self {
        Self { game: game.to_owned(), mode: mode.to_owned(), table: table.into() }
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: PlayId,
    pub game: String,
    pub mode: String,
    pub table: String,
    /// The full rules, in the game's own terms.
    pub rules: serde_json::Value,
    pub seed: Seed,
    pub origin: Origin,
    /// When the game was started.
    pub date: Timestamp,
    /// Time in play, without pauses.
    pub duration_ms: u64,
    pub outcome: Outcome,
    pub score: u32,
    pub ranking: Ranking,
    /// The kinds of help used, such as `hint`.
    pub help: Vec<String>,
    pub seats: Vec<Seat>,
    /// What else the game counted, such as `guesses`.
    pub figures: BTreeMap<String, u32>,
    /// Why it stays out of the tables, unless the origin or the help says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub excluded: Option<Exclusion>,
    /// Of a daily challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scorecard: Option<Scorecard>,
}

impl Record {
    pub fn key(&self) -> TableKey {
        TableKey::new(&self.game, &self.mode, self.table.as_str())
    }

    /// Whether a person took part. Games among computers count for nobody.
    pub fn counts(&self) -> bool {
        self.seats.iter().any(|seat| !seat.computer)
    }
}
