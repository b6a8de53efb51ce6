//! Writing letters, which in many scripts take several keys each.

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::cursor::WordCursor;
use super::undo::UndoStep;
use super::{CellEntry, EntryMark, Event, Refusal, SoloAttempt, SoloOptions};
use crate::games::crosswords::model::Letter;

/// The most characters of a paste that are looked at.
const LONGEST_PASTE: usize = 1000;
/// The combining class of the sign that takes a consonant's vowel away, in every Indic script.
const VIRAMA_CLASS: u8 = 9;

/// The letter just typed, which the next key may add to although the cursor has moved on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OpenLetter {
    pub at: WordCursor,
    /// Its keys so far. A given or revealed cell does not take them.
    keys: String,
    /// Whether the last step to undo is its own. Typing what a cell holds already makes none.
    has_step: bool,
}

impl SoloAttempt {
    pub(super) fn type_key(&mut self, key: char) -> Result<Event, Refusal> {
        self.require_unfinished()?;
        if let Some(letter) = self.open_letter.clone().filter(|letter| self.continues(letter, key)) {
            self.extend(letter, key);
            return Ok(Event::Edited);
        }
        if !is_combining_mark(key) || self.crossword.has_cell_for(key) {
            return self.write(&key.to_string());
        }
        match self.entry(self.cell()).text() {
            "" => Err(Refusal::LoneMark),
            letter => self.write(&format!("{letter}{key}")),
        }
    }

    /// Writes from the cursor on, skipping no cell. Text as long as the word is written from its start.
    pub(super) fn paste(&mut self, text: &str) -> Result<Event, Refusal> {
        self.require_cells()?;
        let keys: String =
            text.chars().take(LONGEST_PASTE).filter(|key| self.crossword.accepts(*key)).collect();
        let (word, length) = (self.word(), self.crossword.word(self.word()).cells.len());
        let was_filled = self.is_filled(word);
        if keys.graphemes(true).count() == length {
            self.go_to_step(0);
        }
        let (options, mut room) = (self.options, length - self.cursor.step);
        (self.options, self.open_letter) = (SoloOptions { skip_filled: false, ..options }, None);
        for key in keys.chars() {
            let is_new = !self.open_letter.as_ref().is_some_and(|letter| self.continues(letter, key));
            if is_new && room == 0 {
                break;
            }
            room -= usize::from(self.type_key(key).is_ok() && is_new);
        }
        self.options = options;
        Ok(self.after_writing(word, was_filled))
    }

    /// Writes a letter or a rebus and advances. A given or revealed cell is passed over unchanged.
    pub(super) fn write(&mut self, text: &str) -> Result<Event, Refusal> {
        self.require_cells()?;
        let (at, was_filled) = (self.cursor, self.is_filled(self.word()));
        let was_empty = self.entry(at.cell).is_empty();
        let cells = Vec::from_iter((!self.entry(at.cell).is_fixed()).then(|| (at.cell, self.written(text))));
        let has_step = self.edit(cells, |attempt| attempt.advance(was_empty)) > 0;
        self.open_letter = Some(OpenLetter { at, keys: text.to_owned(), has_step });
        Ok(self.after_writing(at.word, was_filled))
    }

    pub(super) fn write_word(&mut self, texts: &[String]) -> Result<Event, Refusal> {
        self.require_cells()?;
        let (word, was_filled) = (self.word(), self.is_filled(self.word()));
        let cells =
            self.crossword.word(word).cells.iter().zip(texts).map(|(cell, text)| (*cell, self.written(text)));
        let cells =
            cells.filter(|(cell, entry)| !entry.is_empty() && !self.entry(*cell).is_fixed()).collect();
        self.edit(cells, |_| {});
        Ok(self.after_writing(word, was_filled))
    }

    fn written(&self, text: &str) -> CellEntry {
        let mark = if self.pencil { EntryMark::Pencil } else { EntryMark::Pen };
        CellEntry::new(&self.crossword.casing().prepare(text), mark)
    }

    fn after_writing(&self, word: usize, was_filled: bool) -> Event {
        if self.is_filled(word) && !was_filled { Event::WordFilled(word) } else { Event::Edited }
    }

    /// Whether a key belongs to the letter before it. Unicode decides, unless the setter has divided the
    /// word otherwise: with a cell for a mark, or after a virama.
    fn continues(&self, OpenLetter { at, keys, .. }: &OpenLetter, key: char) -> bool {
        let follows_virama = keys.ends_with(|last| canonical_combining_class(last) == VIRAMA_CLASS);
        match self.crossword.solution(at.cell).and_then(|solution| solution.strip_prefix(keys.as_str())) {
            _ if keys.is_empty() => false,
            Some(rest) if follows_virama => !rest.is_empty(),
            _ if is_combining_mark(key) && self.crossword.has_cell_for(key) => false,
            _ => format!("{keys}{key}").graphemes(true).count() == keys.graphemes(true).count(),
        }
    }

    /// Adds a key to a letter, which stays one step to undo.
    fn extend(&mut self, mut letter: OpenLetter, key: char) {
        if letter.keys.chars().count() < Letter::LONGEST {
            letter.keys.push(key);
        }
        let cell = letter.at.cell;
        if !self.entry(cell).is_fixed() {
            let cells = vec![(cell, self.written(&letter.keys))];
            let mut step = UndoStep { cells, before: letter.at, after: self.cursor };
            step.swap_with(&mut self.entries, self.crossword.grid().size());
            if !std::mem::replace(&mut letter.has_step, true) {
                self.history.push(step);
            }
        }
        self.open_letter = Some(letter);
    }

    /// Moves on after a letter. While letters are being overwritten, none is skipped.
    fn advance(&mut self, was_empty: bool) {
        let WordCursor { word, step, .. } = self.cursor;
        let cells = &self.crossword.word(word).cells;
        let skips = self.options.skip_filled && was_empty;
        let onward = (step + 1..cells.len()).find(|step| !skips || self.entry(cells[*step]).is_empty());
        match onward.or_else(|| self.first_empty(word)) {
            Some(step) => self.go_to_step(step),
            None if self.options.next_clue && self.percent() < 100 => self.next_unfinished(),
            None => {}
        }
    }
}
