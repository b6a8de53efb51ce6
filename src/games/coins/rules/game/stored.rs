//! Checking a saved game before it is played on.

use std::time::Duration;

use serde::Deserialize;

use super::CoinGame;
use crate::arcade::GameMeta;
use crate::games::coins::rules::RuleSet;
use crate::games::coins::rules::board::Board;

/// More boards than anyone can clear, and few enough that no count overflows.
const MOST_BOARDS: u32 = 10_000_000;

/// A [`CoinGame`] as a file has it.
#[derive(Deserialize)]
pub(super) struct Unchecked {
    ticket: GameMeta,
    rules: RuleSet,
    board: Board,
    boards_cleared: u32,
    coins: u32,
    pits_hit: u32,
    elapsed: Duration,
}

impl TryFrom<Unchecked> for CoinGame {
    type Error = &'static str;

    fn try_from(stored: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { ticket, rules, board, boards_cleared, coins, pits_hit, elapsed } = stored;
        let game = Self { ticket, rules, board, boards_cleared, coins, pits_hit, elapsed };
        if !game.board.fits(rules) {
            Err("the board does not fit the rules")
        } else if boards_cleared > MOST_BOARDS || coins > (boards_cleared + 1) * rules.odds().coins.most() {
            Err("the coins and the boards cleared do not agree")
        } else if pits_hit > game.lives_given() {
            Err("more pits were hit than there were lives")
        } else if elapsed > game.time_allowed() {
            Err("more time has passed than the rules allow")
        } else if !game.has_started() && (coins, pits_hit, elapsed) != (0, 0, Duration::ZERO) {
            Err("something was counted before the first stone")
        } else if game.board.is_cleared(rules.mode()) && game.lives() > 0 {
            Err("nothing is left to do on the board")
        } else {
            Ok(game)
        }
    }
}
