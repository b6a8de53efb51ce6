//! The words of a list that fit through a cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::fit::{ends, sides};
use crate::games::crosswords::model::{Answer, Board, Direction, Letter, Placement, Position};
use crate::games::crosswords::words::WordList;

/// A word that [`fit`](super::fit()) accepts, with the list's clue for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub word: Placement,
    pub crossings: usize,
}

/// A run of cells that takes any word of its length with these letters at these places.
struct Slot {
    start: Position,
    letters: Vec<(usize, Letter)>,
}

impl Slot {
    fn takes(&self, answer: &Answer) -> bool {
        self.letters.iter().all(|&(index, letter)| answer[index] == letter)
    }
}

/// Sorts the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Crossings, then length.
    merit: Reverse<(usize, usize)>,
    index: usize,
    start: Position,
}

/// Up to `limit` words through a cell: most crossings first, then the longest, then in the list's order.
/// Each comes once, where it crosses most and, on a tie, starts nearest to the cell.
pub fn suggest(
    board: &Board,
    list: &WordList,
    through: Position,
    direction: Direction,
    limit: usize,
) -> Vec<Suggestion> {
    complete(board, list, &[], through, direction, limit)
}

/// [`suggest`], among the words that begin with some letters.
pub fn complete(
    board: &Board,
    list: &WordList,
    beginning: &[Letter],
    through: Position,
    direction: Direction,
    limit: usize,
) -> Vec<Suggestion> {
    let slots = slots(board, through, direction);
    let placed: HashSet<&Answer> = board.words().iter().map(|word| &word.answer).collect();
    let mut best: BinaryHeap<Candidate> = BinaryHeap::new();
    // Once there are enough, most words fail on their length alone and no slot is tried.
    let mut to_beat = (0, 0);
    for (index, answer) in list.answers().enumerate().filter(|(_, answer)| answer.starts_with(beginning)) {
        let merit = |slot: &Slot| (slot.letters.len(), answer.len());
        let slots = slots.get(answer.len()).into_iter().flatten();
        let slot = slots.take_while(|slot| merit(slot) > to_beat).find(|slot| slot.takes(answer));
        if let Some(slot) = slot.filter(|_| !placed.contains(answer)) {
            best.push(Candidate { merit: Reverse(merit(slot)), index, start: slot.start });
            if best.len() > limit {
                to_beat = best.pop().map_or(to_beat, |worst| worst.merit.0);
            }
        }
    }
    let suggestion = |Candidate { merit: Reverse((crossings, _)), index, start }| {
        let answer: &Answer = list.answer(index).expect("an index into the list");
        let clue = list.clue(answer).map(str::to_owned);
        Suggestion { word: Placement { start, direction, answer: answer.clone(), clue }, crossings }
    };
    best.into_sorted_vec().into_iter().map(suggestion).collect()
}

/// For each length, the slots through a cell, most crossings first.
fn slots(board: &Board, through: Position, direction: Direction) -> Vec<Vec<Slot>> {
    let is_free = |cell: &Position| {
        board.word_at(*cell, direction).is_none() && sides(board, *cell, direction).next().is_none()
    };
    let free_run = |from: Position, sign: isize| {
        (0..).map_while(move |steps| board.size().step(from, direction, sign * steps)).take_while(is_free)
    };
    let mut slots: Vec<Vec<Slot>> = (0..=WordList::LONGEST).map(|_| Vec::new()).collect();
    for (before, start) in free_run(through, -1).enumerate() {
        let mut letters = Vec::new();
        for (index, cell) in free_run(start, 1).enumerate() {
            letters.extend(board.letter(cell).map(|letter| (index, letter)));
            if index >= before && ends(board, start, direction, index + 1).next().is_none() {
                slots[index + 1].push(Slot { start, letters: letters.clone() });
            }
        }
    }
    for slots in &mut slots {
        slots.sort_by_key(|slot| Reverse(slot.letters.len()));
    }
    slots
}
