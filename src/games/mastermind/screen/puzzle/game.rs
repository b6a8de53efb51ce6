//! A puzzle's screen.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::action::{Action, GUESS_ACTIONS};
use super::ending::PuzzleEnding;
use super::render::PuzzleView;
use crate::arcade::{Save, Session};
use crate::games::mastermind::puzzle_route::{PuzzleChoice, PuzzleRoute};
use crate::games::mastermind::rules::{PuzzleEvent, PuzzleMove, PuzzleRound};
use crate::games::mastermind::screen::guess_editor::GuessEditor;
use crate::games::mastermind::screen::row_edit::RowEdit;
use crate::games::mastermind::session::puzzle;
use crate::games::mastermind::session::view::PuzzleSaveView;
use crate::games::mastermind::start::PuzzleStart;
use crate::games::mastermind::{help, wording};
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{GameOverAction, Notice};
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Role, Screen};

pub struct PuzzleScreen {
    session: Session<PuzzleRound>,
    editor: GuessEditor,
    /// The answer to the last input.
    notice: Notice,
    /// Present once the puzzle is over.
    ending: Option<PuzzleEnding>,
    /// Whether the player has done anything, so that the puzzle is worth saving.
    is_touched: bool,
}

impl PuzzleScreen {
    pub fn new(PuzzleStart { session, view, is_touched }: PuzzleStart) -> Self {
        let editor =
            GuessEditor::new(session.game().puzzle().rules(), view.peg_set).with(view.draft, view.notes);
        Self { session, editor, notice: Notice::default(), ending: None, is_touched }
    }

    fn edit_row(&mut self, edit: RowEdit, context: &mut Context<Self>) {
        if self.ending.is_some() {
            return;
        }
        let result = self.editor.edit(edit, self.session.game().rows());
        if let Ok(true) = result {
            self.mark_changed(context);
        }
        self.notice = result.err().map(Notice::bad).unwrap_or_default();
    }

    fn play(&mut self, play: PuzzleMove, context: &mut Context<Self>) {
        match self.session.play(play) {
            Ok(PuzzleEvent::Hinted(hint)) => self.editor.notes_mut().show_hint(hint),
            Ok(_) => self.editor.next_guess(),
            Err(refusal) => return self.notice = Notice::bad(refusal),
        }
        self.notice = Notice::default();
        self.mark_changed(context);
        if let Some(finished) = self.session.finish(&mut *context.archive) {
            self.ending = Some(PuzzleEnding::new(finished, &self.session, context));
        }
    }

    fn act_on_ending(&mut self, action: GameOverAction, context: &mut Context<Self>) {
        let Some(next) = self.ending.as_mut().and_then(|ending| ending.act(action, context)) else { return };
        let seed = next.is_replay.then_some(next.meta.seed);
        context.switch_to(PuzzleRoute { seed, ..self.route(PuzzleChoice::after(self.session.game())) });
    }

    fn route(&self, choice: PuzzleChoice) -> PuzzleRoute {
        PuzzleRoute::new(choice, self.editor.peg_set())
    }

    fn mark_changed(&mut self, context: &mut Context<Self>) {
        self.is_touched = true;
        context.save();
    }
}

impl Screen for PuzzleScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Mastermind · {}", puzzle::title(self.session.game()))
    }

    fn role(&self) -> Role {
        if self.ending.is_some() { Role::Finished } else { Role::Game }
    }

    fn help(&self) -> Help {
        help::PUZZLES
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let (round, levels) =
            (self.session.game(), Command::new(Key::Ctrl('l'), "Levels", Action::OpenLevels));
        if let Some(ending) = &self.ending {
            return ending.commands(round, levels);
        }
        let give_up = Command::new(Key::Ctrl('n'), "Give up", Action::OfferGiveUp);
        GUESS_ACTIONS.commands(&self.editor, round.rows().len(), vec![levels.in_menu(), give_up.in_menu()])
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let Self { session, editor, notice, ending, .. } = self;
        PuzzleView { round: session.game(), editor, notice, ending: ending.as_ref() }
            .render(area, buf, context);
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::EditRow(edit) => self.edit_row(edit, context),
            Action::Guess => match self.editor.submit(self.session.game().rows()) {
                Ok(code) => self.play(PuzzleMove::Try(code), context),
                Err(refusal) => self.notice = Notice::bad(refusal),
            },
            Action::Hint => self.play(PuzzleMove::Hint(self.editor.notes().notes().clone()), context),
            Action::OfferGiveUp => {
                context.choose(Dialog::confirm("Give up", wording::GIVE_UP_PUZZLE, Action::GiveUp));
            }
            Action::GiveUp => self.play(PuzzleMove::GiveUp, context),
            Action::OpenLevels => context.switch_to(self.route(PuzzleChoice::Levels)),
            Action::Retry => {
                if let Some(level) = self.session.game().level() {
                    context.switch_to(self.route(PuzzleChoice::Level(level)));
                }
            }
            Action::GameOver(action) => self.act_on_ending(action, context),
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Key::Char(typed) = key {
            self.edit_row(RowEdit::Type(typed), context);
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        self.edit_row(RowEdit::Paste(text.to_owned()), context);
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match self.editor.edit_for(&gesture) {
            Some(edit) => self.edit_row(edit, context),
            // A double click on `Hint` must not cost a second star.
            None if matches!(gesture, Gesture::DoubleClick(Action::Hint | Action::Guess)) => {}
            None => self.default_gesture(gesture, context),
        }
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context<Self>) {
        self.session.advance(elapsed);
    }

    fn snapshot(&self) -> Option<Save> {
        let (draft, notes) = (self.editor.draft().clone(), self.editor.notes().notes().clone());
        self.is_touched
            .then(|| self.session.to_save(&PuzzleSaveView { draft, notes, peg_set: self.editor.peg_set() }))?
    }
}
