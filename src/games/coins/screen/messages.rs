//! What the screen tells the player.

use crate::arcade::{Choice, text};
use crate::games::coins::rules::{CoinGame, CoinMode, Event, Move, Refusal};
use crate::ui::widgets::Notice;

/// The message for the most important of the events or, before the first stone, how to start.
pub fn after(events: &[Event], game: &CoinGame) -> Notice {
    if !game.has_turned_a_stone() {
        return Notice::plain(how_to_start(game));
    }
    about_events(events, game)
}

/// A double click or a drag that finds no coin is no mistake, nor is a click just after a last call.
pub fn is_mistake(play: Move, refusal: Refusal) -> bool {
    !matches!(play, Move::SecondClick(_) | Move::Drag { .. }) && refusal != Refusal::TooSoon
}

/// The message for the most important of the events.
pub fn about_events(events: &[Event], game: &CoinGame) -> Notice {
    let most_important = events.iter().filter_map(|event| about(*event, game)).min_by_key(|(rank, _)| *rank);
    most_important.map(|(_, notice)| notice).unwrap_or_default()
}

fn how_to_start(game: &CoinGame) -> String {
    match (game.start(), game.rules().mode().has_numbers()) {
        (Some(start), _) => format!("Turn the ★ stone, {start}, to start the clock. It is safe."),
        (None, true) => "Turn any stone to start the clock. The first is safe.".to_owned(),
        (None, false) => "Turn a stone to start the clock. Click a coin to pick it up.".to_owned(),
    }
}

/// A message, after its rank among those of one move. The lowest is shown.
fn about(event: Event, game: &CoinGame) -> Option<(u8, Notice)> {
    let start = game.start().map(|start| format!(" Start at the ★, {start}.")).unwrap_or_default();
    Some(match event {
        Event::CoinsLost(coins) => {
            (0, Notice::bad(format!("{} left behind.", text::count(coins as usize, "coin"))))
        }
        Event::Cleared { banked, seconds } => (1, Notice::good(cleared(banked, seconds) + &start)),
        Event::Taken(find) => (1, Notice::good(format!("{} taken.{start}", find.label()))),
        Event::Pit(pit) if game.rules().mode() == CoinMode::Expedition => {
            (2, Notice::bad(format!("A pit at {pit}! It takes a life and the nearest coins.")))
        }
        Event::Pit(pit) if game.provably_safe().is_empty() => {
            (2, Notice::bad(format!("A pit at {pit}! You lose a life.")))
        }
        Event::Pit(pit) => (2, Notice::bad(format!("A pit at {pit}! Stones with a ✓ were provably safe."))),
        Event::Spared(pit) => (2, Notice::good(format!("A pit at {pit}! The helmet saves you."))),
        Event::ExtraLife => (3, Notice::good("An extra life!")),
        _ => return None,
    })
}

fn cleared(banked: u32, seconds: u32) -> String {
    let coins = text::count(banked as usize, "coin");
    match (banked, seconds) {
        (0, 0) => "Board cleared!".to_owned(),
        (_, 0) => format!("Board cleared! {coins} banked."),
        (0, _) => format!("Board cleared! {seconds} seconds added."),
        _ => format!("Board cleared! {coins} banked, {seconds} seconds added."),
    }
}
