//! What a computer does when it holds back, or knows of no cell that its hand can cover.

use crate::arcade::{Dice, Difficulty};
use crate::games::crosswords::model::Letter;
use crate::games::crosswords::table::rules::{ComputerView, Play};

/// Guesses at a hidden letter with the first play of a turn, and swaps with the second.
///
/// No wrong guess is made twice and every swap is a fresh draw, so some tile is laid in the end.
pub fn play(view: &ComputerView, dice: &mut Dice) -> Play {
    let play = if !view.may_hold_back() {
        guess(view, dice).or_else(|| any_try(view)).or_else(|| swap(view, dice))
    } else if view.turn.play == 1 {
        guess(view, dice).or_else(|| swap(view, dice))
    } else {
        swap(view, dice).or_else(|| guess(view, dice))
    };
    play.unwrap_or(Play::Pass)
}

/// A try at an unknown letter. Above Easy, a plentiful tile for a word that is nearly complete.
fn guess(view: &ComputerView, dice: &mut Dice) -> Option<Play> {
    let mut guesses = Vec::new();
    for (tile, _) in view.hands[view.turn.seat].groups() {
        let spare = surplus(view, tile);
        for word in &view.words {
            let cell = &view.cells[word[0]];
            if cell.letter.is_none() && !cell.misses.contains(&tile) {
                let score = spare * if word.len() == 1 { 2 } else { 1 };
                guesses.push((Play::Insert { at: cell.at, tile: Some(tile) }, score));
            }
        }
    }
    pick(guesses, view.level, dice)
}

/// A hidden letter's try that the computer knows to be wrong, but owes the table.
fn any_try(view: &ComputerView) -> Option<Play> {
    let hand = &view.hands[view.turn.seat];
    view.words.iter().filter(|_| view.hides_letters).find_map(|word| {
        let cell = &view.cells[word[0]];
        let tile = hand.iter().find(|tile| !cell.misses.contains(tile))?;
        Some(Play::Insert { at: cell.at, tile: Some(*tile) })
    })
}

/// How many more tiles of a letter the hands hold than the known cells need.
fn surplus(view: &ComputerView, tile: Letter) -> usize {
    let held = view.hands.iter().flat_map(|hand| hand.iter()).filter(|other| **other == tile).count();
    held.saturating_sub(view.cells.iter().filter(|cell| cell.letter == Some(tile)).count())
}

/// A swap, if the bag has tiles. Above Easy, of the tile whose cell is furthest off.
fn swap(view: &ComputerView, dice: &mut Dice) -> Option<Play> {
    if view.bag_count == 0 {
        return None;
    }
    let distance = |tile: Letter, copies: usize| {
        let place = |word: &Vec<usize>| word.iter().position(|cell| view.cells[*cell].letter == Some(tile));
        view.words.iter().filter_map(place).min().map_or(usize::MAX, |nearest| nearest + copies)
    };
    let swaps =
        view.hands[view.turn.seat].groups().map(|(tile, copies)| (Play::Swap(tile), distance(tile, copies)));
    pick(swaps.collect(), view.level, dice)
}

/// One of the plays with the highest score; for Easy, any of them.
fn pick(mut plays: Vec<(Play, usize)>, level: Difficulty, dice: &mut Dice) -> Option<Play> {
    if level != Difficulty::Easy {
        let highest = plays.iter().map(|(_, score)| *score).max()?;
        plays.retain(|(_, score)| *score == highest);
    }
    dice.pick(&plays).map(|(play, _)| *play)
}
