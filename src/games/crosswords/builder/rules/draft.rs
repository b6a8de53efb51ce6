//! A board being built, with its history.

use std::collections::BTreeSet;
use std::{fmt, mem};

use serde::{Deserialize, Serialize};

use super::diff::BoardDiff;
use super::{PlacementError, TouchingWords, check_placement, touching_words};
use crate::arcade::text;
use crate::games::crosswords::model::{
    About, Answer, Board, BoardError, Direction, Placement, Position, Size, Wording,
};
use crate::games::crosswords::words::WordList;

/// A board whose every edit can be undone. An edit that changes nothing is not remembered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedDraft")]
pub struct BoardDraft {
    board: Board,
    /// The board as it was last saved or opened, if it ever was.
    saved: Option<Board>,
    undo: Vec<BoardDiff>,
    redo: Vec<BoardDiff>,
    /// The words that the generator has brought. All others count as placed by hand.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    generated: BTreeSet<Answer>,
}

/// A stored draft, before its history is checked.
#[derive(Deserialize)]
struct UncheckedDraft {
    board: Board,
    saved: Option<Board>,
    undo: Vec<BoardDiff>,
    redo: Vec<BoardDiff>,
    #[serde(default)]
    generated: BTreeSet<Answer>,
}

impl TryFrom<UncheckedDraft> for BoardDraft {
    type Error = &'static str;

    fn try_from(
        UncheckedDraft { board, saved, undo, redo, generated }: UncheckedDraft,
    ) -> Result<Self, Self::Error> {
        let replays = |diffs: &[BoardDiff]| {
            diffs.iter().rev().try_fold(board.clone(), |board, diff| diff.apply(&board)).is_some()
        };
        if undo.len() + redo.len() > Self::HISTORY_LIMIT || !replays(&undo) || !replays(&redo) {
            return Err("the history of edits does not belong to the board");
        }
        Ok(Self { board, saved, undo, redo, generated })
    }
}

/// A word that was taken off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemovedWord {
    pub word: Placement,
    /// The words that were joined by it, and now only touch.
    pub touching: Vec<TouchingWords>,
}

impl fmt::Display for RemovedWord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Removed {}", self.word.answer)?;
        self.touching.first().map_or(Ok(()), |words| write!(formatter, ". Now {words}"))
    }
}

impl BoardDraft {
    /// How many edits can be undone.
    pub const HISTORY_LIMIT: usize = 200;

    /// A board that is in no file yet.
    pub fn new(board: Board) -> Self {
        Self { board, saved: None, undo: Vec::new(), redo: Vec::new(), generated: BTreeSet::new() }
    }

    /// A board just read from its file.
    pub fn opened(board: Board) -> Self {
        Self { saved: Some(board.clone()), ..Self::new(board) }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether dropping the draft would lose work.
    pub fn is_unsaved(&self) -> bool {
        match &self.saved {
            Some(saved) => *saved != self.board,
            None => !self.board.words().is_empty() || self.board.about != About::default(),
        }
    }

    /// Whether the board has never been in a file.
    pub fn is_new(&self) -> bool {
        self.saved.is_none()
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.board.clone());
    }

    /// Places a word, with the list's clue unless it brings its own, and counts its crossings.
    pub fn place(&mut self, list: &WordList, word: Placement) -> Result<usize, PlacementError> {
        let crossings = check_placement(&self.board, list, &word)?;
        // However the word was typed, it is spelt as in the list.
        let wording = Wording { spelling: None, ..word.wording() }.or(list.wording(&word.answer));
        self.generated.remove(&word.answer);
        self.edit(|board| board.place(word.worded(wording))).expect("a word that fits can be placed");
        Ok(crossings)
    }

    /// The index of the word through a cell, the one in this direction at a crossing.
    pub fn word_at(&self, cell: Position, preferred: Direction) -> Option<usize> {
        self.board.word_at(cell, preferred).or_else(|| self.board.word_at(cell, preferred.turned()))
    }

    /// Takes off the word with this index, if there is one.
    pub fn remove(&mut self, index: usize) -> Option<RemovedWord> {
        self.board.words().get(index)?;
        let before = touching_words(&self.board);
        let word = self.edit(|board| board.remove(index));
        let mut touching = touching_words(&self.board);
        touching.retain(|now| before.iter().all(|earlier| earlier.cells != now.cells));
        Some(RemovedWord { word, touching })
    }

    /// Gives the word with this index a clue, or none if the text is blank.
    pub fn set_clue(&mut self, index: usize, clue: &str) {
        let clue = Wording::of_clue(clue).clue;
        // A clue whose text is unchanged keeps its italics.
        if self.board.words().get(index).is_some_and(|word| word.clue.as_deref() != clue.as_deref()) {
            self.edit(|board| board.set_clue(index, clue));
        }
    }

    pub fn set_title(&mut self, title: &str) {
        self.edit(|board| board.about.title = text::clean(title).trim().to_owned());
    }

    /// Changes the size, moving all words up and left as far as that needs. No word is ever cut off.
    pub fn resize(&mut self, size: Size) -> Result<(), BoardError> {
        let shift = |side: u8, along: fn(Position) -> u8| {
            let places = || self.board.letters().map(|(cell, _)| along(cell));
            let excess = places().max().map_or(0, |last| (last + 1).saturating_sub(side));
            excess.min(places().min().unwrap_or(0))
        };
        let (up, left) = (shift(size.rows, |cell| cell.row), shift(size.columns, |cell| cell.column));
        let moved = |word: &Placement| Placement {
            start: Position::new(word.start.row - up, word.start.column - left),
            ..word.clone()
        };
        self.replace(Board::with_words(size, self.board.words().iter().map(moved))?);
        Ok(())
    }

    /// Takes every word off.
    pub fn clear(&mut self) {
        self.replace(Board::new(self.board.size()).expect("a board has a board's size"));
    }

    /// Takes the size and words of a generated board. The title stays.
    pub fn take_generated(&mut self, board: Board) {
        let by_hand: BTreeSet<Answer> = self.placed_by_hand().cloned().collect();
        self.generated.extend(
            board.words().iter().map(|word| word.answer.clone()).filter(|word| !by_hand.contains(word)),
        );
        self.replace(board);
    }

    pub fn placed_by_hand(&self) -> impl Iterator<Item = &Answer> {
        self.board.words().iter().map(|word| &word.answer).filter(|answer| !self.generated.contains(answer))
    }

    /// Takes the size and words of another board. The title stays.
    pub fn replace(&mut self, mut other: Board) {
        other.about = self.board.about.clone();
        self.edit(|board| *board = other);
    }

    /// `false` if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        step_through_history(&mut self.board, &mut self.undo, &mut self.redo)
    }

    /// `false` if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        step_through_history(&mut self.board, &mut self.redo, &mut self.undo)
    }

    fn edit<T>(&mut self, edit: impl FnOnce(&mut Board) -> T) -> T {
        let before = self.board.clone();
        let result = edit(&mut self.board);
        if self.board != before {
            if self.undo.len() == Self::HISTORY_LIMIT {
                self.undo.remove(0);
            }
            self.undo.push(BoardDiff::between(&self.board, &before));
            self.redo.clear();
        }
        result
    }
}

/// Applies the last diff of one stack, and pushes its inverse onto the other.
fn step_through_history(board: &mut Board, from: &mut Vec<BoardDiff>, onto: &mut Vec<BoardDiff>) -> bool {
    let Some(next) = from.pop().and_then(|diff| diff.apply(board)) else { return false };
    let previous = mem::replace(board, next);
    onto.push(BoardDiff::between(board, &previous));
    true
}
