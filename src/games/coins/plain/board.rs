//! The board in words. It tells only what the full screen shows.

use std::collections::HashSet;

use crate::arcade::{Choice, text};
use crate::games::coins::rules::{CoinGame, Square, SquareSet, SquareView};

const MOST_NAMED: usize = 10;

/// `D3, D4 and E5`.
pub fn names(squares: SquareSet) -> String {
    text::list(&squares.iter().map(|square| square.to_string()).collect::<Vec<_>>(), "and")
}

/// [`names`], or for many squares only their number.
pub fn few_names(squares: SquareSet) -> String {
    if squares.len() > MOST_NAMED { text::count(squares.len(), "cell") } else { names(squares) }
}

/// `D0 to D2 are stones, D3 shows 1 with a coin.` Neighbours in a row that are alike are said once.
pub fn cells(squares: SquareSet, view: impl Fn(Square) -> SquareView) -> String {
    let squares: Vec<Square> = squares.iter().collect();
    let is_run = |one: &Square, next: &Square| {
        one.row() == next.row() && one.column() + 1 == next.column() && view(*one) == view(*next)
    };
    let run = |run: &[Square]| match *run {
        [first, second] => format!("{first} and {second} {}", several(view(first))),
        [first, .., last] => format!("{first} to {last} {}", several(view(first))),
        _ => format!("{} {}", run[0], one(view(run[0]))),
    };
    squares.chunk_by(is_run).map(run).collect::<Vec<_>>().join(", ") + "."
}

fn one(view: SquareView) -> String {
    match view {
        SquareView::Stone => "is a stone".to_owned(),
        SquareView::Flag => "is flagged".to_owned(),
        SquareView::Pit => "is a pit".to_owned(),
        SquareView::Dirt { near: None } => "is dirt".to_owned(),
        SquareView::Coin { near: None } => "has a coin".to_owned(),
        SquareView::Dirt { near: Some(pits) } => format!("shows {pits}"),
        SquareView::Coin { near: Some(pits) } => format!("shows {pits} with a coin"),
    }
}

fn several(view: SquareView) -> String {
    match view {
        SquareView::Stone => "are stones".to_owned(),
        SquareView::Flag => "are flagged".to_owned(),
        SquareView::Pit => "are pits".to_owned(),
        SquareView::Dirt { near: None } => "are dirt".to_owned(),
        SquareView::Coin { near: None } => "have coins".to_owned(),
        SquareView::Dirt { near: Some(pits) } => format!("show {pits}"),
        SquareView::Coin { near: Some(pits) } => format!("show {pits} with coins"),
    }
}

pub fn row_of(square: Square) -> SquareSet {
    SquareSet::ALL.iter().filter(|other| other.row() == square.row()).collect()
}

/// A line for each row. Once the game is over, they tell what the stones hid.
pub fn rows(game: &CoinGame) -> Vec<String> {
    let view = |square| game.revealed(square).unwrap_or_else(|| game.view(square));
    SquareSet::ALL
        .iter()
        .filter(|square| square.column() == 0)
        .map(|first| cells(row_of(first), view))
        .collect()
}

pub fn around(square: Square, game: &CoinGame) -> String {
    let view = |square| game.view(square);
    format!("{} Around it: {}", cells(square.into(), view), cells(square.neighbours(), view))
}

/// Each number in an area that touches a stone, with those stones; or in Classic, the stones themselves. Of
/// numbers that tell the same, only the first is said.
pub fn playable(area: SquareSet, game: &CoinGame) -> Vec<String> {
    let mut conclusions = HashSet::new();
    let numbers = (game.open_ground() & area).iter().filter_map(|square| number(square, game));
    let mut lines: Vec<String> = numbers
        .filter_map(|(start, conclusion)| {
            conclusions.insert(conclusion.clone()).then(|| format!("{start}: {conclusion}."))
        })
        .collect();
    let (stones, coins) = (game.stones() & area, game.face_up_coins() & area);
    let apart = stones - game.open_ground().with_neighbours();
    if !game.rules().mode().has_numbers() {
        lines.extend((!stones.is_empty()).then(|| cells(stones, |_| SquareView::Stone)));
    } else if !apart.is_empty() {
        lines.push(format!("No number touches {}.", few_names(apart)));
    }
    if !coins.is_empty() {
        lines.push(format!("{} to pick.", text::count(coins.len(), "coin")));
    }
    if lines.is_empty() { vec!["Nothing there is playable.".to_owned()] } else { lines }
}

/// `C4 shows 2, with 1 marked`, and `1 pit among B5 and C5`. `None` if nothing is left to do around it.
fn number(square: Square, game: &CoinGame) -> Option<(String, String)> {
    let (SquareView::Dirt { near } | SquareView::Coin { near }) = game.view(square) else { return None };
    let (pits, stones) = (usize::from(near?), square.neighbours() & game.stones());
    let marked = (square.neighbours() - stones - game.open_ground()).len();
    let start = match marked {
        0 => format!("{square} shows {pits}"),
        _ => format!("{square} shows {pits}, with {marked} marked"),
    };
    let place = if stones.len() == 1 { "at" } else { "among" };
    let conclusion = match pits.checked_sub(marked) {
        None => format!("too many flags around {square}"),
        Some(_) if stones.is_empty() => return None,
        Some(0) => format!("no more pits {place} {}", names(stones)),
        Some(left) => format!("{} {place} {}", text::count(left, "pit"), names(stones)),
    };
    Some((start, conclusion))
}

/// The finds on offer, if there are any.
pub fn offer(game: &CoinGame) -> Vec<String> {
    let Some(offer) = game.offer() else { return Vec::new() };
    let finds =
        offer.iter().zip(1..).map(|(find, number)| format!("{number}. {}: {}", find.label(), find.about()));
    ["The clock is stopped. Choose a find by its number.".to_owned()].into_iter().chain(finds).collect()
}

/// The finds that are at work.
pub fn pack(game: &CoinGame) -> Vec<String> {
    let lasting = game.pack().finds().iter().filter(|find| find.lasts());
    let lines: Vec<String> = lasting.map(|find| format!("{}: {}", find.label(), find.about())).collect();
    if lines.is_empty() { vec!["You carry no finds.".to_owned()] } else { lines }
}
