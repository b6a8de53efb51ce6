//! Everything that a player can do to an attempt, and what comes of it.

use super::{CellScope, Refusal, SoloAttempt, TypingOptions};
use crate::games::crosswords::model::{Direction, Position};

/// The cursor can still be moved once the puzzle is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Goes to a cell, or turns if the cursor is there.
    Point(Position),
    /// Goes to a word, by its index.
    Select(usize),
    /// Goes to the clue that `12`, `12d` or `12 down` names.
    GoTo(String),
    /// Goes to the next open cell forwards (1) or backwards (-1), or turns to that direction.
    Arrow(Direction, isize),
    WordStart,
    WordEnd,
    /// Changes to the crossing word.
    Turn,
    /// Goes this many clues on in the lists.
    ChangeClue(isize),
    NextUnfinished,
    SetTyping(TypingOptions),
    SwitchPencil,
    /// Writes a letter, or several as a rebus.
    Write(String),
    Backspace,
    Erase(CellScope),
    Check(CellScope),
    Reveal(CellScope),
    Undo,
    Redo,
    /// Ends a full grid that cannot be checked.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    CursorMoved,
    TypingSet,
    Edited,
    /// A letter filled the last empty cell of this word.
    WordFilled(usize),
    Checked {
        wrong: usize,
    },
    Revealed {
        letters: usize,
    },
}

impl SoloAttempt {
    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, requested: Move) -> Result<Event, Refusal> {
        match requested {
            Move::Point(cell) => self.point(cell),
            Move::Select(word) if word < self.crossword.word_count() => self.select(word),
            Move::Select(word) => return Err(Refusal::NoSuchClue(word.to_string())),
            Move::GoTo(number) => self.select(self.find(&number)?),
            Move::Arrow(direction, steps) => self.arrow(direction, if steps < 0 { -1 } else { 1 }),
            Move::WordStart => self.go_to_step(0),
            Move::WordEnd => self.go_to_step(usize::MAX),
            Move::Turn => self.turn(),
            Move::ChangeClue(steps) => self.change_clue(steps),
            Move::NextUnfinished => self.next_unfinished(),
            Move::SetTyping(typing) => {
                self.typing = typing;
                return Ok(Event::TypingSet);
            }
            Move::SwitchPencil => {
                self.switch_pencil();
                return Ok(Event::Edited);
            }
            Move::Write(text) => return self.write(&text),
            Move::Backspace => return self.backspace().map(|()| Event::Edited),
            Move::Erase(scope) => return self.erase(scope).map(|()| Event::Edited),
            Move::Check(scope) => return self.check(scope).map(|wrong| Event::Checked { wrong }),
            Move::Reveal(scope) => return self.reveal(scope).map(|letters| Event::Revealed { letters }),
            Move::Undo => return self.undo().map(|()| Event::Edited),
            Move::Redo => return self.redo().map(|()| Event::Edited),
            Move::Finish => return self.finish().map(|()| Event::Edited),
        }
        Ok(Event::CursorMoved)
    }
}
