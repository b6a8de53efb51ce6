//! The editor: a board, a line to type on, and the words that would fit.

mod action;
mod aim;
mod board;
mod editing;
mod filling;
mod list;
mod panels;
mod playing;
mod saving;
pub mod setup;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use ratatui::layout::Rect;

use self::action::Action;
use self::aim::Aim;
use self::setup::Setup;
use super::HELP;
use super::project::{BuilderProject, SAVE};
use super::size_prompt::size_prompt;
use crate::arcade::{PlayId, Save};
use crate::games::crosswords::board_view::{self, BoardView};
use crate::games::crosswords::model::{Direction, Position};
use crate::ui::legacy::Scroll;
use crate::ui::widgets::{Notice, TextField};
use crate::ui::{Command, Context, Effect, Gesture, Help, Key, Painter, Role, Screen};

/// The longest line that can be typed: a place, a direction and a word with room for its spaces.
const TYPED_LIMIT: usize = 60;

pub struct BuilderScreen {
    id: PlayId,
    project: BuilderProject,
    /// Whether the store may hold a draft under `id`.
    is_stored: bool,
    /// Whether the list's source has yet to be tried.
    awaits_list: bool,
    cursor: Position,
    direction: Direction,
    typed: TextField,
    aim: Aim,
    /// How long until the suggestions are looked for, if they have not been.
    search_in: Duration,
    /// The suggestion that Enter would place.
    chosen: Option<usize>,
    /// What the last action had to say. It lasts until the next.
    notice: Notice,
    /// The cells that words have just covered.
    fresh: (BTreeSet<Position>, Effect),
    view: BoardView,
    suggestions_scroll: Scroll,
    words_scroll: Scroll,
}

impl BuilderScreen {
    pub fn new(project: BuilderProject) -> Self {
        let first = project.board().words().first().map(|word| (word.start, word.direction));
        let (cursor, direction) = first.unwrap_or((Position::default(), Direction::Across));
        let mut editor = Self {
            id: PlayId::random(),
            is_stored: false,
            awaits_list: project.vocabulary.is_unread(),
            project,
            cursor,
            direction,
            typed: TextField::new("", TYPED_LIMIT),
            aim: Aim::default(),
            search_in: Duration::ZERO,
            chosen: None,
            notice: Notice::default(),
            fresh: Default::default(),
            view: BoardView::default(),
            suggestions_scroll: Scroll::default(),
            words_scroll: Scroll::default(),
        };
        editor.take_aim();
        editor.tell_of_list();
        editor
    }

    pub fn resumed(id: PlayId, project: BuilderProject) -> Self {
        let notice = Notice::plain("This is the draft that you left unsaved. Ctrl-N starts a new board.");
        Self { id, is_stored: true, notice, ..Self::new(project) }
    }

    /// Opens with what the reading of its file had to say.
    pub fn with_warnings(mut self, remarks: &[String]) -> Self {
        if !remarks.is_empty() {
            self.notice = Notice::bad(format!("Note: {}", remarks.join("; ")));
        }
        self
    }

    /// Works out again what the cursor and the typed line come to.
    fn take_aim(&mut self) {
        let size = self.project.board().size();
        self.cursor =
            Position::new(self.cursor.row.min(size.rows - 1), self.cursor.column.min(size.columns - 1));
        let list = self.project.vocabulary.list();
        self.aim = Aim::new(self.project.board(), list, self.cursor, self.direction, self.typed.text());
        self.chosen = None;
        self.plan_search();
    }

    fn move_to(&mut self, cursor: Position, direction: Direction) {
        (self.cursor, self.direction, self.notice) = (cursor, direction, Notice::default());
        self.take_aim();
    }

    /// Follows every edit.
    fn changed(&mut self, notice: Notice, context: &mut Context<Self>) {
        self.notice = notice;
        self.take_aim();
        self.keep(context);
    }

    /// Stores the draft while there is something to lose, and drops it once there is not.
    fn keep(&mut self, context: &mut Context<Self>) {
        if self.project.is_worth_keeping() {
            self.is_stored = true;
            context.save();
        } else {
            self.discard(context);
        }
    }

    fn discard(&mut self, context: &mut Context<Self>) {
        if std::mem::take(&mut self.is_stored) {
            context.archive.discard(self.id);
            self.id = PlayId::random();
        }
    }

    /// The index of the word under the cursor.
    fn current_word(&self) -> Option<usize> {
        self.project.draft.word_at(self.cursor, self.direction)
    }

