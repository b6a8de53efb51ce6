//! Writing and rubbing out.

use super::cursor::Cursor;
use super::{Attempt, Entry, Habits, Mark, Refusal, Scope};

impl Attempt {
    pub fn is_pencil(&self) -> bool {
        self.pencil
    }

    pub fn switch_pencil(&mut self) {
        self.pencil = !self.pencil;
    }

    /// Writes a letter or a rebus and advances. A given or revealed cell is passed over unchanged.
    pub fn write(&mut self, text: &str, habits: Habits) -> Result<(), Refusal> {
        self.require_cells()?;
        let (cell, entry) =
            (self.cell(), Entry::new(text, if self.pencil { Mark::Pencil } else { Mark::Pen }));
        let was_empty = self.entry(cell).is_empty();
        let cells = if self.entry(cell).is_fixed() { Vec::new() } else { vec![(cell, entry)] };
        self.edit(cells, |attempt| attempt.advance(habits, was_empty));
        Ok(())
    }

    /// Rubs out the letter just typed, or else the one under the cursor, or else the one before it.
    pub fn backspace(&mut self) -> Result<(), Refusal> {
        self.require_cells()?;
        let Cursor(word, step, cell) = self.cursor;
        let typed_at =
            self.history.done.back().filter(|edit| edit.after == self.cursor).map(|edit| edit.before);
        if let Some(cursor) = typed_at.filter(|cursor| !self.entry(cursor.2).is_empty()) {
            self.cursor = cursor;
        } else if self.entry(cell).is_empty() || self.entry(cell).is_fixed() {
            let has_cells = |word: &usize| !self.crossword.word(*word).cells.is_empty();
            match (step.checked_sub(1), (0..word).rfind(has_cells)) {
                (Some(step), _) => self.place(word, step),
                (None, Some(earlier)) => self.place(earlier, usize::MAX),
                (None, None) => {}
            }
        }
        self.erase(Scope::Letter)
    }

    /// Empties cells, except those that are given or revealed.
    pub fn erase(&mut self, scope: Scope) -> Result<(), Refusal> {
        let own = self.scoped(scope)?.into_iter().filter(|cell| !self.entry(*cell).is_fixed());
        self.edit(own.map(|cell| (cell, Entry::default())).collect(), |_| {});
        Ok(())
    }

    /// Moves on after a letter. Someone who is typing over old letters wants none of them skipped.
    fn advance(&mut self, habits: Habits, was_empty: bool) {
        let Cursor(word, step, _) = self.cursor;
        let cells = &self.crossword.word(word).cells;
        let skips = habits.skip_filled && was_empty;
        let onward = (step + 1..cells.len()).find(|step| !skips || self.entry(cells[*step]).is_empty());
        match onward.or_else(|| self.first_empty(word)) {
            Some(step) => self.place(word, step),
            None if habits.next_clue && self.percent() < 100 => self.next_unfinished(habits),
            None => {}
        }
    }

    pub(super) fn require_cells(&self) -> Result<(), Refusal> {
        self.require_open()?;
        if self.crossword.word(self.word()).cells.is_empty() { Err(Refusal::NoCells) } else { Ok(()) }
    }
}
