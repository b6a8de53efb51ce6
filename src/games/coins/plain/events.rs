//! What a move or the clock has done, in sentences.

use super::board;
use crate::arcade::{Choice, text};
use crate::games::coins::rules::{CoinGame, Event, Phase, SquareSet};
use crate::games::coins::wording;

/// An area of more cells than lie around a number is summed up.
const LARGEST_AREA_TOLD: usize = 8;

/// `game` is as the events have left it.
pub fn tell(events: &[Event], game: &CoinGame) -> String {
    // What was opened on a board that is gone can no longer be looked at, and no longer matters.
    let has_board_gone = events.iter().any(|event| matches!(event, Event::Cleared { .. }));
    let (mut opened, mut flagged, mut picked) = (SquareSet::NONE, SquareSet::NONE, 0);
    for event in events {
        match *event {
            Event::Opened { squares, .. } if !has_board_gone => opened |= squares,
            Event::Flagged(square) if !has_board_gone => flagged |= square.into(),
            Event::Coin(_) => picked += 1,
            _ => {}
        }
    }
    let sums = [
        (!opened.is_empty()).then(|| area(opened, game)),
        (!flagged.is_empty()).then(|| format!("Flagged {}.", board::names(flagged))),
        (picked > 0).then(|| format!("Picked {}.", text::count(picked, "coin"))),
    ];
    let others = events.iter().filter_map(|event| sentence(*event, game));
    sums.into_iter().flatten().chain(others).collect::<Vec<_>>().join(" ")
}

fn area(opened: SquareSet, game: &CoinGame) -> String {
    if opened.len() <= LARGEST_AREA_TOLD {
        return board::cells(opened, |square| game.view(square));
    }
    let rows: Vec<char> = opened.iter().map(|square| square.row_letter()).collect();
    let place = match (rows[0], rows[rows.len() - 1]) {
        (first, last) if first == last => format!("row {first}"),
        (first, last) => format!("rows {first} to {last}"),
    };
    let coins = text::count((opened & game.face_up_coins()).len(), "coin");
    format!("That opens {} cells in {place}, with {coins}.", opened.len())
}

fn sentence(event: Event, game: &CoinGame) -> Option<String> {
    Some(match event {
        Event::Pit(pit) => match wording::missed_safe_stones(game) {
            Some(safe) => format!("{} Provably safe: {}.", wording::pit(pit, game), board::names(safe)),
            None => wording::pit(pit, game),
        },
        Event::Spared(pit) => wording::spared(pit),
        Event::ExtraLife => wording::EXTRA_LIFE.to_owned(),
        Event::Unflagged(square) => format!("The flag is off {square}."),
        Event::LastCall => format!("Last call: type pick within {} seconds.", Phase::LAST_CALL.as_secs()),
        Event::CoinsLost(coins) => wording::coins_lost(coins),
        Event::Cleared { banked, seconds } => wording::cleared(banked, seconds),
        Event::Taken(find) => format!("{} taken.", find.label()),
        Event::NewBoard => format!("A new board is dealt. {}", how_to_start(game)),
        Event::Opened { .. } | Event::Coin(_) | Event::Flagged(_) | Event::FindsOffered | Event::Over(_) => {
            return None;
        }
    })
}

pub fn how_to_start(game: &CoinGame) -> String {
    match (game.start(), game.rules().mode().has_numbers()) {
        (Some(start), _) => format!("Start at {start}, which is safe."),
        (None, true) => "Start at any stone: the first is safe.".to_owned(),
        (None, false) => "Start at any stone.".to_owned(),
    }
}
