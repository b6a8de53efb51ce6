//! A simulated Classic player, for the tests and the benchmark.

use std::time::Duration;

use super::{Cells, CoinGame, Outcome, Tile};

/// 2.5 clicks a second.
const CLICK: Duration = Duration::from_millis(400);

/// Turns the stones in reading order, picking each coin as it shows, until the game is over.
/// Returns whether it reached the clock's end.
pub fn race(game: &mut CoinGame) -> bool {
    for cell in std::iter::repeat(Cells::ALL).flat_map(Cells::iter) {
        if game.click(cell).is_err() {
            break;
        }
        game.advance(CLICK);
        if matches!(game.tile(cell), Tile::Coin { .. }) && game.second_click(cell).is_ok() {
            game.advance(CLICK);
        }
    }
    game.outcome() == Some(Outcome::Won)
}
