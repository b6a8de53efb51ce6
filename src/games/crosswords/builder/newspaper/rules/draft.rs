//! A newspaper grid being built, with its history.

use std::mem;

use serde::{Deserialize, Serialize};

use super::content::{Detail, EditError, GridContent, is_same_place};
use crate::arcade::text;
use crate::games::crosswords::model::{
    Answer, Board, Clue, Letter, Pattern, PatternCell, Placement, Position, Score, Size, Slot,
};

/// How many edits can be undone.
const HISTORY_LIMIT: usize = 500;

/// A grid whose every edit can be undone while it is open. No edit changes a locked word.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredDraft", into = "StoredDraft")]
pub struct NewspaperDraft {
    content: GridContent,
    /// Whether a block's partner follows it.
    pub is_symmetric: bool,
    /// The filler takes no word that scores less.
    pub min_score: Score,
    /// The board as it was last saved or opened, if it ever was.
    saved: Option<Board>,
    /// That of the content.
    board: Board,
    undo: Vec<GridContent>,
    redo: Vec<GridContent>,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    #[serde(flatten)]
    content: GridContent,
    symmetric: bool,
    min_score: Score,
    saved: Option<Board>,
}

impl From<NewspaperDraft> for StoredDraft {
    fn from(NewspaperDraft { content, is_symmetric, min_score, saved, .. }: NewspaperDraft) -> Self {
        Self { content, symmetric: is_symmetric, min_score, saved }
    }
}

impl TryFrom<StoredDraft> for NewspaperDraft {
    type Error = &'static str;

    fn try_from(
        StoredDraft { content, symmetric, min_score, saved }: StoredDraft,
    ) -> Result<Self, Self::Error> {
        if content.broken_lock().is_some() {
            return Err("a locked word is not in the grid");
        }
        Ok(Self { is_symmetric: symmetric, min_score, saved, ..Self::of_content(content) })
    }
}

impl NewspaperDraft {
    /// A grid that is in no file yet.
    pub fn new(pattern: Pattern) -> Self {
        Self::of_content(GridContent::new(pattern))
    }

    /// A board just read from its file, if over two thirds of its letters are crossings and it has no bars.
    pub fn of_dense(board: &Board) -> Option<Self> {
        let (about, worded) = (board.about.clone(), board.words().to_vec());
        let mut draft = Self::of_content(GridContent { about, worded, ..GridContent::new(board.into()) });
        draft.mark_saved();
        let words = draft.board.words();
        let is_same =
            words.len() == board.words().len() && board.words().iter().all(|word| words.contains(word));
        (is_same && board.crossings() * 3 > board.letters().count() * 2).then_some(draft)
    }

    fn of_content(content: GridContent) -> Self {
        let (board, undo, redo) = (content.board(), Vec::new(), Vec::new());
        Self { content, is_symmetric: true, min_score: Score(0), saved: None, board, undo, redo }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.content.pattern
    }

