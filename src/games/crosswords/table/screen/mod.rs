//! The screen on which a table game is played.

mod action;
mod cursor;
mod dialogs;
mod ending;
mod feedback;
mod keep_board;
mod layout;
mod pause;
mod picker;
mod play_text;
pub mod setup;
pub mod shared;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::action::Action;
use self::dialogs::ClueListDialog;
use self::ending::TableEnding;
use self::feedback::PlayFeedback;
use self::keep_board::keep_board;
use self::layout::TableAreas;
use self::pause::ComputerPause;
use self::picker::{PickerOutcome, PlayInput, PlayPicker};
use self::view::{TableScene, TableView};
use super::help::HELP;
use super::rules::{Event, Move, PLAYS_PER_TURN, Play, Refusal, TableGame, TableTurn};
use super::session::{self, NextBoard, TableOptions};
use crate::arcade::{Exclusion, Save, Session};
use crate::games::crosswords::boards;
use crate::games::crosswords::model::Position;
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::widgets::{GameOver, GameOverAction, Naming, Notice};
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Role, Screen};

pub struct TableScreen {
    session: Session<TableGame>,
    options: TableOptions,
    picker: PlayPicker,
    feedback: PlayFeedback,
    pause: ComputerPause,
    view: TableView,
    ending: Option<TableEnding>,
}

impl TableScreen {
    pub fn new(session: Session<TableGame>, options: TableOptions) -> Self {
        Self {
            picker: PlayPicker::new(session.game()),
            feedback: PlayFeedback::default(),
            pause: ComputerPause::default(),
            view: TableView::default(),
            ending: None,
            session,
            options,
        }
    }

    /// Shows a warning about the board's file as the first message.
    pub fn with_warning(mut self, warning: Option<String>) -> Self {
        self.feedback.notice = warning.map(Notice::bad).unwrap_or_default();
        self
    }

    /// The playable cells, if they are shown now.
    fn lit_cells(&self) -> Option<Vec<Position>> {
        let game = self.session.game();
        (self.options.show_playable && !game.player().is_computer()).then(|| game.playable())
    }

    fn input(&mut self, input: PlayInput, context: &mut Context<Self>) {
        let game = self.session.game();
        if game.is_computers_turn() {
            return self.feedback.ask_to_wait(game);
        }
        let lit = self.lit_cells().unwrap_or_default();
        match self.picker.input(input, game, &lit) {
            PickerOutcome::Nothing => {}
            PickerOutcome::Play(play) => self.make_play(play, context),
            PickerOutcome::AskToQuit => context.choose(dialogs::confirm_quit(game)),
            PickerOutcome::Say(notice) => self.feedback.notice = notice,
        }
    }

    /// Against computers, a pass that is the only play ends the turn. Among people, a second press out of
    /// habit would then cost the next one a play.
    fn make_play(&mut self, play: Play, context: &mut Context<Self>) {
        let game = self.session.game();
        let TableTurn { seat, play: number, .. } = game.turn();
        let passes_turn = play == Play::Pass && game.lone_person().is_some() && game.can_only_pass();
        let last = if passes_turn { PLAYS_PER_TURN } else { number };
        for _ in number..=last {
            self.make_move(Move::Play { seat, play }, context);
        }
    }

    fn make_move(&mut self, requested: Move, context: &mut Context<Self>) {
        let outcome = self.session.play(requested);
        self.show_outcome(outcome, context);
    }

    /// Makes the next play if it is a computer's, and says whether it did.
    fn move_computer(&mut self, context: &mut Context<Self>) -> bool {
        let Some(outcome) = session::play_for_computer(&mut self.session) else { return false };
        let has_played = outcome.is_ok();
        self.show_outcome(outcome, context);
        has_played
    }

    /// Tells what came of a move, and saves the game or ends it.
    fn show_outcome(&mut self, outcome: Result<Event, Refusal>, context: &mut Context<Self>) {
        let game = self.session.game();
        match outcome {
            Err(refusal) => return self.feedback.notice = Notice::bad(refusal),
            Ok(Event::Played(play)) => {
                self.feedback.announce(&play, game, context);
                self.picker.follow_play(&play, game);
                self.pause.restart(game);
            }
            Ok(Event::EndedEarly) => self.picker.clear(),
        }
        match self.session.finish(&mut *context.archive) {
            Some(finished) => {
                let game = self.session.game();
                let naming = if game.has_unnamed_lone_person() { Naming::Offered } else { Naming::Never };
                self.ending = Some(TableEnding::new(GameOver::new(finished, naming, context), game, context));
            }
            None => context.save(),
        }
    }

