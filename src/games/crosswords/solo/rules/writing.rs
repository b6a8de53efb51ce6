//! Writing and erasing.

use super::cursor::WordCursor;
use super::{CellEntry, CellScope, EntryMark, Event, Refusal, SoloAttempt};

impl SoloAttempt {
    pub fn is_pencil(&self) -> bool {
        self.pencil
    }

    pub(super) fn switch_pencil(&mut self) {
        self.pencil = !self.pencil;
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

    /// Erases the letter just typed, or else the one under the cursor, or else the one before it.
    pub(super) fn backspace(&mut self) -> Result<(), Refusal> {
        self.require_cells()?;
        let WordCursor(word, step, cell) = self.cursor;
        let typed_at =
            self.history.done.back().filter(|edit| edit.after == self.cursor).map(|edit| edit.before);
        if let Some(cursor) = typed_at.filter(|cursor| !self.entry(cursor.2).is_empty()) {
            self.cursor = cursor;
        } else if self.entry(cell).is_empty() || self.entry(cell).is_fixed() {
            let has_cells = |word: &usize| !self.crossword.word(*word).cells.is_empty();
            match (step.checked_sub(1), (0..word).rfind(has_cells)) {
                (Some(step), _) => self.set_cursor(word, step),
                (None, Some(earlier)) => self.set_cursor(earlier, usize::MAX),
                (None, None) => {}
            }
        }
        self.erase(CellScope::Letter)
    }

    /// Empties cells, except those that are given or revealed.
    pub(super) fn erase(&mut self, scope: CellScope) -> Result<(), Refusal> {
        let own = self.cells_in(scope)?.into_iter().filter(|cell| !self.entry(*cell).is_fixed());
        self.edit(own.map(|cell| (cell, CellEntry::default())).collect(), |_| {});
        Ok(())
    }

    /// Moves on after a letter. While letters are being overwritten, none is skipped.
    fn advance(&mut self, was_empty: bool) {
        let WordCursor(word, step, _) = self.cursor;
        let cells = &self.crossword.word(word).cells;
        let skips = self.typing.skip_filled && was_empty;
        let onward = (step + 1..cells.len()).find(|step| !skips || self.entry(cells[*step]).is_empty());
        match onward.or_else(|| self.first_empty(word)) {
            Some(step) => self.set_cursor(word, step),
            None if self.typing.next_clue && self.percent() < 100 => self.next_unfinished(),
            None => {}
        }
    }

    pub(super) fn require_cells(&self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        if self.crossword.word(self.word()).cells.is_empty() { Err(Refusal::NoCells) } else { Ok(()) }
    }
}