    fn is_blank(&self) -> bool {
        self.typed.text().is_empty()
    }

    /// Whether no word is typed, chosen or waiting to be added.
    fn is_idle(&self) -> bool {
        self.is_blank() && self.chosen.is_none() && self.aim.missing.is_none()
    }
}

impl Screen for BuilderScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Builder · {}", self.project.name())
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn help(&self) -> Help {
        HELP
    }

    fn is_typing(&self) -> bool {
        !self.is_blank()
    }

    fn snapshot(&self) -> Option<Save> {
        self.is_stored.then(|| Save::new(SAVE, self.id, self.project.caption(), &self.project))
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.keep(context);
        if self.awaits_list {
            if !self.awaits_packs() {
                self.read_list(context);
            }
        } else if self.project.vocabulary.is_unread() && self.notice.is_empty() {
            let name = self.project.vocabulary.name();
            self.notice = Notice::bad(format!("{name} has not been read. Ctrl-L chooses a word list."));
        }
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        self.catch_up(elapsed, context);
    }

    fn wake_in(&self) -> Option<Duration> {
        (!self.aim.has_searched).then_some(self.search_in)
    }

    fn commands(&self) -> Vec<Command<Action>> {
        self.offered()
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        let size = self.project.board().size();
        match (key, board_view::moved(self.cursor, key, size)) {
            (Key::BackTab, _) => self.browse(-1),
            (_, Some(cursor)) => self.move_to(cursor, self.direction),
            _ if self.typed.key(key) => self.move_to(self.cursor, self.direction),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        match text.trim() {
            lines if lines.contains('\n') => self.paste_lines(lines, context),
            line => {
                line.chars().take(TYPED_LIMIT).for_each(|character| _ = self.typed.key(Key::Char(character)));
                self.move_to(self.cursor, self.direction);
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::RightClick(Action::Cell(cell)) => {
                self.cursor = cell;
                self.remove(context);
            }
            Gesture::Wheel { over: Some(Action::Take(_)), steps } => self.browse(steps),
            Gesture::Wheel { over: Some(Action::Word(_) | Action::AskClue(_)), steps } => {
                let last = self.project.board().words().len().saturating_sub(1);
                self.go_to_word(
                    self.current_word().map_or(0, |word| word.saturating_add_signed(steps).min(last)),
                );
            }
            // The first click has placed the word, and another lies under the pointer now.
            Gesture::DoubleClick(Action::Take(_)) => {}
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Cell(cell) if cell != self.cursor => self.move_to(cell, self.direction),
            Action::Cell(_) | Action::Turn => self.move_to(self.cursor, self.direction.turned()),
            Action::Word(word) => self.go_to_word(word),
            Action::Take(suggestion) => self.take(suggestion, context),
            Action::Browse(steps) => self.browse(steps),
            Action::Enter => self.enter(context),
            Action::ClearTyped => {
                self.typed.clear();
                self.take_aim();
            }
            Action::AddMissing => self.add_missing(context),
            Action::Remove => self.remove(context),
            Action::Clear => self.clear(context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::AskClue(word) => self.ask_clue(word, false, context),
            Action::AskClues => self.ask_clues(context),
            Action::Clue { word, clue, goes_on } => self.set_clue(word, &clue, goes_on, context),
            Action::AskTitle => self.ask_title(context),
            Action::Title(title) => {
                self.project.draft.set_title(&title);
                self.changed(Notice::default(), context);
            }
            Action::AskSize => context.ask(size_prompt(self.project.board().size()), Action::Resize),
            Action::Resize(size) => self.resize(size, context),
            Action::AskList => {
                self.notice = Notice::default();
                let setup = Setup::for_changing(self.project.vocabulary.clone(), context);
                context.ask(setup, |list| Action::List(Ok(list)));
            }
            Action::List(list) => self.take_list(list, context),
            Action::Fill(scope) => self.fill(scope, context),
            Action::Filled(board) => {
                let notice = self.take_filled(*board, context);
                self.changed(notice, context);
            }
            Action::Save => self.save(None, context),
            Action::AskFormat => context.choose(saving::format_dialog()),
            Action::AskName(errand) => self.ask_name(errand, context),
            Action::Write(writing) => self.write(writing, context),
            Action::Overwrite(writing) => self.overwrite(&writing, context),
            Action::AskPlay => self.ask_play(context),
            Action::Play(way) => self.play(way, context),
            Action::AskNew => self.ask_new(context),
            Action::New(leaving) => self.leave(leaving, context),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        self.draw_page(painter, area);
    }
}
