//! What the screen tells the player.

use crate::arcade::Choice;
use crate::games::coins::rules::{CoinGame, Event, Move, Refusal};
use crate::games::coins::wording;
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
    let aim = if game.rules().has_clock() { "to start the clock" } else { "to start" };
    match (game.start(), game.rules().mode().has_numbers()) {
        (Some(start), _) => format!("Turn the ★ stone, {start}, {aim}. It is safe."),
        (None, true) => format!("Turn any stone {aim}. The first is safe."),
        (None, false) => format!("Turn a stone {aim}. Click a coin to pick it up."),
    }
}

/// A message, after its rank among those of one move. The lowest is shown.
fn about(event: Event, game: &CoinGame) -> Option<(u8, Notice)> {
    let start = game.start().map(|start| format!(" Start at the ★, {start}.")).unwrap_or_default();
    Some(match event {
        Event::CoinsLost(coins) => (0, Notice::bad(wording::coins_lost(coins))),
        Event::Cleared { banked, seconds } => (1, Notice::good(wording::cleared(banked, seconds) + &start)),
        Event::Taken(find) => (1, Notice::good(format!("{} taken.{start}", find.label()))),
        Event::Pit(pit) if wording::missed_safe_stones(game).is_none() => {
            (2, Notice::bad(wording::pit(pit, game)))
        }
        Event::Pit(pit) => (2, Notice::bad(format!("A pit at {pit}! Stones with a ✓ were provably safe."))),
        Event::Spared(pit) => (2, Notice::good(wording::spared(pit))),
        Event::ExtraLife => (3, Notice::good(wording::EXTRA_LIFE)),
        _ => return None,
    })
}
