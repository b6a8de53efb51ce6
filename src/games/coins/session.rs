//! What a [`Session`] needs to play, time, save and record a [`CoinGame`].

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::{CoinGame, Event, GAME, Move, Refusal, RuleSet, Square, StoneBoard, UncheckedCoinGame};
use crate::arcade::{
    Caption, Choice, Clock, GameMeta, GameResult, Origin, Outcome, Rules, SaveError, SaveKind, SavedSession,
    Scorecard, Seed, Session, text,
};

impl Rules for CoinGame {
    type Move = Move;
    /// All that happened, in order.
    type Event = Vec<Event>;
    type Refusal = Refusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: "game", version: 2 };

    fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        match play {
            Move::Click(square) => self.click(square),
            Move::SecondClick(square) => self.second_click(square),
            Move::Flag(square) => self.flag(square),
        }
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn caption(session: &Session<Self>) -> Caption {
        let coins = text::count(session.game().coins() as usize, "coin");
        let progress = format!("{coins}, {} s left", seconds_left(session));
        Caption { title: variant(session), progress, tag: None }
    }

    fn result(session: &Session<Self>) -> GameResult {
        let game = session.game();
        let (rules, outcome) = (game.rules(), game.outcome().unwrap_or(Outcome::Lost));
        let coins = text::count(game.coins() as usize, "coin");
        let scorecard = Scorecard { headline: coins, rows: Vec::new() };
        GameResult { scorecard, ..GameResult::new(rules.table(), &rules, outcome, game.coins()) }
            .with_figure("boards", game.boards_cleared())
            .with_figure("pits", game.pits_hit())
            .with_figure("pace", pace(session))
    }

    fn has_begun(&self) -> bool {
        self.has_turned_a_stone()
    }

    fn clock(&self) -> Clock {
        Clock::Countdown(self.rules().time_limit())
    }

    fn set_time(&mut self, elapsed: Duration) -> Option<Vec<Event>> {
        if elapsed < self.rules().time_limit() {
            return None;
        }
        self.run_out_of_time().map(|event| vec![event])
    }

    fn current_seed(&self) -> Option<Seed> {
        Some(self.seed())
    }

    fn upgrade(_version: u32, json: &str) -> Result<SavedSession<Self>, SaveError> {
        serde_json::from_str::<CoinSaveV1>(json)?.upgrade()
    }
}

/// A game dealt from `meta`'s seed.
pub fn start(rules: RuleSet, meta: GameMeta) -> Session<CoinGame> {
    Session::new(meta, CoinGame::new(rules, meta.seed, meta.origin))
}

/// `Classic · Normal`, or `Daily 2026-03-14`.
pub fn variant(session: &Session<CoinGame>) -> String {
    let rules = session.game().rules();
    match session.meta().day() {
        Some(day) => format!("Daily {day}"),
        None => format!("{} · {}", rules.mode().label(), rules.label()),
    }
}

/// The seconds to show. They are rounded up, so 0 is shown only when time is out.
pub fn seconds_left(session: &Session<CoinGame>) -> u32 {
    session.game().rules().numbers().seconds - session.elapsed().as_secs() as u32
}

/// `2 boards · 44 coins a minute`.
pub fn boards_and_pace(session: &Session<CoinGame>) -> String {
    let boards = text::count(session.game().boards_cleared() as usize, "board");
    format!("{boards} · {} a minute", text::count(pace(session) as usize, "coin"))
}

/// Coins a minute, to the nearest one. A game shorter than a second counts as one second.
fn pace(session: &Session<CoinGame>) -> u32 {
    let (coins, milliseconds) = (u128::from(session.game().coins()), session.elapsed().as_millis().max(1000));
    u32::try_from((coins * 60_000 + milliseconds / 2) / milliseconds).unwrap_or(u32::MAX)
}

/// What the screen keeps in a save beside the game.
#[derive(Serialize, Deserialize)]
pub struct CoinSaveView {
    pub cursor: Square,
}

/// A save of version 1, in which the game holds its own identity and time.
#[derive(Deserialize)]
struct CoinSaveV1 {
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
    fn upgrade(self) -> Result<SavedSession<CoinGame>, SaveError> {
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
        };
        let game = CoinGame::try_from(unchecked).map_err(|cause| SaveError::Damaged(cause.to_owned()))?;
        let view = serde_json::to_value(CoinSaveView { cursor: self.cursor })?;
        Ok(SavedSession { meta, elapsed, aids: BTreeSet::new(), game, view: Some(view) })
    }
}
