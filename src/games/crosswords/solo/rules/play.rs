//! What each move does to an attempt.

use super::undo::UndoStep;
use super::{CellEntry, CellScope, Event, Move, Refusal, SoloAttempt, SoloOptions};
use crate::games::crosswords::model::Position;

impl SoloAttempt {
    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, requested: Move) -> Result<Event, Refusal> {
        let is_writing = matches!(requested, Move::Type(_) | Move::Paste(_) | Move::Write(_));
        let event = self.make(requested)?;
        if !is_writing {
            self.open_letter = None;
        }
        let is_help = matches!(event, Event::Checked { .. } | Event::Revealed { .. });
        self.is_unbegun &= self.history.is_empty() && !is_help;
        if self.is_being_checked() {
            self.mark_mistakes();
        }
        Ok(event)
    }

    fn make(&mut self, requested: Move) -> Result<Event, Refusal> {
        match requested {
            Move::Point(cell) => self.cursor.point(&self.crossword, cell),
            Move::Select(word) if word < self.crossword.word_count() => self.select(word),
            Move::Select(word) => return Err(Refusal::NoSuchClue(word.to_string())),
            Move::GoTo(number) => self.select(self.word_named(&number).ok_or(Refusal::NoSuchClue(number))?),
            Move::Arrow(direction, steps) => {
                self.cursor.arrow(&self.crossword, direction, if steps < 0 { -1 } else { 1 });
            }
            Move::Step(step) => self.go_to_step(step),
            Move::WordEnd => self.go_to_step(usize::MAX),
            Move::Turn => self.cursor.turn(&self.crossword),
            Move::ChangeClue(steps) => self.change_clue(steps),
            Move::NextUnfinished => self.next_unfinished(),
            Move::SetOptions(options) => {
                self.set_options(options);
                return Ok(Event::OptionsSet);
            }
            Move::SwitchPencil => {
                self.pencil = !self.pencil;
                return Ok(Event::Edited);
            }
            Move::Type(key) => return self.type_key(key),
            Move::Paste(text) => return self.paste(&text),
            Move::Write(text) => return self.write(&text),
            Move::WriteWord(texts) => return self.write_word(&texts),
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
    pub(super) fn go_to_step(&mut self, step: usize) {
        self.cursor.go_to(&self.crossword, self.word(), step);
    }

    /// Goes to a word's start, or to its first empty cell if filled cells are skipped.
    fn select(&mut self, word: usize) {
        let step = self.first_empty(word).filter(|_| self.options.skip_filled).unwrap_or(0);
        self.cursor.go_to(&self.crossword, word, step);
    }

    /// Every word, from `steps` away and on round the lists. Those whose clues are hidden come last.
    fn words_onward(&self, steps: isize) -> Vec<usize> {
        let (word, count) = (self.word() as isize, self.crossword.word_count() as isize);
        let mut words: Vec<usize> = (1..=count)
            .map(|distance| (word + steps + (distance - 1) * steps.signum()).rem_euclid(count) as usize)
            .collect();
        words.sort_by_key(|word| self.hides_clue(*word));
        words
    }

    /// Goes `steps` clues on in the lists, and round at their ends.
    fn change_clue(&mut self, steps: isize) {
        self.select(self.words_onward(steps)[0]);
    }

    /// Goes to the next word with an empty cell, or in a full grid simply to the next.
    pub(super) fn next_unfinished(&mut self) {
        let words = self.words_onward(1);
        self.select(*words.iter().find(|word| self.first_empty(**word).is_some()).unwrap_or(&words[0]));
    }

    /// When the across clues are hidden, the cursor leaves them.
    fn set_options(&mut self, options: SoloOptions) {
        let was_hidden = self.hides_clue(self.word());
        self.options = options;
        if self.hides_clue(self.word()) && !was_hidden {
            match self.crossing() {
                Some(_) => self.cursor.turn(&self.crossword),
                None => self.change_clue(1),
            }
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
    pub(super) fn edit(
        &mut self,
        mut cells: Vec<(Position, CellEntry)>,
        advance: impl FnOnce(&mut Self),
    ) -> usize {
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
