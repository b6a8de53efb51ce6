//! Whether the builder accepts a word.

use crate::games::crosswords::model::{Answer, Board, BoardError, Direction, Letter, Placement, Position};
use crate::games::crosswords::words::WordList;

/// Why the builder refuses a word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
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
    /// Given last, so adding the word to the list is enough to make it fit.
    #[error("{0} is not in the word list")]
    NotListed(Answer),
}

impl Misfit {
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
pub fn fit(board: &Board, list: &WordList, word: &Placement) -> Result<usize, Misfit> {
    let answer = || word.answer.clone();
    if word.answer.len() < WordList::SHORTEST {
        return Err(Misfit::TooShort);
    }
    if let Some(twin) = board.words().iter().find(|other| other.answer == word.answer) {
        return Err(Misfit::Repeated { answer: answer(), cells: twin.cells().collect() });
    }
    board.check(word).map_err(|error| conflict(board, word, error))?;
    let cells: Vec<Position> = ends(board, word.start, word.direction, word.answer.len()).collect();
    if let Some(other) = owner(board, &cells) {
        return Err(Misfit::TouchesEnd { answer: answer(), other, cells });
    }
    let cells: Vec<Position> = word.cells().flat_map(|cell| sides(board, cell, word.direction)).collect();
    if let Some(other) = owner(board, &cells) {
        return Err(Misfit::TouchesSide { answer: answer(), other, cells });
    }
    if !list.contains(&word.answer) {
        return Err(Misfit::NotListed(answer()));
    }
    Ok(word.cells().filter(|cell| board.letter(*cell).is_some()).count())
}

/// The lettered cells just before and just after a run of cells.
pub(super) fn ends(
    board: &Board,
    start: Position,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = Position> {
    lettered(board, [start.step(direction, -1), start.step(direction, length as isize)])
}

/// The lettered cells that a new letter would touch at its sides. A crossing adds no letter, so has none.
pub(super) fn sides(board: &Board, cell: Position, direction: Direction) -> impl Iterator<Item = Position> {
    let is_new = board.letter(cell).is_none();
    lettered(board, [-1, 1].map(|steps| cell.step(direction.turned(), steps).filter(|_| is_new)))
}

fn lettered(board: &Board, cells: [Option<Position>; 2]) -> impl Iterator<Item = Position> {
    cells.into_iter().flatten().filter(|cell| board.letter(*cell).is_some())
}

/// A word through the first of some cells.
fn owner(board: &Board, cells: &[Position]) -> Option<Answer> {
    Some(board.words()[board.words_at(*cells.first()?).next()?].answer.clone())
}

/// The board's own refusal, with the cells that it concerns.
fn conflict(board: &Board, word: &Placement, error: BoardError) -> Misfit {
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
        Some(other) => Misfit::Extends { answer: word.answer.clone(), other: other.answer.clone(), cells },
        None => Misfit::Board { error, cells },
    }
}
