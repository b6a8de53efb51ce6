//! The words of a list that are not on the board.

use crate::games::crosswords::model::{Answer, Board};
use crate::games::crosswords::words::WordList;

/// No panel has room for more names than this, however long the list is.
const MOST_NAMED: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnplacedWords {
    pub count: usize,
    /// The first of them, such as `OTTER, TOAD, …`.
    pub names: String,
}

impl UnplacedWords {
    pub fn new(board: &Board, list: &WordList) -> Self {
        let placed = board.words().iter().filter(|word| list.contains(&word.answer)).count();
        let count = list.len().saturating_sub(placed);
        let mut names: Vec<String> = list.unplaced(board).take(MOST_NAMED).map(Answer::to_string).collect();
        names.extend((count > MOST_NAMED).then(|| "…".to_owned()));
        Self { count, names: names.join(", ") }
    }
}
