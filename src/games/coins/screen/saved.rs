//! A game in progress as it is stored.

use serde::{Deserialize, Serialize};

use super::{Cursor, Play};
use crate::arcade::{Caption, Save, SaveError, SaveKind, text};
use crate::games::coins::rules::{Cell, CoinGame, GAME};

const KIND: SaveKind = SaveKind { game: GAME, name: "game", version: 1 };

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Saved {
    pub game: CoinGame,
    pub cursor: Cell,
}

impl Play {
    pub fn restore(save: &Save) -> Result<Self, SaveError> {
        let Saved { game, cursor } = save.state(KIND)?;
        if !game.is_running() {
            return Err(SaveError::Damaged("it is not a game in progress".to_owned()));
        }
        Ok(Self { cursor: Cursor::at(cursor), ..Self::of(game) })
    }

    /// There is nothing to lose before the first stone or after the end.
    pub(super) fn saved(&self) -> Option<Save> {
        let game = self.game.is_running().then_some(&self.game)?;
        let caption = Caption {
            title: self.variant(),
            progress: format!("{}, {} s left", text::count(game.coins() as usize, "coin"), game.seconds()),
            tag: game.ticket().tag(),
        };
        let saved = Saved { game: game.clone(), cursor: self.cursor.cell() };
        Some(Save::new(KIND, game.ticket().id, caption, &saved))
    }
}
