//! The builder's screen: a board, a line to type on, and the words that would fit.

mod action;
mod clues;
mod editor;
mod filling;
mod layout;
mod messages;
mod paste;
pub mod setup;
mod suggestions;
#[cfg(test)]
mod tests;
mod word_input;
mod word_list;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::action::Action;
use self::clues::ClueAction;
use self::editor::{BoardEdit, BoardEditor};
use self::layout::BuilderAreas;
use self::setup::BuilderSetupScreen;
use self::word_input::{PlaceAction, WordInput};
use self::word_list::{ReadTime, WordListPane};
use super::autosave::Autosave;
use super::help::HELP;
use super::project::BuilderProject;
use super::reading::{read_failure_dialog, read_words};
use super::rules::BuilderCursor;
use crate::arcade::{PlayId, Save};
use crate::games::crosswords::chooser::size_prompt;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::seen;
use crate::games::crosswords::widgets::{self, GridTarget};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Role, Screen, Services};

pub struct BuilderScreen {
    editor: BoardEditor,
    input: WordInput,
    word_list: WordListPane,
    autosave: Autosave,
    /// What the last action had to say. It lasts until the next.
    notice: Notice,
}

impl BuilderScreen {
    pub fn new(project: BuilderProject) -> Self {
        let editor = BoardEditor::new(project);
        let (input, word_list) = (WordInput::new(&editor), WordListPane::new(&editor));
        let notice = word_list.status(&editor.project.chosen_words);
        Self { editor, input, word_list, autosave: Autosave::default(), notice }
    }

    pub fn resumed(id: PlayId, project: BuilderProject) -> Self {
        Self { autosave: Autosave::resumed(id), notice: Autosave::resumed_notice(), ..Self::new(project) }
    }

    /// Opens with the warnings from reading the board's file.
    pub fn with_warnings(mut self, warnings: &[String]) -> Self {
        if !warnings.is_empty() {
            self.notice = Notice::of_warnings(warnings);
        }
        self
    }

    /// Opens with a generated board as its first edit.
    pub fn with_generated_board(mut self, board: Board, services: &Services) -> Self {
        self.notice = self.editor.take_generated_board(board, services);
        self.input.refresh(&self.editor);
        self.word_list.refresh(&self.editor);
        self
    }

    fn move_cursor(&mut self, cursor: BuilderCursor) {
        self.editor.cursor = cursor;
        self.input_changed();
    }

    /// Follows a change to the cursor or the typed line.
    fn input_changed(&mut self) {
        self.notice = Notice::default();
        self.input.refresh(&self.editor);
    }

    /// Follows a change to the board, the list or the file.
    fn project_changed(&mut self, context: &mut Context<Self>) {
        self.input.refresh(&self.editor);
        self.word_list.refresh(&self.editor);
        self.autosave.update(&self.editor.project, context);
    }

    /// Reads the list's source, if this is the time for it.
    fn read_list(&mut self, now: ReadTime, context: &mut Context<Self>) {
        if self.word_list.take_pending_read(now) {
            read_words(self.editor.project.chosen_words.clone(), self, context, Action::ListRead);
        }
    }
}