    /// The whole words with their clues.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn word(&self, slot: Slot) -> Option<&Placement> {
        self.board.word_at(slot.start, slot.direction).map(|index| &self.board.words()[index])
    }

    pub fn banned(&self) -> &[Answer] {
        &self.content.banned
    }

    pub fn is_locked(&self, cell: Position) -> bool {
        self.content.is_locked(cell)
    }

    pub fn has_locks(&self) -> bool {
        !self.content.locked.is_empty()
    }

    pub fn is_word_locked(&self, slot: Slot) -> bool {
        self.word(slot)
            .is_some_and(|word| self.content.locked.iter().any(|locked| is_same_place(locked, word)))
    }

    pub fn is_unsaved(&self) -> bool {
        match &self.saved {
            Some(saved) => *saved != self.board || Pattern::from(saved) != *self.pattern(),
            None => self.content != GridContent::new(Pattern::new(self.pattern().size())),
        }
    }

    pub fn is_new(&self) -> bool {
        self.saved.is_none()
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.board.clone());
    }

    /// The pattern without the letters that are not locked.
    pub fn locked_letters(&self) -> Pattern {
        let mut content = self.content.clone();
        content.erase(self.pattern().open_cells());
        content.pattern
    }

    /// Nothing but the locked words and the blocks at their ends.
    pub fn locked_words(&self) -> Pattern {
        let mut pattern = Pattern::new(self.pattern().size());
        for word in &self.content.locked {
            word.letters().for_each(|(cell, letter)| pattern.set(cell, PatternCell::Letter(letter)));
            let ends = [-1, word.answer.len() as isize].map(|steps| word.start.step(word.direction, steps));
            ends.into_iter().flatten().for_each(|end| pattern.set(end, PatternCell::Block));
        }
        pattern
    }

    /// Whether it has a letter or block that neither belongs to a locked word nor is the partner of such a block.
    pub fn has_more_than_locked_words(&self) -> bool {
        let (pattern, locked) = (self.pattern(), self.locked_words());
        pattern.size().positions().any(|cell| {
            pattern.cell(cell) != locked.cell(cell)
                && (pattern.is_open(cell) || locked.is_open(pattern.opposite(cell)))
        })
    }

    /// The pattern in which to look for a slot's word. A whole word gives up the letters that only it needs.
    pub fn pattern_for(&self, slot: Slot) -> Pattern {
        let mut content = self.content.clone();
        if self.word(slot).is_some() {
            content.erase(self.content.own_cells(slot));
        }
        content.pattern
    }

    /// Writes a letter, or with `None` empties the cell.
    pub fn set_letter(&mut self, cell: Position, letter: Option<Letter>) -> Result<(), EditError> {
        if !self.pattern().is_open(cell) {
            return Err(EditError::Block);
        }
        self.edit(|content| content.pattern.set(cell, letter.map_or(PatternCell::Empty, PatternCell::Letter)))
    }

    /// Blocks an open cell or opens a block, and makes its partner the same if blocks are kept symmetric.
    pub fn toggle_block(&mut self, cell: Position) -> Result<(), EditError> {
        let was_open = self.pattern().is_open(cell);
        let partner = self.is_symmetric.then(|| self.pattern().opposite(cell));
        self.edit(|GridContent { pattern, .. }| {
            for cell in partner.into_iter().chain([cell]) {
                if pattern.is_open(cell) == was_open {
                    pattern.set(cell, if was_open { PatternCell::Block } else { PatternCell::Empty });
                }
            }
        })
    }

    pub fn write(&mut self, slot: Slot, answer: &Answer) -> Result<(), EditError> {
        if answer.len() != slot.length {
            return Err(EditError::WrongLength { answer: answer.clone(), slot });
        }
        self.edit(|content| content.pattern.write(slot, answer))
    }

    /// Empties the cells that only this word needs or, if there are none, all that are not locked.
    pub fn erase_word(&mut self, slot: Slot) -> Result<(), EditError> {
        if let Some(word) = self.word(slot).filter(|_| self.is_word_locked(slot)) {
            return Err(EditError::Locked(word.answer.clone()));
        }
        self.edit(|content| erase_word(content, slot))
    }

    /// Takes a pattern that has the locked words, such as a fill.
    pub fn replace(&mut self, pattern: Pattern) -> Result<(), EditError> {
        self.edit(|content| content.pattern = pattern)
    }

    /// Adds or takes away rows at the bottom and columns at the end.
    pub fn resize(&mut self, size: Size) -> Result<(), EditError> {
        let old = self.pattern();
        if let Some(at) =
            old.open_cells().find(|cell| old.cell(*cell).letter().is_some() && !size.contains(*cell))
        {
            return Err(EditError::CutsOff { size, at });
        }
        let mut pattern = Pattern::new(size);
        old.size().positions().for_each(|cell| pattern.set(cell, old.cell(cell)));
        self.replace(pattern)
    }

    /// Locks a whole word or unlocks it, and returns whether it is locked now.
    pub fn toggle_lock(&mut self, slot: Slot) -> Result<bool, EditError> {
        let answer = self.pattern().answer(slot).ok_or(EditError::NotWhole(slot))?;
        let (word, was_locked) =
            (Placement::new(slot.start, slot.direction, answer), self.is_word_locked(slot));
        self.edit(|content| {
            content.locked.retain(|locked| *locked != word);
            content.locked.extend((!was_locked).then_some(word));
        })?;
        Ok(!was_locked)
    }

    /// Takes these as the banned words. Those that stand in the grid are erased, unless they are locked.
    pub fn ban(&mut self, banned: Vec<Answer>) {
        let is_banned = |slot: &Slot| self.word(*slot).is_some_and(|word| banned.contains(&word.answer));
        let slots: Vec<Slot> = self
            .pattern()
            .slots()
            .into_iter()
            .filter(|slot| is_banned(slot) && !self.is_word_locked(*slot))
            .collect();
        self.edit_freely(|content| {
            slots.into_iter().for_each(|slot| erase_word(content, slot));
            content.banned = banned;
        });
    }

    /// Gives whole words their clues, as one edit. A clue whose text is unchanged keeps its italics.
    pub fn set_clues(&mut self, clues: impl IntoIterator<Item = (Slot, Option<Clue>)>) {
        let changed = |(slot, clue): (Slot, Option<Clue>)| {
            let word = self.word(slot).filter(|word| word.clue.as_deref() != clue.as_deref())?;
            Some(Placement { clue, ..word.clone() })
        };
        let words: Vec<Placement> = clues.into_iter().filter_map(changed).collect();
        self.edit_freely(|content| {
            for word in words {
                content.worded.retain(|old| !is_same_place(old, &word) || old.answer != word.answer);
                content.worded.push(word);
            }
        });
    }

    pub fn set_detail(&mut self, detail: Detail, typed: &str) {
        self.edit_freely(|content| {
            // Notes that were left as they are keep their lines.
            let written = detail.of(&mut content.about);
            if text::clean(written) != typed {
                text::clean(typed).trim().clone_into(written);
            }
        });
    }

    /// `false` if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let left = self.undo.pop().map(|earlier| self.swap(earlier));
        left.map(|left| self.redo.push(left)).is_some()
    }

    /// `false` if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let left = self.redo.pop().map(|later| self.swap(later));
        left.map(|left| self.undo.push(left)).is_some()
    }

    /// An edit that changes nothing is not remembered.
    fn edit(&mut self, edit: impl FnOnce(&mut GridContent)) -> Result<(), EditError> {
        let mut content = self.content.clone();
        edit(&mut content);
        if let Some(word) = content.broken_lock() {
            return Err(EditError::Locked(word.answer.clone()));
        }
        if content != self.content {
            let before = self.swap(content);
            self.undo.drain(..(self.undo.len() + 1).saturating_sub(HISTORY_LIMIT));
            self.undo.push(before);
            self.redo.clear();
        }
        Ok(())
    }

    fn edit_freely(&mut self, edit: impl FnOnce(&mut GridContent)) {
        self.edit(edit).expect("this edit leaves locked words alone");
    }

    fn swap(&mut self, content: GridContent) -> GridContent {
        self.board = content.board();
        mem::replace(&mut self.content, content)
    }
}

fn erase_word(content: &mut GridContent, slot: Slot) {
    let before = content.pattern.clone();
    content.erase(content.own_cells(slot));
    if content.pattern == before {
        content.erase(slot.cells());
    }
}
