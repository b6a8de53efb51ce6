//! The game's screen. It routes input to its components, and goes from one game to the next.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::action::PlayAction;
use super::clue_editor::ClueEdit;
use super::ending::{EndingAction, GameEnding};
use super::in_play::GameInPlay;
use super::phase::InputPhase;
use super::row_edit::RowEdit;
use super::rules_form::NextRulesForm;
use super::side_column::SideColumn;
use super::type_ahead::{QueuedInput, TypeAhead};
use super::{Action, ScreenContext, commands, render};
use crate::arcade::{Exclusion, Save};
use crate::games::mastermind::settings::MastermindOptions;
use crate::games::mastermind::start::GameStart;
use crate::games::mastermind::{help, session, wording};
use crate::ui::dialogs::Dialog;
use crate::ui::{Command, Gesture, Help, Key, RenderContext, Role, Screen, Services};

pub struct MastermindScreen {
    play: GameInPlay,
    /// Present once the game is over.
    ending: Option<GameEnding>,
    side: SideColumn,
    type_ahead: TypeAhead,
    next_options: MastermindOptions,
}

impl MastermindScreen {
    pub fn new(start: GameStart, services: &Services) -> Self {
        let (next_options, play) = (start.next_options, GameInPlay::new(start));
        let side = SideColumn::load(play.game(), services);
        Self { play, ending: None, side, type_ahead: TypeAhead::default(), next_options }
    }

    /// Carries out a move, and shows the ending if it was the last.
    fn act_on_game(&mut self, action: PlayAction, context: &mut ScreenContext) {
        let was_searching = self.play.is_searching();
        self.play.act(action, context);
        if let Some(finished) = self.play.finish(&mut *context.archive) {
            self.ending = Some(GameEnding::new(finished, self.play.game(), self.play.peg_set(), context));
            self.side = SideColumn::load(self.play.game(), context);
        }
        if was_searching {
            self.replay_type_ahead(context);
        }
    }

    /// Handles the input that has waited, up to the next search.
    fn replay_type_ahead(&mut self, context: &mut ScreenContext) {
        while !self.play.is_searching()
            && let Some(input) = self.type_ahead.pop()
        {
            // Input from before the end of a round must not dismiss its result.
            if !matches!(self.play.phase(), InputPhase::BetweenRounds | InputPhase::Over) {
                input.send_to(self, context);
            }
        }
    }

    fn act_on_ending(&mut self, action: EndingAction, context: &mut ScreenContext) {
        if let Some(next) = self.ending.as_mut().and_then(|ending| ending.act(action, context)) {
            // A seed deals the same code only under the same rules.
            let rules = if next.is_replay { self.play.game().rules() } else { self.next_options.rules };
            let options = MastermindOptions { rules, ..self.next_options };
            self.start_game(self.play.next_game(next.meta, options), context);
        }
    }

    fn offer_restart(&mut self, options: MastermindOptions, context: &mut ScreenContext) {
        let Some(question) = wording::new_game_question(self.play.session()) else {
            return self.restart(options, context);
        };
        let dialog = Dialog::confirm("Start again", question, Action::Restart(options));
        context.choose(if self.play.session().meta().day().is_some() { dialog.cautious() } else { dialog });
    }

    fn restart(&mut self, options: MastermindOptions, context: &mut ScreenContext) {
        self.next_options = options;
        let next = self.play.give_up(options, context);
        self.start_game(next, context);
    }

    fn start_game(&mut self, play: GameInPlay, context: &mut ScreenContext) {
        self.play = play;
        (self.ending, self.side) = (None, SideColumn::load(self.play.game(), context));
        self.play.start_computer_turn(context);
    }
}

impl Screen for MastermindScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Mastermind · {}", session::title(self.play.session()))
    }

    fn exclusion(&self) -> Option<Exclusion> {
        self.play.session().exclusion()
    }

    fn role(&self) -> Role {
        if self.ending.is_some() { Role::Finished } else { Role::Game }
    }

    fn help(&self) -> Help {
        if self.play.game().computer_round().is_some() { help::ANSWERING } else { help::GUESSING }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let commands = commands::commands(&self.play, self.ending.as_ref());
        if self.play.is_searching() { TypeAhead::deferring(commands) } else { commands }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        render::render_game(&self.play, &self.side, self.ending.as_ref(), area, buf, context);
    }

    fn shown(&mut self, context: &mut ScreenContext) {
        self.play.look_up_answers(&*context.archive);
        self.play.start_computer_turn(context);
        // A dialog may have started a new game, which cancels the search that input was waiting for.
        self.replay_type_ahead(context);
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext) {
        match action {
            Action::Play(action) => self.act_on_game(action, context),
            Action::EditRow(edit) => self.play.edit_row(edit, context),
            Action::EditClue(edit) => self.play.edit_clue(edit),
            Action::Ending(action) => self.act_on_ending(action, context),
            Action::SwitchCoach => {
                self.play.switch_coach(context);
                self.next_options.coach = self.play.has_coach();
            }
            Action::ChangeRules => {
                context.ask(NextRulesForm::new(self.next_options), |options| Action::NewGame(Some(options)));
            }
            Action::NewGame(options) => self.offer_restart(options.unwrap_or(self.next_options), context),
            Action::Restart(options) => self.restart(options, context),
            Action::TypeAhead(key) => self.type_ahead.push(QueuedInput::Key(key)),
        }
    }

    fn key(&mut self, key: Key, context: &mut ScreenContext) {
        match (self.play.phase(), key) {
            _ if self.play.is_searching() => self.type_ahead.push(QueuedInput::Key(key)),
            (InputPhase::Over, key) => self.ending.iter_mut().for_each(|ending| ending.key(key)),
            (_, Key::Char(typed)) => self.play.type_character(typed, context),
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        self.ending.as_ref().is_some_and(GameEnding::is_typing)
    }

    fn paste(&mut self, text: &str, context: &mut ScreenContext) {
        if self.play.is_searching() {
            self.type_ahead.push(QueuedInput::Paste(text.to_owned()));
        } else if self.play.phase().edits_row() {
            self.play.edit_row(RowEdit::Paste(text.to_owned()), context);
        } else {
            self.paste_as_keys(text, context);
        }
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut ScreenContext) {
        if self.play.is_searching() {
            return self.type_ahead.push(QueuedInput::Gesture(gesture));
        }
        let phase = self.play.phase();
        if let Some(edit) = self.play.row_edit_for(&gesture) {
            return self.play.edit_row(edit, context);
        }
        match gesture {
            Gesture::Wheel { steps, .. } if phase == InputPhase::Answering => {
                self.play.edit_clue(ClueEdit::Step(steps));
            }
            // A double click on `Answer` must not say of the next guess that nothing matches.
            Gesture::DoubleClick(Action::Play(PlayAction::GiveClue))
                if self.play.clue_editor().is_blank() => {}
            // Nor must one on `Hint` play a guess before the deduction has been read.
            Gesture::DoubleClick(Action::Play(PlayAction::Hint)) => {}
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn tick(&mut self, elapsed: Duration, context: &mut ScreenContext) {
        self.play.advance(elapsed);
        if self.play.until_clue() == Some(Duration::ZERO) {
            self.act_on_game(PlayAction::NextClue, context);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.play.until_clue()
    }

    fn snapshot(&self) -> Option<Save> {
        self.play.to_save()
    }
}