impl Screen for BuilderScreen {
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
        action::commands(&self.editor, &self.input)
    }

    fn is_typing(&self) -> bool {
        !self.input.is_blank()
    }

    fn snapshot(&self) -> Option<Save> {
        self.autosave.snapshot(&self.editor.project)
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        seen::note_shown(self.editor.project.board(), &mut *context.archive);
        self.autosave.update(&self.editor.project, context);
        if self.notice.is_empty() && self.editor.project.chosen_words.is_unread() {
            self.notice = self.word_list.status(&self.editor.project.chosen_words);
        }
        self.read_list(ReadTime::WhenShown, context);
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        self.read_list(ReadTime::AfterFirstFrame, context);
        self.input.tick(elapsed, &self.editor, context);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.input.suggestions.wake_in()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let cursor = self.editor.cursor;
        if key == Key::BackTab {
            self.act(Action::StepSuggestions(-1), context);
        } else if let Some(position) =
            widgets::moved(cursor.position, key, self.editor.board().size(), self.input.script().order)
        {
            self.move_cursor(cursor.moved_to(position));
        } else if self.input.key(key) {
            self.input_changed();
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        let text = text.trim();
        if text.contains('\n') {
            self.act(Action::Place(PlaceAction::PastedLines(text.to_owned())), context);
        } else {
            self.input.insert(text);
            self.input_changed();
        }
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::RightClick(Action::ClickGrid(GridTarget::Cell(cell))) => {
                self.editor.cursor.position = cell;
                self.act(Action::Edit(BoardEdit::RemoveWord), context);
            }
            Gesture::Wheel { over: Some(Action::Place(PlaceAction::Suggestion(_))), steps } => {
                self.act(Action::StepSuggestions(steps), context);
            }
            Gesture::Wheel { over: Some(Action::GoToWord(_) | Action::Clue(ClueAction::Ask(_))), steps } => {
                self.act(Action::GoToWord(self.editor.word_after(steps)), context);
            }
            // The first click has placed the word, and another lies under the pointer now.
            Gesture::DoubleClick(Action::Place(PlaceAction::Suggestion(_))) => {}
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        let cursor = self.editor.cursor;
        match action {
            Action::ClickGrid(GridTarget::Cell(cell)) if cell == cursor.position => {
                self.move_cursor(cursor.turned());
            }
            Action::ClickGrid(target) => self.move_cursor(cursor.moved_to(target.position())),
            Action::Turn => self.move_cursor(cursor.turned()),
            Action::GoToWord(word) => self.move_cursor(self.editor.start_of_word(word)),
            Action::ClearInput => {
                self.input.clear();
                self.input_changed();
            }
            Action::StepSuggestions(steps) => self.notice = self.input.step_suggestions(steps, &self.editor),
            Action::SuggestionsFound(found) => self.input.suggestions.finish_search(found),
            Action::Place(action) => {
                // The input has refreshed itself, and may now offer to add a refused word to the list.
                self.notice = self.input.place(action, &mut self.editor, context);
                self.word_list.refresh(&self.editor);
                self.autosave.update(&self.editor.project, context);
            }
            Action::Edit(edit) => {
                self.notice = self.editor.apply(edit);
                self.project_changed(context);
            }
            Action::Clue(action) => {
                self.notice = action.perform(&mut self.editor, context);
                self.project_changed(context);
            }
            Action::AskTitle => {
                context.ask(self.editor.title_prompt(), |title| Action::Edit(BoardEdit::SetTitle(title)));
            }
            Action::AskSize => {
                context.ask(size_prompt(self.editor.board().size()), |size| {
                    Action::Edit(BoardEdit::Resize(size))
                });
            }
            Action::AskList => {
                self.notice = Notice::default();
                let setup =
                    BuilderSetupScreen::for_changing(self.editor.project.chosen_words.clone(), context);
                context.ask(setup, |chosen_words| Action::ListRead(Ok(chosen_words)));
            }
            Action::ListRead(Ok(chosen_words)) => {
                if self.notice.is_empty() {
                    self.notice = self.word_list.status(&chosen_words);
                }
                self.editor.project.chosen_words = *chosen_words;
                self.project_changed(context);
            }
            Action::ListRead(Err(error)) => context.open(read_failure_dialog(&error)),
            Action::Fill(scope) => {
                context.ask(scope.popup(&self.editor.project, context), Action::FillFinished);
            }
            Action::FillFinished(fill) => match fill.question(&self.editor.project) {
                Some(dialog) => context.choose(dialog),
                None => self.act(Action::TakeFill(fill), context),
            },
            Action::TakeFill(fill) => {
                self.notice = fill.apply(&mut self.editor, context);
                self.project_changed(context);
            }
            Action::File(action) => {
                if let Some(notice) = action.perform(&mut self.editor.project, context) {
                    self.notice = notice;
                    self.project_changed(context);
                }
            }
            Action::AskNewBoard => self.autosave.ask_for_new_board(context, Action::NewBoard),
            Action::NewBoard(fate) => self.autosave.leave_for_new_board(fate, context),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let Self { editor, input, word_list, notice, .. } = self;
        let areas = BuilderAreas::new(area, context.theme, editor.board());
        let (target, script) = (input.target(), input.script());
        let suggestion = input.suggestions.previewed(context.hovered.as_ref());
        let previewed = input.previewed_word(editor.board(), suggestion);
        editor.render_board(target, previewed, script, areas.board, buf, context);
        editor.render_summary(areas.summary, buf, context);
        if let Some(area) = areas.word_lists {
            word_list.render(editor, area, buf, context);
        }
        input.render(areas.input, buf, context);
        let message = match suggestion {
            Some(suggestion) => &messages::suggested(suggestion),
            None if notice.is_empty() => &input.feedback(editor.board()),
            None => &*notice,
        };
        message.widget(context.theme).render(areas.message, buf);
        let names_unplaced = areas.word_lists.is_none();
        input.suggestions.render(
            target,
            word_list.unplaced(),
            names_unplaced,
            areas.suggestions,
            buf,
            context,
        );
    }
}
