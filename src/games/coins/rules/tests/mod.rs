//! The rules, tested through the moves that a player has.

mod classic;
mod clock;
mod odds;
mod prospector;
mod racer;
mod saves;
mod seeds;
mod solver;

use std::time::Duration;

use jiff::Timestamp;

use super::board::Board;
use super::*;
use crate::arcade::{Choice, Dice, Difficulty, GameMeta, Origin, Outcome, PlayId, Seed};

const SECOND: Duration = Duration::from_secs(1);

fn game(rules: RuleSet, seed: u64, origin: Origin) -> CoinGame {
    CoinGame::new(rules, GameMeta { id: PlayId(1), seed: Seed(seed), origin, started: Timestamp::UNIX_EPOCH })
}

fn odds(lives: u32, pits: u32, coins: u32) -> Odds {
    Odds { seconds: 120, lives, pits: Span::exactly(pits), coins: Span::exactly(coins) }
}

/// The cell with a name such as `D3`.
fn at(name: &str) -> Cell {
    Cells::ALL.iter().find(|cell| cell.to_string() == name).unwrap()
}

fn cells(names: &str) -> Cells {
    names.split_whitespace().map(at).collect()
}

/// A game of 3 lives whose first board is as given. In Prospector it starts at J9.
fn laid_out(mode: Mode, pits: Cells, coins: Cells) -> CoinGame {
    let rules = RuleSet::custom(mode, odds(3, pits.len() as u32, coins.len() as u32)).unwrap();
    let mut game = game(rules, 1, Origin::Chosen);
    game.board = Board::new(pits, coins, (mode == Mode::Prospector).then(|| at("J9")));
    game
}

/// Turns those of the cells that are still stones.
fn turn_all(game: &mut CoinGame, cells: Cells) {
    for cell in cells.iter() {
        if game.tile(cell) == Tile::Stone {
            game.click(cell).unwrap();
        }
    }
}

/// Clears a board that has been begun, by peeking.
fn clear(game: &mut CoinGame) {
    let Board { pits, coins, .. } = game.board;
    turn_all(game, if game.rules().mode() == Mode::Classic { Cells::ALL } else { !pits });
    for coin in coins.iter() {
        game.click(coin).unwrap();
    }
}

fn any_cell(dice: &mut Dice) -> Cell {
    Cell::wrapping(dice.below(Cell::COUNT))
}
