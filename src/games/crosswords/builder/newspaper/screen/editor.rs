//! The grid with its cursor, and the edits that are made to it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Action;
use crate::arcade::{cycled, text};
use crate::games::crosswords::builder::newspaper::NewspaperProject;
use crate::games::crosswords::builder::newspaper::rules::{Detail, EditError, NewspaperDraft};
use crate::games::crosswords::builder::newspaper::widgets::{PatternGrid, PatternView};
use crate::games::crosswords::builder::rules::{BuilderCursor, Script};
use crate::games::crosswords::model::{Answer, Letter, Pattern, Position, Score, Size, Slot};
use crate::games::crosswords::widgets::GridState;
use crate::ui::RenderContext;
use crate::ui::widgets::Notice;

#[derive(Clone)]
pub enum Edit {
    Type(char),
    Backspace,
    Delete,
    ToggleBlock,
    /// Put a word into the slot at the cursor.
    Write(Answer),
    EraseWord,
    EraseAll,
    ToggleLock,
    ToggleSymmetry,
    Ban(Vec<Answer>),
    SetMinScore(Score),
    SetDetail(Detail, String),
    Resize(Size),
    Undo,
    Redo,
}

pub struct GridEditor {
    pub project: NewspaperProject,
    pub cursor: BuilderCursor,
    pub view: PatternView,
    pub script: Script,
    /// The pattern that was last made for the user, which is no work of theirs.
    pub placed_blocks: Option<Pattern>,
    /// The cell that the last edit typed a letter or a block in. A mark such as a vowel sign joins the letter,
    /// and the next letter passes over the block.
    last_typed: Option<Position>,
    grid: GridState,
}

impl GridEditor {
    pub fn new(project: NewspaperProject) -> Self {
        let view = PatternView::new(project.draft.pattern());
        let cursor = view.slots.first().map_or(BuilderCursor::TOP_LEFT, |slot| (*slot).into());
        let script = Script::of(project.board(), project.chosen_words.list());
        Self {
            project,
            cursor,
            view,
            script,
            placed_blocks: None,
            last_typed: None,
            grid: GridState::default(),
        }
    }

    pub fn draft(&self) -> &NewspaperDraft {
        &self.project.draft
    }

    /// The slot that the cursor lies along. On a block, where typing a word ends, it is the one before.
    pub fn slot(&self) -> Option<Slot> {
        let BuilderCursor { position, direction } = self.cursor;
        let is_open = self.draft().pattern().is_open(position);
        let cell = if is_open { position } else { position.step(direction, -1)? };
        self.view.slots.iter().copied().find(|slot| slot.direction == direction && slot.contains(cell))
    }

    pub fn go_to(&mut self, slot: Slot) {
        self.cursor = slot.into();
    }

    /// The start of the slot so many after the current one, going round at the ends.
    pub fn slot_after(&self, steps: isize) -> BuilderCursor {
        let slots = &self.view.slots;
        let next = self.slot().map(|slot| cycled(slots, &slot, steps));
        let later = || slots.iter().copied().find(|slot| slot.start >= self.cursor.position);
        next.or_else(later).or(slots.first().copied()).map_or(self.cursor, Into::into)
    }

    /// Follows any change to the draft or the list.
    pub fn refresh(&mut self) {
        self.cursor = self.cursor.clamped(self.draft().pattern().size());
        self.view = PatternView::new(self.draft().pattern());
        self.script = Script::of(self.project.board(), self.project.chosen_words.list());
    }

    pub fn apply(&mut self, edit: Edit) -> Notice {
        self.try_edit(edit).unwrap_or_else(|error| {
            let way_out = match error {
                EditError::Locked(_) => " Ctrl-O on it unlocks it.",
                EditError::Block => " # opens it.",
                _ => "",
            };
            Notice::bad(text::sentence(&error.to_string()) + way_out)
        })
    }

