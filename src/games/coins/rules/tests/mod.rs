//! The rules, tested through the moves that a player has.

mod classic;
mod expedition;
mod finds;
mod last_call;
mod no_guess;
mod prospector;
mod rule_sets;
mod saves;
mod seeds;

use std::time::Duration;

use super::*;
use crate::arcade::{Choice, Dice, Difficulty, Origin, Outcome, Seed};

fn game(rules: RuleSet, seed: u64, origin: Origin) -> CoinGame {
    CoinGame::new(rules, Seed(seed), origin)
}

fn numbers(lives: u32, pits: u32, coins: u32) -> RuleNumbers {
    RuleNumbers { seconds: 120, lives, pits: CountRange::exactly(pits), coins: CountRange::exactly(coins) }
}

/// The square with a name such as `D3`.
fn at(name: &str) -> Square {
    SquareSet::ALL.iter().find(|square| square.to_string() == name).unwrap()
}

fn squares(names: &str) -> SquareSet {
    names.split_whitespace().map(at).collect()
}

/// A game of 3 lives whose first board is as given. With numbers it starts at J9.
fn laid_out(mode: CoinMode, pits: SquareSet, coins: SquareSet) -> CoinGame {
    let rules = RuleSet::custom(mode, numbers(3, pits.len() as u32, coins.len() as u32)).unwrap();
    let mut game = game(rules, 1, Origin::Chosen);
    game.board = StoneBoard::new(pits, coins, mode.has_numbers().then(|| at("J9")));
    game
}

/// Turns those of the squares that are still stones.
fn turn_all(game: &mut CoinGame, squares: SquareSet) {
    for square in squares.iter() {
        if game.view(square) == SquareView::Stone {
            game.click(square).unwrap();
        }
    }
}

/// Clears a board that has been begun, with knowledge of what it hides.
fn clear(game: &mut CoinGame) {
    let (StoneBoard { pits, coins, .. }, depth) = (game.board.clone(), game.depth());
    let stones = if game.rules().mode().has_numbers() { !pits } else { SquareSet::ALL };
    for square in stones.iter().chain(coins.iter()) {
        if game.depth() == depth && !matches!(game.view(square), SquareView::Dirt { .. }) {
            game.click(square).unwrap();
        }
    }
}

const CLEARED: Event = Event::Cleared { banked: 0, seconds: 0 };

fn any_square(dice: &mut Dice) -> Square {
    Square::wrapping(dice.below(Square::COUNT))
}
