//! Checking a saved game before it is played on.

use std::time::Duration;

use serde::Deserialize;

use super::CoinGame;
use crate::arcade::Seed;
use crate::games::coins::rules::{CoinMode, Pack, Phase, RuleSet, StoneBoard, Trail};

/// More boards than anyone can clear, and few enough that no count overflows.
const MOST_BOARDS: u32 = 10_000_000;
/// More coins than one board of an Expedition can give, with all that finds add.
const MOST_EXPEDITION_COINS: u32 = 300;

/// A [`CoinGame`] as a file has it. Before version 3 there was no phase, pack or trail.
#[derive(Deserialize)]
pub struct UncheckedCoinGame {
    pub rules: RuleSet,
    pub seed: Seed,
    pub is_seed_random: bool,
    pub board: StoneBoard,
    pub boards_cleared: u32,
    pub coins: u32,
    pub pits_hit: u32,
    pub is_out_of_time: bool,
    #[serde(default)]
    pub phase: Phase,
    #[serde(default)]
    pub pack: Pack,
    #[serde(default)]
    pub trail: Trail,
}

impl TryFrom<UncheckedCoinGame> for CoinGame {
    type Error = &'static str;

    fn try_from(unchecked: UncheckedCoinGame) -> Result<Self, Self::Error> {
        let UncheckedCoinGame { rules, boards_cleared, coins, pits_hit, phase, .. } = unchecked;
        let UncheckedCoinGame { seed, is_seed_random, board, is_out_of_time, pack, trail, .. } = unchecked;
        let elapsed = Duration::ZERO;
        let game = Self {
            rules,
            seed,
            is_seed_random,
            board,
            boards_cleared,
            coins,
            pits_hit,
            is_out_of_time,
            phase,
            pack,
            trail,
            elapsed,
        };
        let is_expedition = rules.mode() == CoinMode::Expedition;
        let most_coins = if is_expedition { MOST_EXPEDITION_COINS } else { rules.numbers().coins.most() };
        if !pack_fits(&game) {
            Err("the finds and the boards cleared do not agree")
        } else if !game.board.fits(game.pack.board_rules(rules)) {
            Err("the board does not fit the rules")
        } else if boards_cleared > MOST_BOARDS || coins > (boards_cleared + 1) * most_coins {
            Err("the coins and the boards cleared do not agree")
        } else if pits_hit > game.lives_given() {
            Err("more pits were hit than there were lives")
        } else if !game.has_turned_a_stone() && (coins > 0 || pits_hit > 0 || is_out_of_time) {
            Err("something was counted before the first stone")
        } else if !phase_fits(&game) {
            Err("the board does not fit the state of play")
        } else {
            Ok(game)
        }
    }
}

/// An Expedition has a find for each board cleared, but for one that is being chosen.
fn pack_fits(game: &CoinGame) -> bool {
    if game.rules.mode() != CoinMode::Expedition {
        return game.pack == Pack::default();
    }
    let finds = game.pack.finds().len() + usize::from(game.phase == Phase::Choosing);
    finds == game.boards_cleared as usize && game.pack.is_possible()
}

fn phase_fits(game: &CoinGame) -> bool {
    let mode = game.rules.mode();
    let (is_done, has_coins) = (game.board.is_done(mode), !game.board.coins.is_empty());
    let is_near = |ends| {
        mode == CoinMode::Classic && game.rules.has_clock() && ends <= game.time_limit() + Phase::LAST_CALL
    };
    match game.phase {
        Phase::Digging => !is_done || has_coins || game.lives() == 0,
        Phase::LastCall { ends } => is_done && has_coins && is_near(ends),
        Phase::Settling { ends } => game.board.turned.is_empty() && is_near(ends),
        Phase::Choosing => mode == CoinMode::Expedition && is_done && !has_coins && game.outcome().is_none(),
    }
}
