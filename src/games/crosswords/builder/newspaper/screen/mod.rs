//! The screen of a newspaper grid: the grid, its figures, and the words for the slot at the cursor.

mod action;
mod adviser;
mod clues;
mod editor;
mod filling;
mod layout;
mod prompts;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::action::Action;
use self::adviser::Adviser;
use self::clues::ClueAction;
use self::editor::{Edit, GridEditor};
use self::layout::NewspaperAreas;
use self::prompts::GridPrompt;
use super::NewspaperProject;
use super::help::HELP;
use super::widgets::{EntryPanel, GridStatus, SlotPanel};
use crate::arcade::{PlayId, Save, text};
use crate::games::crosswords::builder::autosave::Autosave;
use crate::games::crosswords::builder::reading::{read_failure_dialog, read_words};
use crate::games::crosswords::builder::rules::BuilderCursor;
use crate::games::crosswords::builder::screen::setup::BuilderSetupScreen;
use crate::games::crosswords::model::{Pattern, Size};
use crate::games::crosswords::seen;
use crate::games::crosswords::widgets;
use crate::ui::widgets::{LongListState, Notice};
use crate::ui::{ClickMap, Command, Context, Gesture, Help, Key, RenderContext, Role, Screen};

const FIRST_STEPS: &str =
    "Type a theme entry and #, and lock it with Ctrl-O. Then Ctrl-B places the other blocks.";

pub struct NewspaperScreen {
    editor: GridEditor,
    adviser: Adviser,
    autosave: Autosave,
    entries: LongListState,
    was_shown: bool,
    /// What the last action had to say. It lasts until the next.
    notice: Notice,
}

impl NewspaperScreen {
    pub fn new(project: NewspaperProject) -> Self {
        let (autosave, entries, was_shown, notice) = Default::default();
        let adviser = Adviser::new(&project.chosen_words);
        Self { editor: GridEditor::new(project), adviser, autosave, entries, was_shown, notice }
    }

    pub fn resumed(id: PlayId, project: NewspaperProject) -> Self {
        let notice = if project.draft.is_unsaved() {
            Autosave::resumed_notice()
        } else {
            Notice::plain(
                "This grid is saved, and its draft has kept its locks and bans. Ctrl-N starts a new board.",
            )
        };
        Self { autosave: Autosave::resumed(id), notice, ..Self::new(project) }
    }

    /// Opens with the warnings from reading the puzzle's file.
    pub fn with_warnings(self, warnings: &[String]) -> Self {
        Self { notice: Notice::of_warnings(warnings), ..self }
    }

    fn move_cursor(&mut self, cursor: BuilderCursor, context: &mut Context<Self>) {
        (self.editor.cursor, self.notice) = (cursor, Notice::default());
        self.adviser.cursor_moved(&self.editor, context);
    }

    /// Follows a change to the grid, the list or the file.
    fn changed(&mut self, notice: Notice, context: &mut Context<Self>) {
        self.notice = notice;
        self.editor.refresh();
        self.adviser.grid_changed(&self.editor, context);
        self.autosave.update(&self.editor.project, context);
    }

    fn edit(&mut self, edit: Edit, context: &mut Context<Self>) {
        let notice = self.editor.apply(edit);
        self.changed(notice, context);
    }

    /// With nothing else to say: the breach at the cursor or else the first, or how to begin.
    fn standing_message(&self) -> Notice {
        let (breaches, pattern) = (&self.editor.view.breaches, self.editor.draft().pattern());
        let at_cursor = breaches.iter().find(|breach| breach.cells().contains(&self.editor.cursor.position));
        match at_cursor.or(breaches.first()) {
            Some(breach) => Notice::bad(text::sentence(&breach.to_string())),
            None if adviser::needs_blocks(pattern) || *pattern == Pattern::new(pattern.size()) => {
                Notice::plain(FIRST_STEPS)
            }
            None => Notice::default(),
        }
    }
}

