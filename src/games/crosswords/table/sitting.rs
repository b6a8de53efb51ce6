//! A game with all else that its save holds.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::boards;
use super::rules::{Setup, SetupError, TableGame};
use crate::arcade::{Caption, Difficulty, GameMeta, Record, Save, SaveKind, text};
use crate::games::crosswords::GAME;
use crate::games::crosswords::model::Board;

pub const SAVE: SaveKind = SaveKind { game: GAME, name: "table", version: 1 };

/// What follows the board's title in a save's caption, to tell it from a solo puzzle's.
pub const TITLE_END: &str = " (table)";

/// Of a longer silence only this much counts as play: the table has gone to dinner.
const LONGEST_THOUGHT: Duration = Duration::from_secs(300);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub ticket: GameMeta,
    pub game: TableGame,
    /// Whether the cells that the current hand can cover are lit.
    pub show_playable: bool,
    /// The board was made on the spot, so no file holds it.
    #[serde(default)]
    pub is_generated: bool,
    duration_ms: u64,
}

/// Whether playable cells show unless the table says otherwise.
pub fn shows_playable(difficulty: Difficulty) -> bool {
    difficulty != Difficulty::Hard
}

impl Sitting {
    pub fn deal(
        board: Arc<Board>,
        setup: Setup,
        show_playable: bool,
        ticket: GameMeta,
    ) -> Result<Self, SetupError> {
        let game = TableGame::new(board, setup, ticket.seed)?;
        Ok(Self { game, ticket, show_playable, is_generated: false, duration_ms: 0 })
    }

    /// The same board, players and rules, dealt afresh.
    pub fn rematch(&self, ticket: GameMeta) -> Self {
        let dealt =
            Self::deal(self.game.board().clone(), self.game.setup().clone(), self.show_playable, ticket)
                .expect("this table has been dealt on this board before");
        Self { is_generated: self.is_generated, ..dealt }
    }

    pub fn count_time(&mut self, elapsed: Duration) {
        self.duration_ms = self.duration_ms.saturating_add(elapsed.min(LONGEST_THOUGHT).as_millis() as u64);
    }

    /// Such as `3 of 24 words`.
    pub fn progress(&self) -> String {
        let words = self.game.board().words().len();
        let complete = (0..words).filter_map(|word| self.game.won_by(word)).count();
        format!("{complete} of {}", text::count(words, "word"))
    }

    pub fn save(&self) -> Save {
        let title = format!("{}{TITLE_END}", boards::title(self.game.board()));
        Save::new(SAVE, self.ticket.id, Caption { title, progress: self.progress(), tag: None }, self)
    }

    pub fn record(&self) -> Record {
        self.game.record(&self.ticket, Duration::from_millis(self.duration_ms))
    }
}