    /// Ends the wait for the computers, or only hurries them if no person has tiles. A play that was
    /// typed ahead is then made by the next person.
    fn skip(&mut self, context: &mut Context<Self>) {
        self.pause.skip();
        while self.session.game().is_person_waiting() && self.move_computer(context) {}
        if self.session.game().person_to_move().is_some() && !self.picker.typed().is_empty() {
            self.input(PlayInput::Enter, context);
        }
        self.picker.clear();
    }

    fn answer_game_over(&mut self, action: GameOverAction, context: &mut Context<Self>) {
        let (game, options) = (self.session.game(), self.options);
        let next_board = (action == GameOverAction::Again).then(|| NextBoard::after(game, options));
        if let Some(NextBoard::Preset(preset)) = next_board {
            context.switch_to(CrosswordRoute::TablePreset(preset));
        } else if next_board == Some(NextBoard::Unseen) {
            context.switch_to(CrosswordRoute::TableSetupAfter { setup: game.setup().clone(), options });
        } else if let Some(next) =
            self.ending.as_mut().and_then(|ending| ending.game_over.act(action, context))
        {
            *self = Self::new(session::rematch(game, next.meta), options);
            context.save();
        }
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Crosswords · {}", boards::title(self.session.game().board()))
    }

    fn exclusion(&self) -> Option<Exclusion> {
        self.session.exclusion()
    }

    fn role(&self) -> Role {
        if self.session.game().is_over() { Role::Finished } else { Role::Game }
    }

    fn help(&self) -> Help {
        HELP
    }

    fn snapshot(&self) -> Option<Save> {
        self.session.to_save(&self.options)
    }

    fn commands(&self) -> Vec<Command<Action>> {
        match &self.ending {
            Some(ending) if self.is_typing() => ending.game_over.commands(),
            Some(ending) => ending
                .game_over
                .commands()
                .into_iter()
                .chain(action::commands_after_game(self.options))
                .collect(),
            None => action::commands_in_play(self.session.game(), &self.picker, self.options),
        }
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.session.look_up_answers(&*context.archive);
        context.save();
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        self.session.advance(elapsed);
        if self.session.game().is_computers_turn() && self.pause.advance(elapsed) {
            self.move_computer(context);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.session.game().is_computers_turn().then(|| self.pause.remaining())
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        let game = self.session.game();
        if let Some(ending) = &mut self.ending {
            return ending.key(key);
        }
        let is_play_digit = matches!(key, Key::Char('1'..='4')) && !self.picker.typed().takes_digits();
        if !is_play_digit {
            self.picker.key(key, game);
        } else if game.is_computers_turn() {
            self.feedback.ask_to_wait(game);
        }
    }

    fn is_typing(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.game_over.is_typing())
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        if let Some(gesture) = action::as_play(gesture) {
            self.default_gesture(gesture, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        let game = self.session.game();
        match action {
            Action::Input(input) => self.input(input, context),
            Action::Skip => self.skip(context),
            Action::AskToEnd => context.choose(dialogs::confirm_end()),
            Action::EndAsItStands => {
                let person = game.people_playing().next();
                if let Some(seat) = person {
                    self.make_move(Move::EndAsItStands { seat }, context);
                }
            }
            Action::TogglePlayable => {
                self.options.show_playable = !self.options.show_playable;
                context.save();
            }
            Action::MoveCursor(at) => self.picker.cursor.move_to(at, game),
            Action::ListClues => {
                context.ask(ClueListDialog::new(game, self.picker.cursor.word), Action::GoToWord);
            }
            Action::GoToWord(word) => self.picker.cursor.move_to_word(word, game),
            Action::NewGame => context.switch_to(CrosswordRoute::TableSetup),
            Action::KeepBoard => {
                let dialog = keep_board(&self.session, context);
                context.open(dialog);
            }
            Action::GameOver(action) => self.answer_game_over(action, context),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (game, lit) = (self.session.game(), self.lit_cells());
        let scene = TableScene {
            game,
            picker: &self.picker,
            feedback: &self.feedback,
            lit: lit.as_deref(),
            absences: &[],
            urgent: None,
        };
        let areas = TableAreas::new(area, context.theme, game);
        self.view.render_board(scene, areas.board, buf, context);
        match &mut self.ending {
            Some(ending) => ending.render(game, &areas, buf, context),
            None => self.view.render_play(scene, &areas, buf, context),
        }
    }
}
