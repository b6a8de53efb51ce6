//! The layout of a saved session, which is the same for every game.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::arcade::{Aid, Clock, GameMeta, Rules, Save, SaveError};

/// A session as a save holds it.
#[derive(Debug, Serialize, Deserialize)]
pub struct SavedSession<G> {
    pub meta: GameMeta,
    pub elapsed: Duration,
    pub aids: BTreeSet<Aid>,
    pub game: G,
    /// What the front end keeps beside the game, such as its cursor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<serde_json::Value>,
}

impl<G: Rules> SavedSession<G> {
    /// Reads a save of the current or an earlier version, and checks what no game can check alone.
    pub(super) fn read(save: &Save) -> Result<Self, SaveError> {
        let saved: Self = match save.info.is(G::SAVE).then_some(save.info.version) {
            Some(0) => return Err(SaveError::no_such_version(0)),
            Some(version) if version < G::SAVE.version => G::upgrade(version, save.json())?,
            _ => save.state(G::SAVE)?,
        };
        let damage = match saved.game.clock() {
            _ if saved.meta.id != save.info.id => "it holds another game than it names",
            _ if saved.game.is_over() || !saved.game.has_begun() => "it is not a game in progress",
            Clock::Countdown(limit) if saved.elapsed >= limit => "more time has passed than the rules allow",
            _ => return Ok(saved),
        };
        Err(SaveError::Damaged(damage.to_owned()))
    }
}
