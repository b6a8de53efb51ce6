//! Letters that lie side by side without being in one word.

use std::fmt;

use crate::games::crosswords::model::{Answer, Board, Direction, Position};

/// Two words that meet where no word joins them, and so spell an accidental one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Touch {
    pub cells: [Position; 2],
    pub answers: [Answer; 2],
}

impl fmt::Display for Touch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([one, other], [here, there]) = (&self.answers, self.cells);
        write!(formatter, "{one} touches {other} at {here} and {there}")
    }
}

/// Every touch, in reading order. Placing never makes one, but removing a word or opening a file can.
pub fn touches(board: &Board) -> Vec<Touch> {
    let answer = |cell| Some(board.words()[board.words_at(cell).next()?].answer.clone());
    let touch = |cell: Position, direction| {
        let next = cell.step(direction, 1)?;
        let word = board.word_at(cell, direction);
        if word.is_some() && word == board.word_at(next, direction) {
            return None;
        }
        Some(Touch { cells: [cell, next], answers: [answer(cell)?, answer(next)?] })
    };
    board
        .letters()
        .flat_map(|(cell, _)| [touch(cell, Direction::Across), touch(cell, Direction::Down)])
        .flatten()
        .collect()
}
