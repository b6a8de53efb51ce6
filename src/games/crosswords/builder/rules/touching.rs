//! Letters that lie side by side without being in one word.

use std::fmt;

use crate::games::crosswords::model::{Answer, Board, Direction, Position};

/// Two words that meet where no word joins them, and so spell an accidental one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TouchingWords {
    pub cells: [Position; 2],
    pub answers: [Answer; 2],
}

impl fmt::Display for TouchingWords {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([one, other], [here, there]) = (&self.answers, self.cells);
        write!(formatter, "{one} touches {other} at {here} and {there}")
    }
}

/// Every pair that touches, in reading order. Placing never makes one, but removing a word or opening a file can.
pub fn touching_words(board: &Board) -> Vec<TouchingWords> {
    let answer = |cell| Some(board.words()[board.words_at(cell).next()?].answer.clone());
    let touching_next = |cell: Position, direction| {
        let next = cell.step(direction, 1)?;
        let word = board.word_at(cell, direction);
        if word.is_some() && word == board.word_at(next, direction) {
            return None;
        }
        Some(TouchingWords { cells: [cell, next], answers: [answer(cell)?, answer(next)?] })
    };
    board
        .letters()
        .flat_map(|(cell, _)| [touching_next(cell, Direction::Across), touching_next(cell, Direction::Down)])
        .flatten()
        .collect()
}