    fn try_edit(&mut self, edit: Edit) -> Result<Notice, EditError> {
        let (cell, slot, last_typed) = (self.cursor.position, self.slot(), self.last_typed.take());
        let draft = &mut self.project.draft;
        match (edit, slot) {
            (Edit::Type(typed), _) => self.type_character(typed, last_typed)?,
            (Edit::Backspace, _) => {
                if draft.pattern().cell(cell).letter().is_none() {
                    self.advance(-1);
                }
                if self.draft().pattern().is_open(self.cursor.position) {
                    self.project.draft.set_letter(self.cursor.position, None)?;
                }
            }
            (Edit::Delete, _) => draft.set_letter(cell, None)?,
            (Edit::ToggleBlock, _) => {
                draft.toggle_block(cell)?;
                self.last_typed = Some(cell);
            }
            (Edit::Write(answer), Some(slot)) => draft.write(slot, &answer)?,
            (Edit::EraseWord, Some(slot)) => draft.erase_word(slot)?,
            (Edit::ToggleLock, Some(slot)) => {
                let done = if draft.toggle_lock(slot)? { "Locked" } else { "Unlocked" };
                return Ok(Notice::plain(format!("{done} {}.", draft.pattern().outline(slot))));
            }
            (Edit::Write(_) | Edit::EraseWord | Edit::ToggleLock, None) => {
                return Ok(Notice::bad("Move onto a word first."));
            }
            (Edit::EraseAll, _) => {
                draft.replace(draft.locked_letters())?;
                return Ok(Notice::plain("Erased all that was not locked. Ctrl-Z brings it back."));
            }
            (Edit::ToggleSymmetry, _) => {
                draft.is_symmetric ^= true;
                let state = if draft.is_symmetric { "in pairs, a half turn apart" } else { "one at a time" };
                return Ok(Notice::plain(format!("Blocks are now placed {state}.")));
            }
            (Edit::Ban(banned), _) => {
                draft.ban(banned);
                return Ok(Notice::plain(format!("{} banned.", text::count(draft.banned().len(), "word"))));
            }
            (Edit::SetMinScore(score), _) => draft.min_score = score,
            (Edit::SetDetail(detail, typed), _) => draft.set_detail(detail, &typed),
            (Edit::Resize(size), _) => draft.resize(size)?,
            (Edit::Undo, _) => {
                return Ok(Notice::plain(if draft.undo() { "Undone" } else { "There is nothing to undo" }));
            }
            (Edit::Redo, _) => {
                return Ok(Notice::plain(if draft.redo() { "Redone" } else { "There is nothing to redo" }));
            }
        }
        Ok(Notice::default())
    }

    /// What is no letter and joins none is ignored.
    fn type_character(&mut self, typed: char, last_typed: Option<Position>) -> Result<(), EditError> {
        let joined = |cell: Position| {
            let letter: Letter =
                format!("{}{typed}", self.draft().pattern().cell(cell).letter()?).parse().ok()?;
            Some((cell, letter))
        };
        if let Some((cell, letter)) = last_typed.and_then(joined) {
            self.last_typed = Some(cell);
            return self.project.draft.set_letter(cell, Some(letter));
        }
        let Ok(letters) = self.script.casing.prepare(&typed.to_string()).parse::<Answer>() else {
            return Ok(());
        };
        if last_typed == Some(self.cursor.position) && !self.draft().pattern().is_open(self.cursor.position) {
            self.advance(1);
        }
        for letter in letters.iter() {
            self.project.draft.set_letter(self.cursor.position, Some(*letter))?;
            self.last_typed = Some(self.cursor.position);
            self.advance(1);
        }
        Ok(())
    }

    fn advance(&mut self, steps: isize) {
        let BuilderCursor { position, direction } = self.cursor;
        self.cursor.position =
            self.draft().pattern().size().step(position, direction, steps).unwrap_or(position);
    }

    pub fn render(
        &mut self,
        previewed: Option<&Answer>,
        unfillable: &[Slot],
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let grid = PatternGrid {
            theme: context.theme,
            draft: &self.project.draft,
            view: &self.view,
            casing: self.script.casing,
            order: self.script.order,
            cursor: self.cursor.position,
            slot: self.slot(),
            previewed,
            unfillable,
        };
        context
            .render_clickable(grid, area, buf, &mut self.grid, |target| Action::ClickCell(target.position()));
    }
}
