//! A board and the tiles that lie on it.

use std::sync::Arc;

use super::Refusal;
use crate::games::crosswords::model::{Board, Letter, Position};

/// A board as far as it has been covered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CoveredBoard {
    pub board: Arc<Board>,
    /// Each covered cell and the seat that covered it, in the order of play.
    laid: Vec<(Position, usize)>,
    /// For each cell in reading order, the seat that covered it.
    owners: Vec<Option<usize>>,
    /// For each word, its first uncovered cell.
    next: Vec<Option<Position>>,
    /// For each word, the seat that completed it.
    winners: Vec<Option<usize>>,
}

impl CoveredBoard {
    pub fn new(board: Arc<Board>) -> Self {
        Self {
            laid: Vec::new(),
            owners: vec![None; board.size().area()],
            next: board.words().iter().map(|word| Some(word.start)).collect(),
            winners: vec![None; board.words().len()],
            board,
        }
    }

    pub fn laid(&self) -> &[(Position, usize)] {
        &self.laid
    }

    pub fn winners(&self) -> &[Option<usize>] {
        &self.winners
    }

    pub fn owner(&self, at: Position) -> Option<usize> {
        self.owners[self.board.size().index(at)?]
    }

    pub fn next_in(&self, word: usize) -> Option<Position> {
        self.next[word]
    }

    pub fn is_complete(&self) -> bool {
        self.next.iter().all(Option::is_none)
    }

    /// The letters of the cells that have no tile yet.
    pub fn uncovered(&self) -> impl Iterator<Item = Letter> + '_ {
        self.board.letters().filter(|(at, _)| self.owner(*at).is_none()).map(|(_, letter)| letter)
    }

    /// The cells that are next in some word, in reading order.
    pub fn next_cells(&self) -> Vec<Position> {
        let mut cells: Vec<Position> = self.next.iter().flatten().copied().collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The letter of a cell that may be covered now.
    pub fn check(&self, at: Position) -> Result<Letter, Refusal> {
        if !self.board.size().contains(at) {
            return Err(Refusal::OffBoard(at));
        }
        let letter = self.board.letter(at).ok_or(Refusal::Empty(at))?;
        let firsts = self.board.words_at(at).filter_map(|word| self.next[word]);
        let nearest =
            firsts.min_by_key(|first| first.row.abs_diff(at.row) + first.column.abs_diff(at.column));
        match nearest.filter(|_| self.owner(at).is_none()) {
            None => Err(Refusal::Covered(at)),
            Some(first) if first != at => Err(Refusal::OutOfOrder { at, first }),
            Some(_) => Ok(letter),
        }
    }

    /// Covers a cell that [`CoveredBoard::check`] allows, and returns the words that this completes.
    pub fn lay(&mut self, at: Position, seat: usize) -> Vec<usize> {
        let cell = self.board.size().index(at).expect("a checked cell is on the board");
        self.owners[cell] = Some(seat);
        self.laid.push((at, seat));
        let mut completed = Vec::new();
        for word in self.board.words_at(at) {
            self.next[word] = self.board.words()[word].cells().find(|cell| self.owner(*cell).is_none());
            if self.next[word].is_none() {
                self.winners[word] = Some(seat);
                completed.push(word);
            }
        }
        completed
    }
}
