//! What each move does to an attempt.

use std::collections::BTreeSet;

use super::cursor::WordCursor;
use super::undo::UndoStep;
use super::{CellEntry, CellScope, EntryMark, Event, Move, Refusal, SoloAttempt, SoloEnding};
use crate::games::crosswords::model::Position;

impl SoloAttempt {
    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, requested: Move) -> Result<Event, Refusal> {
        match requested {
            Move::Point(cell) => self.cursor.point(&self.crossword, cell),
            Move::Select(word) if word < self.crossword.word_count() => self.select(word),
            Move::Select(word) => return Err(Refusal::NoSuchClue(word.to_string())),
            Move::GoTo(number) => self.go_to_clue(number)?,
            Move::Arrow(direction, steps) => {
                self.cursor.arrow(&self.crossword, direction, if steps < 0 { -1 } else { 1 });
            }
            Move::WordStart => self.go_to_step(0),
            Move::WordEnd => self.go_to_step(usize::MAX),
            Move::Turn => self.cursor.turn(&self.crossword),
            Move::ChangeClue(steps) => self.change_clue(steps),
            Move::NextUnfinished => self.next_unfinished(),
            Move::SetTyping(typing) => {
                self.typing = typing;
                return Ok(Event::TypingSet);
            }
            Move::SwitchPencil => {
                self.pencil = !self.pencil;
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

    /// Goes to a step of the current word, or to its last if it has fewer.
    fn go_to_step(&mut self, step: usize) {
        self.cursor.go_to(&self.crossword, self.word(), step);
    }

    /// Goes to a word's start, or to its first empty cell if filled cells are skipped.
    fn select(&mut self, word: usize) {
        let step = self.first_empty(word).filter(|_| self.typing.skip_filled).unwrap_or(0);
        self.cursor.go_to(&self.crossword, word, step);
    }

    /// A bare number prefers the current direction.
    fn go_to_clue(&mut self, number: String) -> Result<(), Refusal> {
        let direction = self.crossword.word(self.word()).direction;
        self.select(self.crossword.word_named(&number, direction).ok_or(Refusal::NoSuchClue(number))?);
        Ok(())
    }

    /// Goes `steps` clues on in the lists, and round at their ends.
    fn change_clue(&mut self, steps: isize) {
        let count = self.crossword.word_count() as isize;
        self.select((self.word() as isize + steps).rem_euclid(count) as usize);
    }

    /// Goes to the next word with an empty cell, or in a full grid simply to the next.
    fn next_unfinished(&mut self) {
        let count = self.crossword.word_count();
        let steps = (1..=count).find(|steps| self.first_empty((self.word() + steps) % count).is_some());
        self.change_clue(steps.unwrap_or(1) as isize);
    }

    /// Writes a letter or a rebus and advances. A given or revealed cell is passed over unchanged.
    pub(super) fn write(&mut self, text: &str) -> Result<Event, Refusal> {
        self.require_cells()?;
        let (cell, entry) =
            (self.cell(), CellEntry::new(text, if self.pencil { EntryMark::Pencil } else { EntryMark::Pen }));
        let (word, was_filled) = (self.word(), self.is_filled(self.word()));
        let was_empty = self.entry(cell).is_empty();
        let cells = if self.entry(cell).is_fixed() { Vec::new() } else { vec![(cell, entry)] };
        self.edit(cells, |attempt| attempt.advance(was_empty));
        Ok(if self.is_filled(word) && !was_filled { Event::WordFilled(word) } else { Event::Edited })
    }

    /// Moves on after a letter. While letters are being overwritten, none is skipped.
    fn advance(&mut self, was_empty: bool) {
        let WordCursor { word, step, .. } = self.cursor;
        let cells = &self.crossword.word(word).cells;
        let skips = self.typing.skip_filled && was_empty;
        let onward = (step + 1..cells.len()).find(|step| !skips || self.entry(cells[*step]).is_empty());
        match onward.or_else(|| self.first_empty(word)) {
            Some(step) => self.go_to_step(step),
            None if self.typing.next_clue && self.percent() < 100 => self.next_unfinished(),
            None => {}
        }
    }

    /// Erases the letter just typed, or else the one under the cursor, or else the one before it.
    pub(super) fn backspace(&mut self) -> Result<(), Refusal> {
        self.require_cells()?;
        let typed_at =
            self.history.last_done().filter(|edit| edit.after == self.cursor).map(|edit| edit.before);
        if let Some(cursor) = typed_at.filter(|cursor| !self.entry(cursor.cell).is_empty()) {
            self.cursor = cursor;
        } else if self.entry(self.cell()).is_empty() || self.entry(self.cell()).is_fixed() {
            self.cursor.retreat(&self.crossword);
        }
        self.erase(CellScope::Letter)
    }

    /// Empties cells, except those that are given or revealed.
    pub(super) fn erase(&mut self, scope: CellScope) -> Result<(), Refusal> {
        let own = self.cells_in(scope)?.into_iter().filter(|cell| !self.entry(*cell).is_fixed());
        self.edit(own.map(|cell| (cell, CellEntry::default())).collect(), |_| {});
        Ok(())
    }

    /// Marks the wrong letters and turns the right ones from pencil to pen. Returns how many are wrong.
    pub(super) fn check(&mut self, scope: CellScope) -> Result<usize, Refusal> {
        let mut cells = self.checkable_cells(scope)?;
        cells.retain(|cell| !self.entry(*cell).is_empty() && !self.entry(*cell).is_fixed());
        if cells.is_empty() {
            return Err(Refusal::NothingToCheck);
        }
        let wrong: BTreeSet<Position> =
            cells.iter().copied().filter(|cell| self.is_right(*cell) == Some(false)).collect();
        let marked = |cell| {
            let mark = if wrong.contains(&cell) { EntryMark::Wrong } else { EntryMark::Pen };
            (cell, CellEntry::new(self.entry(cell).text(), mark))
        };
        self.edit(cells.into_iter().map(marked).collect(), |_| {});
        self.aided.extend(&wrong);
        Ok(wrong.len())
    }

    /// Writes the solution into the cells that are empty or wrong. Returns how many cells that was.
    pub(super) fn reveal(&mut self, scope: CellScope) -> Result<usize, Refusal> {
        let mut cells = self.checkable_cells(scope)?;
        cells.retain(|cell| self.is_right(*cell) == Some(false));
        self.aided.extend(&cells);
        let solved = |cell| Some((cell, CellEntry::new(self.crossword.solution(cell)?, EntryMark::Revealed)));
        let revealed = self.edit(cells.into_iter().filter_map(solved).collect(), |_| {});
        if scope == CellScope::Puzzle && self.ending().is_some() {
            self.declared_ending = Some(SoloEnding::GivenUp);
        }
        Ok(revealed)
    }

    /// Ends a full grid that has no solution to show.
    pub(super) fn finish(&mut self) -> Result<(), Refusal> {
        self.declared_ending = Some(self.ending_if_finished().ok_or(Refusal::CannotFinish)?);
        Ok(())
    }

    /// Takes back the last edit. Help that was used stays counted.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let size = self.crossword.grid().size();
        self.cursor = self.history.undo(&mut self.entries, size).ok_or(Refusal::NothingToUndo)?;
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let size = self.crossword.grid().size();
        self.cursor = self.history.redo(&mut self.entries, size).ok_or(Refusal::NothingToRedo)?;
        Ok(())
    }

    /// Writes entries and moves the cursor, as one step to undo. Returns how many cells changed.
    fn edit(&mut self, mut cells: Vec<(Position, CellEntry)>, advance: impl FnOnce(&mut Self)) -> usize {
        cells.retain(|(cell, entry)| self.entry(*cell) != entry);
        let changed = cells.len();
        let mut step = UndoStep { cells, before: self.cursor, after: self.cursor };
        step.swap_with(&mut self.entries, self.crossword.grid().size());
        advance(self);
        if changed > 0 {
            self.history.push(UndoStep { after: self.cursor, ..step });
        }
        changed
    }
}
