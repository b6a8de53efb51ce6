//! Coin Collector as a player meets it, on a fake clock.

mod clock;
mod ending;
mod expedition;
mod input;
mod last_call;
mod race;
mod rendering;
mod saves;
mod starting;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::StatefulWidget;

use super::CoinLayout;
use crate::app::TerminalCommand;
use crate::arcade::{Origin, Seed, Session};
use crate::games::coins::rules::{CoinGame, RuleSet, Square, SquareSet, SquareView};
use crate::games::coins::widgets::StoneGrid;
use crate::testing::{self, Home, Player};
use crate::ui::theme::Capabilities;
use crate::ui::{Button, ClickMap, Event, Key, MouseKind};

/// Every stone hides a coin.
const ALL_COINS: &str = "coins --pits 0 --coins 100";
const PROSPECTOR: &str = "coins --mode prospector --seed 1";
/// Long enough for two clicks not to be a double click, and for a dialog to take input.
const MOMENT: u64 = 600;

fn at(name: &str) -> Square {
    SquareSet::ALL.iter().find(|square| square.to_string() == name).unwrap()
}

fn session(player: &Player) -> Session<CoinGame> {
    player.session()
}

fn game(player: &Player) -> CoinGame {
    session(player).game().clone()
}

fn squares_with(player: &Player, wanted: impl Fn(SquareView) -> bool) -> SquareSet {
    let game = game(player);
    SquareSet::ALL.iter().filter(|square| wanted(game.view(*square))).collect()
}

fn stones(player: &Player) -> SquareSet {
    squares_with(player, |view| view == SquareView::Stone)
}

/// Read from the saved game, since the rules do not tell.
fn pits(player: &Player) -> SquareSet {
    serde_json::from_value(serde_json::json!(game(player))["board"]["pits"].take()).unwrap()
}

/// A square's tile on the screen, found among the targets of a grid in the same area.
fn place(player: &Player, square: Square) -> Rect {
    let area = CoinLayout::new(player.buffer().area.inner(Margin::new(0, 1))).grid;
    let (theme, mut clicks) = (testing::theme(Capabilities::FULL), ClickMap::default());
    let game = CoinGame::new(RuleSet::default(), Seed(0), Origin::Chosen);
    StoneGrid::new(&theme, &game).render(area, &mut Buffer::empty(area), &mut clicks);
    clicks.iter().find(|(_, target)| *target == square).unwrap().0
}

fn centre(player: &Player, square: Square) -> Position {
    let place = place(player, square);
    Position::new(place.x + place.width / 2, place.y + place.height / 2)
}

fn click(player: &mut Player, square: Square) -> &mut Player {
    player.click_at(centre(player, square))
}

/// Turns and picks the first coins of an [`ALL_COINS`] board.
fn collect(player: &mut Player, coins: usize) -> &mut Player {
    SquareSet::ALL.iter().take(coins).fold(player, |player, square| player.types(&format!("{square}\n\n")))
}

/// Plays a three-second game to its end, which then takes input.
fn finish(home: &Home, coins: usize) -> Player {
    let mut player = home.play(&format!("{ALL_COINS} --seconds 3"));
    collect(&mut player, coins).wait(3000).sees("Game over").wait(MOMENT);
    player
}

fn bells(player: &mut Player) -> usize {
    player.terminal_commands().into_iter().filter(|command| *command == TerminalCommand::Bell).count()
}
