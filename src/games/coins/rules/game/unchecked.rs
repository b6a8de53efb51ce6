//! Checking a saved game before it is played on.

use serde::Deserialize;

use super::CoinGame;
use crate::arcade::Seed;
use crate::games::coins::rules::{RuleSet, StoneBoard};

/// More boards than anyone can clear, and few enough that no count overflows.
const MOST_BOARDS: u32 = 10_000_000;

/// A [`CoinGame`] as a file has it.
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
}

impl TryFrom<UncheckedCoinGame> for CoinGame {
    type Error = &'static str;

    fn try_from(unchecked: UncheckedCoinGame) -> Result<Self, Self::Error> {
        let UncheckedCoinGame { rules, boards_cleared, coins, pits_hit, .. } = unchecked;
        let UncheckedCoinGame { seed, is_seed_random, board, is_out_of_time, .. } = unchecked;
        let game =
            Self { rules, seed, is_seed_random, board, boards_cleared, coins, pits_hit, is_out_of_time };
        if !game.board.fits(rules) {
            Err("the board does not fit the rules")
        } else if boards_cleared > MOST_BOARDS || coins > (boards_cleared + 1) * rules.numbers().coins.most()
        {
            Err("the coins and the boards cleared do not agree")
        } else if pits_hit > game.lives_given() {
            Err("more pits were hit than there were lives")
        } else if !game.has_turned_a_stone() && (coins > 0 || pits_hit > 0 || is_out_of_time) {
            Err("something was counted before the first stone")
        } else if game.board.is_cleared(rules.mode()) && game.lives() > 0 {
            Err("nothing is left to do on the board")
        } else {
            Ok(game)
        }
    }
}
