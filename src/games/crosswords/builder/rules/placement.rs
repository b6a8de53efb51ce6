//! Whether the builder accepts a word.

use crate::games::crosswords::model::{Answer, Board, BoardError, Direction, Letter, Placement, Position};
use crate::games::crosswords::words::WordList;

/// Why the builder refuses a word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlacementError {
    #[error("a word needs at least 2 letters")]
    TooShort,
    #[error("{answer} is already on the board, at {}", .cells[0])]
    Repeated { answer: Answer, cells: Vec<Position> },
    #[error("{answer} would extend {other}: remove {other} first")]
    Extends { answer: Answer, other: Answer, cells: Vec<Position> },
    /// It runs off the board, clashes with a letter or overlaps a word.
    #[error("{error}")]
    Board { error: BoardError, cells: Vec<Position> },
    #[error("{answer} would run into {other} at {}", .cells[0])]
    TouchesEnd { answer: Answer, other: Answer, cells: Vec<Position> },
    #[error("{answer} would touch {other} at {}", .cells[0])]
    TouchesSide { answer: Answer, other: Answer, cells: Vec<Position> },
    /// Checked last, so adding the word to the list is enough to make it fit.
    #[error("{0} is not in the word list")]
    NotListed(Answer),
}

impl PlacementError {
    /// Every cell at fault, all on the board, for a preview to mark.
    pub fn cells(&self) -> &[Position] {
        match self {
            Self::TooShort | Self::NotListed(_) => &[],
            Self::Repeated { cells, .. }
            | Self::Extends { cells, .. }
            | Self::Board { cells, .. }
            | Self::TouchesEnd { cells, .. }
            | Self::TouchesSide { cells, .. } => cells,
        }
    }
}

/// How many words a new one would cross, or why it cannot be placed.
pub fn check_placement(board: &Board, list: &WordList, word: &Placement) -> Result<usize, PlacementError> {
    let answer = || word.answer.clone();
    if word.answer.len() < WordList::SHORTEST {
        return Err(PlacementError::TooShort);
    }
    if let Some(placed) = board.words().iter().find(|other| other.answer == word.answer) {
        return Err(PlacementError::Repeated { answer: answer(), cells: placed.cells().collect() });
    }
    board.check(word).map_err(|error| explain_board_error(board, word, error))?;
    let cells: Vec<Position> =
        letters_at_ends(board, word.start, word.direction, word.answer.len()).collect();
    if let Some(other) = first_word_through(board, &cells) {
        return Err(PlacementError::TouchesEnd { answer: answer(), other, cells });
    }
    let cells: Vec<Position> =
        word.cells().flat_map(|cell| letters_beside(board, cell, word.direction)).collect();
    if let Some(other) = first_word_through(board, &cells) {
        return Err(PlacementError::TouchesSide { answer: answer(), other, cells });
    }
    if !list.contains(&word.answer) {
        return Err(PlacementError::NotListed(answer()));
    }
    Ok(word.cells().filter(|cell| board.letter(*cell).is_some()).count())
}

/// The cells with letters just before and just after a run of cells.
pub(super) fn letters_at_ends(
    board: &Board,
    start: Position,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = Position> {
    with_letters(board, [start.step(direction, -1), start.step(direction, length as isize)])
}

/// The cells with letters that a new letter would touch at its sides. A crossing adds no letter, so has none.
pub(super) fn letters_beside(
    board: &Board,
    cell: Position,
    direction: Direction,
) -> impl Iterator<Item = Position> {
    let is_new = board.letter(cell).is_none();
    with_letters(board, [-1, 1].map(|steps| cell.step(direction.turned(), steps).filter(|_| is_new)))
}

fn with_letters(board: &Board, cells: [Option<Position>; 2]) -> impl Iterator<Item = Position> {
    cells.into_iter().flatten().filter(|cell| board.letter(*cell).is_some())
}

/// A word through the first of some cells.
fn first_word_through(board: &Board, cells: &[Position]) -> Option<Answer> {
    Some(board.words()[board.words_at(*cells.first()?).next()?].answer.clone())
}

/// The board's own error, with the cells that it concerns.
fn explain_board_error(board: &Board, word: &Placement, error: BoardError) -> PlacementError {
    let at_fault = |&(cell, letter): &(Position, Letter)| match error {
        BoardError::Clash { .. } => board.letter(cell).is_some_and(|has| has != letter),
        BoardError::Overlap { .. } => board.word_at(cell, word.direction).is_some(),
        _ => board.size().contains(cell),
    };
    let cells: Vec<Position> = word.letters().filter(at_fault).map(|(cell, _)| cell).collect();
    let is_within = |other: &&Placement| other.letters().all(|its| word.letters().any(|ours| ours == its));
    let overlapped = match error {
        BoardError::Overlap { at, .. } => board.word_at(at, word.direction),
        _ => None,
    };
    match overlapped.map(|index| &board.words()[index]).filter(is_within) {
        Some(other) => {
            PlacementError::Extends { answer: word.answer.clone(), other: other.answer.clone(), cells }
        }
        None => PlacementError::Board { error, cells },
    }
}
