//! Boards made from a list.

use std::collections::HashSet;

use super::WordList;
use crate::arcade::{Progress, Seed};
use crate::games::crosswords::generator::{self, Effort};
use crate::games::crosswords::model::{Answer, Board, Size};

/// A board with its list's clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratedBoard {
    pub board: Board,
    /// The words that did not fit, in the list's order.
    pub left_out: Vec<Answer>,
}

impl WordList {
    /// [`generator::generate`] from this list.
    pub fn generate(
        &self,
        size: Option<Size>,
        effort: Effort,
        seed: Seed,
        progress: &Progress,
    ) -> GeneratedBoard {
        self.finish_board(generator::generate(self.answers(), size, effort, seed, progress))
    }

    /// [`generator::fill`] from this list.
    pub fn fill(&self, board: &Board, effort: Effort, seed: Seed, progress: &Progress) -> GeneratedBoard {
        self.finish_board(generator::fill(board, self.answers(), effort, seed, progress))
    }

    /// The words that are not on a board, in order.
    pub fn unplaced(&self, board: &Board) -> impl Iterator<Item = &Answer> {
        let placed: HashSet<Answer> = board.words().iter().map(|word| word.answer.clone()).collect();
        self.answers().filter(move |answer| !placed.contains(answer))
    }

    fn finish_board(&self, mut board: Board) -> GeneratedBoard {
        self.attach_clues(&mut board);
        GeneratedBoard { left_out: self.unplaced(&board).cloned().collect(), board }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placed_words_have_their_clues_and_the_rest_are_listed() {
        let list = WordList::of("tiger: Striped cat\nelephant: Too long\ngoat: It butts");
        let (effort, seed, progress) = (Effort::Quick, Seed(1), Progress::default());
        let made = list.generate(Some(Size::square(6)), effort, seed, &progress);
        let filled = list.fill(&Board::of("6x6", &["Aa H TIGER"]), effort, seed, &progress);
        for GeneratedBoard { board, left_out } in [made, filled] {
            assert_eq!(left_out, ["elephant".parse().unwrap()]);
            assert_eq!(board.words().len(), 2);
            assert!(board.words().iter().all(|word| word.clue.as_deref() == list.clue(&word.answer)));
        }
    }
}
