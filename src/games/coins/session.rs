//! What a [`Session`] needs to play, time, save and record a [`CoinGame`].

mod deepest;
mod race;
#[cfg(test)]
mod tests;
mod version_1;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::deepest::deepest_board;
use self::version_1::CoinSaveV1;
use super::rules::{CoinGame, CoinMode, Event, GAME, Move, Refusal, RuleSet, Square};
use crate::arcade::{
    Archive, Caption, Choice, Clock, Exclusion, GameMeta, GameResult, Outcome, Rules, SaveError, SaveKind,
    SavedSession, Scorecard, Seed, Session, text,
};

impl Rules for CoinGame {
    type Move = Move;
    /// All that happened, in order.
    type Event = Vec<Event>;
    type Refusal = Refusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: "game", version: 4 };

    fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        match play {
            Move::Click(square) => self.click(square),
            Move::SecondClick(square) => self.second_click(square),
            Move::Flag(square) => self.flag(square),
            Move::Drag { from, to } => self.drag(from, to),
            Move::Take(find) => self.take(find),
            Move::DropClock => self.drop_clock(),
            Move::End => self.end(),
        }
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn caption(session: &Session<Self>) -> Caption {
        let coins = text::count(session.game().coins() as usize, "coin");
        let progress = match session.game().rules().has_clock() {
            true => format!("{coins}, {} s left", seconds_left(session)),
            false => coins,
        };
        Caption { title: variant(session), progress, tag: None }
    }

    fn result(session: &Session<Self>) -> GameResult {
        let game = session.game();
        let (rules, outcome) = (game.rules(), game.outcome().unwrap_or(Outcome::Lost));
        let coins = text::count(game.coins() as usize, "coin");
        let scorecard = Scorecard::new(coins, game.trail());
        let excluded = (!rules.has_clock()).then_some(Exclusion::NoClock);
        let result = GameResult {
            scorecard,
            excluded,
            ..GameResult::new(rules.table(), &rules, outcome, game.coins())
        }
        .with_figure("boards", game.boards_cleared())
        .with_figure("pits", game.pits_hit())
        .with_figure("pace", pace(session));
        if rules.mode() == CoinMode::Expedition { result.with_figure("depth", game.depth()) } else { result }
    }

    fn has_begun(&self) -> bool {
        self.has_turned_a_stone()
    }

    fn clock(&self) -> Clock {
        match self.offer() {
            Some(_) => Clock::Stopped,
            None if self.rules().has_clock() => Clock::Countdown(self.time_limit()),
            None => Clock::Untimed,
        }
    }

    fn set_time(&mut self, elapsed: Duration) -> Option<Vec<Event>> {
        Some(self.pass_time_to(elapsed)).filter(|events| !events.is_empty())
    }

    fn current_seed(&self) -> Option<Seed> {
        Some(self.seed())
    }

    fn add_to_history(session: &Session<Self>, archive: &mut dyn Archive) {
        deepest::note(session, archive);
    }

    fn upgrade(version: u32, json: &str) -> Result<SavedSession<Self>, SaveError> {
        match version {
            1 => serde_json::from_str::<CoinSaveV1>(json)?.upgrade(),
            _ => Ok(serde_json::from_str(json)?),
        }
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

/// Why a game in play will not be ranked.
pub fn exclusion(session: &Session<CoinGame>) -> Option<Exclusion> {
    let game = session.game();
    (!game.rules().has_clock() && !game.is_over()).then_some(Exclusion::NoClock).or(session.exclusion())
}

/// Whether it is kept when another game is started: a daily challenge under way is the attempt that counts.
pub fn stays_saved(session: &Session<CoinGame>) -> bool {
    session.meta().day().is_some() && session.game().has_begun() && !session.game().is_over()
}

/// The seconds to show. They are rounded up, so 0 is shown only when time is out.
pub fn seconds_left(session: &Session<CoinGame>) -> u32 {
    session.game().time_limit().as_secs().saturating_sub(session.elapsed().as_secs()) as u32
}

/// Coins a minute, to the nearest one. A game shorter than a second counts as one second.
pub fn pace(session: &Session<CoinGame>) -> u32 {
    let (coins, milliseconds) = (u128::from(session.game().coins()), session.elapsed().as_millis().max(1000));
    u32::try_from((coins * 60_000 + milliseconds / 2) / milliseconds).unwrap_or(u32::MAX)
}

/// What the screen keeps in a save beside the game.
#[derive(Serialize, Deserialize)]
pub struct CoinSaveView {
    pub cursor: Square,
}
