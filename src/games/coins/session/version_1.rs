//! The first layout of a save.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Deserialize;

use super::CoinSaveView;
use crate::arcade::{GameMeta, Origin, SaveError, SavedSession};
use crate::games::coins::rules::{
    CoinGame, Pack, Phase, RuleSet, Square, StoneBoard, Trail, UncheckedCoinGame,
};

/// A save of version 1, in which the game holds its own identity and time.
#[derive(Deserialize)]
pub struct CoinSaveV1 {
    game: CoinGameV1,
    cursor: Square,
}

#[derive(Deserialize)]
struct CoinGameV1 {
    #[serde(rename = "ticket")]
    meta: GameMeta,
    rules: RuleSet,
    board: StoneBoard,
    boards_cleared: u32,
    coins: u32,
    pits_hit: u32,
    elapsed: Duration,
}

impl CoinSaveV1 {
    pub fn upgrade(self) -> Result<SavedSession<CoinGame>, SaveError> {
        let CoinGameV1 { meta, rules, board, boards_cleared, coins, pits_hit, elapsed } = self.game;
        let unchecked = UncheckedCoinGame {
            rules,
            seed: meta.seed,
            is_seed_random: meta.origin == Origin::Random,
            board,
            boards_cleared,
            coins,
            pits_hit,
            is_out_of_time: false,
            phase: Phase::Digging,
            pack: Pack::default(),
            trail: Trail::default(),
        };
        let game = CoinGame::try_from(unchecked).map_err(|cause| SaveError::Damaged(cause.to_owned()))?;
        let view = serde_json::to_value(CoinSaveView { cursor: self.cursor })?;
        Ok(SavedSession { meta, elapsed, aids: BTreeSet::new(), game, view: Some(view) })
    }
}
