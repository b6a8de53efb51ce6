//! The words of a list that fit through a cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::placement::{letters_at_ends, letters_beside};
use crate::games::crosswords::model::{Answer, Board, Direction, Letter, Placement, Position};
use crate::games::crosswords::words::WordList;

/// A word that [`check_placement`](super::check_placement) accepts, with the list's clue for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub word: Placement,
    pub crossings: usize,
}

/// A run of cells that accepts any word of its length with these letters at these places.
struct OpenRun {
    start: Position,
    letters: Vec<(usize, Letter)>,
}

impl OpenRun {
    fn accepts(&self, answer: &Answer) -> bool {
        self.letters.iter().all(|&(index, letter)| answer[index] == letter)
    }
}

/// A word of the list and where it would start. The best sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankedWord {
    /// Crossings, then length.
    rank: Reverse<(usize, usize)>,
    /// Its place in the list.
    index: usize,
    start: Position,
}

/// Up to `limit` words through a cell that begin with `prefix`: most crossings first, then the longest, then
/// in the list's order. Each comes once, where it crosses most and, on a tie, starts nearest to the cell.
pub fn suggest(
    board: &Board,
    list: &WordList,
    prefix: &[Letter],
    through: Position,
    direction: Direction,
    limit: usize,
) -> Vec<Suggestion> {
    let runs = open_runs(board, through, direction);
    let placed: HashSet<&Answer> = board.words().iter().map(|word| &word.answer).collect();
    let mut best: BinaryHeap<RankedWord> = BinaryHeap::new();
    // Once there are enough, most words fail on their length alone and no run is tried.
    let mut to_beat = (0, 0);
    for (index, answer) in list.answers().enumerate().filter(|(_, answer)| begins_with(answer, prefix)) {
        let rank = |run: &OpenRun| (run.letters.len(), answer.len());
        let runs = runs.get(answer.len()).into_iter().flatten();
        let run = runs.take_while(|run| rank(run) > to_beat).find(|run| run.accepts(answer));
        if let Some(run) = run.filter(|_| !placed.contains(answer)) {
            best.push(RankedWord { rank: Reverse(rank(run)), index, start: run.start });
            if best.len() > limit {
                to_beat = best.pop().map_or(to_beat, |worst| worst.rank.0);
            }
        }
    }
    let suggestion = |RankedWord { rank: Reverse((crossings, _)), index, start }| {
        let answer: &Answer = list.answer(index).expect("an index into the list");
        Suggestion {
            word: Placement::new(start, direction, answer.clone()).worded(list.wording(answer)),
            crossings,
        }
    };
    best.into_sorted_vec().into_iter().map(suggestion).collect()
}

/// The last letter of the prefix may still lack its marks.
fn begins_with(answer: &Answer, prefix: &[Letter]) -> bool {
    let Some((last, before)) = prefix.split_last() else { return true };
    answer.starts_with(before) && answer.get(before.len()).is_some_and(|letter| letter.starts_with(*last))
}

/// For each length, the open runs through a cell, most crossings first.
fn open_runs(board: &Board, through: Position, direction: Direction) -> Vec<Vec<OpenRun>> {
    let is_free = |cell: &Position| {
        board.word_at(*cell, direction).is_none() && letters_beside(board, *cell, direction).next().is_none()
    };
    let free_cells = |from: Position, sign: isize| {
        (0..).map_while(move |steps| board.size().step(from, direction, sign * steps)).take_while(is_free)
    };
    let mut runs: Vec<Vec<OpenRun>> = (0..=WordList::LONGEST).map(|_| Vec::new()).collect();
    for (before, start) in free_cells(through, -1).enumerate() {
        let mut letters = Vec::new();
        for (index, cell) in free_cells(start, 1).enumerate() {
            letters.extend(board.letter(cell).map(|letter| (index, letter)));
            if index >= before && letters_at_ends(board, start, direction, index + 1).next().is_none() {
                runs[index + 1].push(OpenRun { start, letters: letters.clone() });
            }
        }
    }
    for runs in &mut runs {
        runs.sort_by_key(|run| Reverse(run.letters.len()));
    }
    runs
}