impl Screen for NewspaperScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Builder · {}", self.editor.project.name())
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn help(&self) -> Help {
        HELP
    }

    fn commands(&self) -> Vec<Command<Action>> {
        action::commands(&self.editor, &self.adviser)
    }

    fn snapshot(&self) -> Option<Save> {
        self.autosave.snapshot(&self.editor.project)
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        seen::note_shown(self.editor.project.board(), &mut *context.archive);
        if std::mem::replace(&mut self.was_shown, true) {
            return;
        }
        self.changed(self.notice.clone(), context);
        if self.editor.project.chosen_words.is_unread() {
            read_words(self.editor.project.chosen_words.clone(), self, context, Action::ListRead);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let (cursor, size) = (self.editor.cursor, self.editor.draft().pattern().size());
        match (key, widgets::moved(cursor.position, key, size, self.editor.script.order)) {
            (Key::Up | Key::Down, _) if self.adviser.selected.is_some() => {
                self.adviser.step(if key == Key::Up { -1 } else { 1 });
            }
            (_, Some(position)) => self.move_cursor(cursor.moved_to(position), context),
            (Key::Backspace, _) => self.edit(Edit::Backspace, context),
            (Key::Delete, _) => self.edit(Edit::Delete, context),
            (Key::Char(typed), _) => self.edit(Edit::Type(typed), context),
            _ => {}
        }
    }

    /// A line is typed from the cursor on, as far as a row can be long.
    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        let line = text.trim().lines().next().unwrap_or_default();
        let typed =
            line.chars().filter(|typed| !typed.is_whitespace()).take(4 * usize::from(Size::BOARD_SIDE));
        let refusal =
            typed.map(|typed| self.editor.apply(Edit::Type(typed))).find(|notice| !notice.is_empty());
        self.changed(refusal.unwrap_or_default(), context);
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::RightClick(Action::ClickCell(cell)) => {
                self.editor.cursor.position = cell;
                self.edit(Edit::ToggleBlock, context);
            }
            Gesture::Wheel { over: Some(Action::TakeWord(_)), steps } => self.adviser.step(steps),
            Gesture::Wheel { over: Some(Action::GoToSlot(_)), steps } => {
                self.act(Action::StepSlots(steps), context);
            }
            // The first click has placed the word, and another lies under the pointer now.
            Gesture::DoubleClick(Action::TakeWord(_)) => {}
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        let cursor = self.editor.cursor;
        match action {
            Action::ClickCell(cell) if cell != cursor.position => {
                self.move_cursor(cursor.moved_to(cell), context);
            }
            Action::ClickCell(_) | Action::Turn => self.move_cursor(cursor.turned(), context),
            Action::GoToSlot(slot) => self.move_cursor(slot.into(), context),
            Action::StepSlots(steps) => self.move_cursor(self.editor.slot_after(steps), context),
            Action::StepWords(steps) => self.adviser.step(steps),
            Action::Deselect => self.adviser.selected = None,
            Action::TakeWord(index) => {
                if let Some(word) = self.adviser.word(index) {
                    self.edit(Edit::Write(word.clone()), context);
                }
            }
            Action::Advice(advice) => self.adviser.take(advice),
            Action::Edit(edit) => {
                let next = if let Edit::SetDetail(detail, _) = edit { detail.next() } else { None };
                self.edit(edit, context);
                next.into_iter()
                    .for_each(|detail| self.act(Action::Ask(GridPrompt::Detail(detail)), context));
            }
            Action::Clue(action) => {
                let notice = action.perform(&mut self.editor, context);
                self.changed(notice, context);
            }
            Action::Ask(prompt) => prompt.ask(&self.editor, self.adviser.request(&self.editor), context),
            Action::Fill(kind) => match kind.question(&self.editor) {
                Some(dialog) => context.choose(dialog),
                None => self.act(Action::StartFill(kind), context),
            },
            Action::StartFill(kind) => {
                self.notice = kind.start(&self.editor, self.adviser.request(&self.editor), context);
            }
            Action::Filled(outcome) => {
                let notice = outcome.apply(&mut self.editor);
                self.changed(notice, context);
            }
            Action::AskList => {
                let setup =
                    BuilderSetupScreen::for_changing(self.editor.project.chosen_words.clone(), context);
                context.ask(setup, |words| Action::ListRead(Ok(words)));
            }
            Action::ListRead(Ok(words)) => {
                self.adviser = Adviser::new(&words);
                self.editor.project.chosen_words = *words;
                self.changed(self.notice.clone(), context);
            }
            Action::ListRead(Err(error)) => context.open(read_failure_dialog(&error)),
            Action::File(action) => {
                if let Some(notice) = action.perform(&mut self.editor.project, context) {
                    self.changed(notice, context);
                }
            }
            Action::AskNewBoard => self.autosave.ask_for_new_board(context, Action::NewBoard),
            Action::NewBoard(fate) => self.autosave.leave_for_new_board(fate, context),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, slot) = (context.theme, self.editor.slot());
        let areas = NewspaperAreas::new(area, theme, &self.editor.view);
        let previewed = match context.hovered {
            Some(Action::TakeWord(index)) => self.adviser.word(index),
            _ => self.adviser.selected_word(),
        };
        self.editor.render(previewed, self.adviser.unfillable(), areas.grid, buf, context);
        self.adviser.render(&self.editor, areas.words, buf, context);
        let (draft, view) = (self.editor.draft(), &self.editor.view);
        GridStatus { theme, draft, view, fillability: self.adviser.fillability(draft.pattern()) }
            .render(areas.status, buf);
        let ask_clue = |slot| Action::Clue(ClueAction::Ask(slot));
        context.render_clickable(
            SlotPanel { theme, draft, slot },
            areas.slot,
            buf,
            &mut ClickMap::default(),
            ask_clue,
        );
        if let Some(area) = areas.entries {
            let panel = EntryPanel { theme, draft, slots: &view.slots, current: slot };
            context.render_clickable(panel, area, buf, &mut self.entries, |index| {
                Action::GoToSlot(view.slots[index])
            });
        }
        let message = if self.notice.is_empty() { &self.standing_message() } else { &self.notice };
        message.widget(theme).render(areas.message, buf);
    }
}
