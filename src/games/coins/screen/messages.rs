//! What the screen tells the player.

use crate::games::coins::rules::{CoinGame, CoinMode, Event};
use crate::ui::widgets::Notice;

/// The message for the last event that has one or, before the first stone, how to start.
pub fn after(events: &[Event], game: &CoinGame) -> Notice {
    if !game.has_turned_a_stone() {
        return Notice::plain(how_to_start(game));
    }
    events.iter().rev().find_map(|event| about(*event, game)).unwrap_or_default()
}

fn how_to_start(game: &CoinGame) -> String {
    match (game.start(), game.rules().mode()) {
        (Some(start), _) => format!("Turn the ★ stone, {start}, to start the clock. It is safe."),
        (None, CoinMode::Prospector) => "Turn any stone to start the clock. The first is safe.".to_owned(),
        (None, CoinMode::Classic) => {
            "Turn a stone to start the clock. Click a coin to pick it up.".to_owned()
        }
    }
}

fn about(event: Event, game: &CoinGame) -> Option<Notice> {
    Some(match event {
        Event::Pit(pit) if game.provably_safe().is_empty() => {
            Notice::bad(format!("A pit at {pit}! You lose a life."))
        }
        Event::Pit(pit) => Notice::bad(format!("A pit at {pit}! Stones with a ✓ were provably safe.")),
        Event::ExtraLife => Notice::good("An extra life!"),
        Event::NewBoard => match game.start() {
            Some(start) => Notice::good(format!("Board cleared! Start at the ★, {start}.")),
            None => Notice::good("Board cleared!"),
        },
        Event::Opened { .. } | Event::Coin(_) | Event::Flagged(_) | Event::Unflagged(_) | Event::Over(_) => {
            return None;
        }
    })
}
