//! What identifies one game from its start to its record.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Dice, Seed};

/// Made at a game's start, and shared by its save and its record. Written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayId(pub u64);

impl PlayId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for PlayId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<PlayId> for String {
    fn from(id: PlayId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PlayId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == 16);
        number.map(Self).ok_or("a game's id is 16 hex digits")
    }
}

/// Where a game's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Random,
    /// The player named the seed, so may know the deal.
    Chosen,
    /// The challenge of this local date.
    Daily(Date),
    /// The challenge of this date, begun on a later one. It counts for no streak.
    #[serde(rename = "past-daily")]
    PastDaily(Date),
    /// A further puzzle of this date, the same for everyone, which counts for no streak.
    #[serde(rename = "beside-daily")]
    BesideDaily(Date),
}

impl Origin {
    /// The date whose challenge this is, if it is one.
    pub fn day(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::PastDaily(date) => Some(date),
            Self::Random | Self::Chosen | Self::BesideDaily(_) => None,
        }
    }
}

/// A game's identity and seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameMeta {
    pub id: PlayId,
    pub seed: Seed,
    pub origin: Origin,
    pub started: Timestamp,
}

impl GameMeta {
    pub fn new(seed: Seed, origin: Origin, now: Timestamp) -> Self {
        Self { id: PlayId::random(), seed, origin, started: now }
    }

    /// The identity of a game's challenge, begun on its own day.
    pub fn daily(game: &str, date: Date, now: Timestamp) -> Self {
        Self::new(Self::daily_seed(game, date), Origin::Daily(date), now)
    }

    /// It is the same for everyone.
    pub fn daily_seed(game: &str, date: Date) -> Seed {
        Seed(Seed::of(&format!("{game} {date}")).0 % Seed::SHORT)
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }

    /// What a daily challenge's save is tagged with, so that it is found again.
    pub fn tag(&self) -> Option<String> {
        self.day().map(|day| day.to_string())
    }

    /// The date whose challenge this is, if it is one.
    pub fn day(&self) -> Option<Date> {
        self.origin.day()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_daily_seed_depends_on_game_and_date_alone() {
        let daily = |game, day| GameMeta::daily(game, date(2026, 12, day), Timestamp::UNIX_EPOCH);
        assert_eq!(daily("coins", 25).seed, daily("coins", 25).seed);
        assert_ne!(daily("coins", 25).id, daily("coins", 25).id);
        assert_ne!(daily("coins", 25).seed, daily("coins", 26).seed);
        assert_ne!(daily("coins", 25).seed, daily("mastermind", 25).seed);
    }

    #[test]
    fn an_id_cannot_name_a_path() {
        assert_eq!(PlayId::try_from(PlayId(7).to_string()), Ok(PlayId(7)));
        assert!(PlayId::try_from("../../etc/passwd".to_owned()).is_err());
    }
}
