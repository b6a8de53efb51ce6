//! Snapshots of games in progress.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Answers, PlayId};

/// One kind of snapshot that a game writes, with the version of its layout, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveKind {
    pub game: &'static str,
    pub name: &'static str,
    pub version: u32,
}

/// How a menu lists a saved game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    /// Such as `Normal`.
    pub title: String,
    /// Such as `guess 3 of 12`.
    pub progress: String,
    /// What finds this very game again: a daily's date, or the fingerprint of a puzzle.
    pub tag: Option<String>,
}

/// The game in one line.
impl fmt::Display for Caption {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {}", self.title, self.progress)
    }
}

/// What is known of a saved game without opening it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveInfo {
    pub id: PlayId,
    pub game: String,
    pub kind: String,
    pub version: u32,
    pub saved: Timestamp,
    pub caption: Caption,
}

impl SaveInfo {
    /// Whether it is a game's challenge of one day.
    pub fn is_daily(&self, game: &str, day: Date) -> bool {
        self.game == game && self.caption.tag == Some(day.to_string())
    }

    pub fn is(&self, kind: SaveKind) -> bool {
        self.game == kind.game && self.kind == kind.name
    }
}

/// A saved game. Only the game that wrote it understands its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub info: SaveInfo,
    state: Box<RawValue>,
    /// To be noted as seen. Hidden ones are left out while the game can be dropped without a record.
    #[serde(skip)]
    pub answers: Vec<Answers>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("this game was saved by a newer tui-games, and is left as it is")]
    Newer,
    #[error("this saved game is damaged: {0}")]
    Damaged(String),
}

impl SaveError {
    pub(super) fn no_such_version(version: u32) -> Self {
        Self::Damaged(format!("there is no version {version} of this game"))
    }
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl Save {
    /// A snapshot of `state`. Its time is filled in when it is stored.
    pub fn new(kind: SaveKind, id: PlayId, caption: Caption, state: &impl Serialize) -> Self {
        let (game, name) = (kind.game.to_owned(), kind.name.to_owned());
        Self {
            info: SaveInfo {
                id,
                game,
                kind: name,
                version: kind.version,
                saved: Timestamp::UNIX_EPOCH,
                caption,
            },
            state: serde_json::value::to_raw_value(state).expect("a game's state is plain data"),
            answers: Vec::new(),
        }
    }

    /// The state, read as the given kind of snapshot.
    pub fn state<T: DeserializeOwned>(&self, kind: SaveKind) -> Result<T, SaveError> {
        if !self.info.is(kind) || self.info.version > kind.version {
            return Err(SaveError::Newer);
        }
        Ok(serde_json::from_str(self.json())?)
    }

    pub fn json(&self) -> &str {
        self.state.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KIND: SaveKind = SaveKind { game: "dice", name: "game", version: 1 };

    #[test]
    fn a_newer_layout_is_told_from_a_damaged_one() {
        let save = |kind| Save::new(kind, PlayId(1), Caption::default(), &[1, 2]);
        assert_eq!(save(KIND).state(KIND), Ok([1, 2]));
        assert_eq!(save(SaveKind { version: 2, ..KIND }).state::<[u8; 2]>(KIND), Err(SaveError::Newer));
        assert!(matches!(save(KIND).state::<String>(KIND), Err(SaveError::Damaged(_))));
    }
}
