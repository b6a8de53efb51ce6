//! One person's view of a race in a lobby: a racer's, the setter's or a watcher's.

mod render;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::guess_editor::GuessEditor;
use super::row_commands::{GuessActions, row_editing};
use super::row_edit::{RowAction, RowEdit, RowEditError};
use crate::arcade::cycled;
use crate::games::mastermind::help;
use crate::games::mastermind::rules::{CodeRace, PegSet, RaceMove, RacePlay, RaceRole};
use crate::games::mastermind::widgets::BoardTarget;
use crate::lobby::{GameView, SharedGame, ViewContext};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Effect, Gesture, Help, Key, RenderContext, Services};

#[derive(Clone, Debug)]
pub enum Action {
    EditRow(RowEdit),
    /// Plays the row, as a guess or as the code.
    Submit,
    NextBoard,
}

const GUESS_ACTIONS: GuessActions<Action> = GuessActions { guess: Action::Submit, hint: None };

impl From<RowEdit> for Action {
    fn from(edit: RowEdit) -> Self {
        Self::EditRow(edit)
    }
}

impl RowAction for Action {
    fn row_edit(&self) -> Option<&RowEdit> {
        if let Self::EditRow(edit) = self { Some(edit) } else { None }
    }
}

impl From<BoardTarget> for Action {
    fn from(target: BoardTarget) -> Self {
        match target {
            BoardTarget::Hole(hole) => RowEdit::Pick(hole).into(),
            BoardTarget::EarlierGuess { row, peg } => RowEdit::Reuse { row, peg }.into(),
            // Only the computer's board has these.
            BoardTarget::ComputerGuess(_) | BoardTarget::Code => Self::NextBoard,
        }
    }
}

pub struct RaceView {
    /// What the viewer's seat is doing. A watcher has none.
    role: Option<RaceRole>,
    /// The racer whose board is in view.
    shown: usize,
    editor: GuessEditor,
    /// The answer to the last input.
    notice: Notice,
    clue_effect: Effect,
    confetti: Effect,
}

impl RaceView {
    fn edits_row(&self) -> bool {
        matches!(self.role, Some(RaceRole::Guessing | RaceRole::Setting))
    }

    fn submit(&mut self, shared: &SharedGame<CodeRace>) -> Result<(), RowEditError> {
        shared.play(match self.role {
            Some(RaceRole::Setting) => RacePlay::SetCode(self.editor.code()?),
            _ => RacePlay::Guess(self.editor.submit(shared.game().round(self.shown).turns())?),
        })?;
        self.editor.next_guess();
        Ok(())
    }
}

fn role_of(shared: &SharedGame<CodeRace>) -> Option<RaceRole> {
    shared.seat().filter(|_| !shared.game().is_over()).map(|seat| shared.game().role(seat))
}

/// A racer's own board, and otherwise the leader's.
fn first_shown(shared: &SharedGame<CodeRace>) -> usize {
    shared.seat().filter(|seat| shared.game().setter() != Some(*seat)).unwrap_or(shared.game().standings()[0])
}

impl GameView for RaceView {
    type Rules = CodeRace;
    type Action = Action;

    const HELP: Help = help::RACING;

    fn new(shared: &SharedGame<CodeRace>) -> Self {
        Self {
            role: role_of(shared),
            shown: first_shown(shared),
            editor: GuessEditor::new(shared.game().rules(), PegSet::default()),
            notice: Notice::default(),
            clue_effect: Effect::default(),
            confetti: Effect::default(),
        }
    }

    fn follow(&mut self, moves: Vec<RaceMove>, shared: &SharedGame<CodeRace>, services: &Services) {
        self.role = role_of(shared);
        if moves.iter().any(|made| made.seat == self.shown && matches!(made.play, RacePlay::Guess(_))) {
            self.clue_effect = services.effect(250);
        }
        if !moves.is_empty() && shared.game().is_over() {
            self.shown = first_shown(shared);
            if shared.seat().is_some() && shared.game().winner() == shared.seat() {
                self.confetti = services.effect(2200);
            }
        }
    }

    fn commands(&self, shared: &SharedGame<CodeRace>) -> Vec<Command<Action>> {
        let race = shared.game();
        match self.role {
            Some(RaceRole::Guessing) => {
                GUESS_ACTIONS.commands(&self.editor, race.round(self.shown).turns().len(), Vec::new())
            }
            Some(RaceRole::Setting) => {
                let set = Command::new(Key::Enter, "Set the code", Action::Submit);
                [set, Command::new(Key::Backspace, "Undo", RowEdit::Undo)]
                    .into_iter()
                    .chain(row_editing())
                    .collect()
            }
            Some(RaceRole::AwaitingCode) => Vec::new(),
            _ => Vec::from_iter(
                race.racers().nth(1).map(|_| Command::new(Key::Tab, "Next board", Action::NextBoard)),
            ),
        }
    }

    fn act(&mut self, action: Action, shared: &SharedGame<CodeRace>, _: &mut ViewContext<Self>) {
        let result = match (action, self.edits_row()) {
            (Action::EditRow(edit), true) => {
                self.editor.edit(edit, shared.game().round(self.shown).turns()).map(drop)
            }
            (Action::Submit, true) => self.submit(shared),
            (Action::NextBoard, false) => {
                self.shown = cycled(&Vec::from_iter(shared.game().racers()), &self.shown, 1);
                Ok(())
            }
            _ => Ok(()),
        };
        self.notice = result.err().map(Notice::bad).unwrap_or_default();
    }

    fn key(&mut self, key: Key, _: &SharedGame<CodeRace>) -> Option<Action> {
        if let Key::Char(typed) = key { Some(RowEdit::Type(typed).into()) } else { None }
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(RowEdit::Paste(text.to_owned()).into())
    }

    fn gesture(&mut self, gesture: Gesture<Action>) -> Option<Gesture<Action>> {
        match self.editor.edit_for(&gesture) {
            Some(edit) => Some(Gesture::Click(edit.into())),
            None => Some(gesture).filter(|gesture| !matches!(gesture, Gesture::DoubleClick(Action::Submit))),
        }
    }

    fn render(
        &mut self,
        shared: &SharedGame<CodeRace>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Option<Rect> {
        render::render_race(self, shared, area, buf, context)
    }
}
