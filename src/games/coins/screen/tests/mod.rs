//! Coin Collector as a player meets it, on a fake clock.

mod clock;
mod ending;
mod input;
mod looks;
mod saves;
mod starting;

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::layout::Layout;
use super::saved::Saved;
use crate::app::TerminalCommand;
use crate::games::coins::rules::{Cell, Cells, CoinGame, Tile};
use crate::testing::{Home, Player};
use crate::ui::legacy::Cut;
use crate::ui::{Button, Event, Key, MouseKind};

/// Every stone hides a coin.
const ALL_COINS: &str = "coins --pits 0 --coins 100";
const PROSPECTOR: &str = "coins --mode prospector --seed 1";
/// Long enough for two clicks not to be a double click, and for a dialog to take input.
const MOMENT: u64 = 600;

fn at(name: &str) -> Cell {
    Cells::ALL.iter().find(|cell| cell.to_string() == name).unwrap()
}

fn game(player: &Player) -> CoinGame {
    player.state::<Saved>().game
}

fn cells_with(player: &Player, wanted: impl Fn(Tile) -> bool) -> Cells {
    let game = game(player);
    Cells::ALL.iter().filter(|cell| wanted(game.tile(*cell))).collect()
}

fn stones(player: &Player) -> Cells {
    cells_with(player, |tile| tile == Tile::Stone)
}

/// Peeks at the saved game.
fn pits(player: &Player) -> Cells {
    serde_json::from_value(player.state::<serde_json::Value>()["game"]["board"]["pits"].take()).unwrap()
}

fn layout(player: &Player) -> Layout {
    Layout::new(player.buffer().area.inset(0, 1))
}

fn place(player: &Player, cell: Cell) -> Rect {
    layout(player).place(cell)
}

fn centre(player: &Player, cell: Cell) -> Position {
    layout(player).size.centre(place(player, cell)).as_position()
}

fn click(player: &mut Player, cell: Cell) -> &mut Player {
    player.click_at(centre(player, cell))
}

/// Turns and picks the first coins of an [`ALL_COINS`] board.
fn collect(player: &mut Player, coins: usize) -> &mut Player {
    Cells::ALL.iter().take(coins).fold(player, |player, cell| player.types(&format!("{cell}\n\n")))
}

/// Plays a three-second game to its end, which then takes input.
fn finish(home: &Home, coins: usize) -> Player {
    let mut player = home.play(&format!("{ALL_COINS} --seconds 3"));
    collect(&mut player, coins).wait(3000).sees("Game over").wait(MOMENT);
    player
}

fn bells(player: &mut Player) -> usize {
    player.terminal_commands().into_iter().filter(|order| *order == TerminalCommand::Bell).count()
}
