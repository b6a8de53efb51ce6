//! The sentences that the full screen and plain mode have in common.

use super::rules::{CoinGame, CoinMode, Square, SquareSet};
use super::session;
use crate::arcade::{Outcome, Session, text};

pub const EXTRA_LIFE: &str = "An extra life!";

pub fn pit(pit: Square, game: &CoinGame) -> String {
    match game.rules().mode() {
        CoinMode::Expedition => format!("A pit at {pit}! It takes a life and the nearest coins."),
        CoinMode::Classic | CoinMode::Prospector => format!("A pit at {pit}! You lose a life."),
    }
}

/// The stones to point out after a pit. An Expedition's message has more to tell.
pub fn missed_safe_stones(game: &CoinGame) -> Option<SquareSet> {
    Some(game.provably_safe()).filter(|safe| !safe.is_empty() && game.rules().mode() != CoinMode::Expedition)
}

pub fn spared(pit: Square) -> String {
    format!("A pit at {pit}! The helmet saves you.")
}

pub fn coins_lost(coins: u32) -> String {
    format!("{} left behind.", text::count(coins as usize, "coin"))
}

pub fn cleared(banked: u32, seconds: u32) -> String {
    let coins = text::count(banked as usize, "coin");
    match (banked, seconds) {
        (0, 0) => "Board cleared!".to_owned(),
        (_, 0) => format!("Board cleared! {coins} banked."),
        (0, _) => format!("Board cleared! {seconds} seconds added."),
        _ => format!("Board cleared! {coins} banked, {seconds} seconds added."),
    }
}

pub fn cause_of_end(game: &CoinGame) -> &'static str {
    match game.outcome() {
        Some(Outcome::Lost) => "No lives left",
        _ if game.rules().has_clock() => "The clock ran out",
        _ => "You ended it",
    }
}

/// What to ask before another game takes this one's place, if anything.
pub fn new_game_question(session: &Session<CoinGame>) -> Option<&'static str> {
    if session::stays_saved(session) {
        return Some("Start another game? The daily challenge stays saved, to go on from here.");
    }
    let game = session.game();
    (game.has_turned_a_stone() && game.outcome().is_none()).then_some("Give up this game? It counts as lost.")
}
