//! A simulated Classic player, for the tests and the benchmark.

use std::time::Duration;

use super::{CoinGame, Move, Session, SquareSet, SquareView};

/// 2.5 clicks a second.
const CLICK: Duration = Duration::from_millis(400);

/// Turns the stones in reading order, picking each coin as it shows, until the game is over.
pub fn play_to_the_end(session: &mut Session<CoinGame>) {
    for square in std::iter::repeat(SquareSet::ALL).flat_map(SquareSet::iter) {
        if session.play(Move::Click(square)).is_err() {
            return;
        }
        session.advance(CLICK);
        let shows_coin = matches!(session.game().view(square), SquareView::Coin { .. });
        if shows_coin && session.play(Move::SecondClick(square)).is_ok() {
            session.advance(CLICK);
        }
    }
}
