//! One seat's view of a table game in a lobby, or a watcher's.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::action::{self, Action};
use super::dialogs::{self, ClueListDialog};
use super::feedback::PlayFeedback;
use super::layout::TableAreas;
use super::picker::{PickerOutcome, PlayInput, PlayPicker};
use super::view::{TableScene, TableView};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::help::SHARED_HELP;
use crate::games::crosswords::table::rules::{Event, Play, TableGame};
use crate::games::crosswords::table::widgets::{StandingsTable, VerdictBanner};
use crate::lobby::widgets::PLAY_AGAIN_HEIGHT;
use crate::lobby::{GameView, Presence, SharedAction, SharedGame, ViewContext};
use crate::ui::widgets::{Confetti, Notice, panel};
use crate::ui::{Command, Effect, Gesture, Help, Key, RenderContext, Services};

pub struct SharedTableView {
    /// The game as this terminal sees it.
    game: TableGame,
    picker: PlayPicker,
    feedback: PlayFeedback,
    view: TableView,
    shows_playable: bool,
    confetti: Effect,
}

impl SharedTableView {
    fn is_own_turn(&self) -> bool {
        !self.game.is_others_turn() && !self.game.is_over()
    }

    fn lit_cells(&self) -> Option<Vec<Position>> {
        (self.shows_playable && self.is_own_turn()).then(|| self.game.playable())
    }

    fn input(&mut self, input: PlayInput, shared: &SharedGame<TableGame>, context: &mut ViewContext<Self>) {
        if !self.is_own_turn() {
            if let PlayInput::Cell(at) = input {
                self.picker.cursor.move_to(at, &self.game);
            }
            return self.feedback.ask_to_wait(&self.game);
        }
        let lit = self.lit_cells().unwrap_or_default();
        match self.picker.input(input, &self.game, &lit) {
            PickerOutcome::Nothing => {}
            PickerOutcome::Play(play) => self.play(play, shared),
            PickerOutcome::AskToQuit => context.ask(dialogs::confirm_quit(&self.game), SharedAction::Game),
            PickerOutcome::Say(notice) => self.feedback.notice = notice,
        }
    }

    fn play(&mut self, play: Play, shared: &SharedGame<TableGame>) {
        if let Err(refusal) = shared.play(Some(play)) {
            self.feedback.notice = Notice::bad(refusal);
        }
    }

    /// Returns the room that is left for the question.
    fn render_ending(&self, areas: &TableAreas, buf: &mut Buffer, context: &RenderContext<Action>) -> Rect {
        let (theme, frame) = (context.theme, panel(context.theme, "Standings"));
        let [table, question] = Layout::vertical([Fill(1), Length(PLAY_AGAIN_HEIGHT)]).areas(areas.side);
        let (inside, standings) = (frame.inner(table), StandingsTable::new(theme, &self.game));
        VerdictBanner::new(theme, &self.game).render(areas.banner, buf);
        frame.render(table, buf);
        standings.spaced(standings.spaced(true).height(inside.width) <= inside.height).render(inside, buf);
        Confetti::new(theme, context.effects.progress(self.confetti)).render(areas.board, buf);
        question
    }
}

impl GameView for SharedTableView {
    type Rules = TableGame;
    type Action = Action;

    const HELP: Help = SHARED_HELP;

    fn new(shared: &SharedGame<TableGame>) -> Self {
        Self {
            game: shared.game().seen_from(shared.seat()),
            picker: PlayPicker::new(shared.game()),
            feedback: PlayFeedback::default(),
            view: TableView::default(),
            shows_playable: true,
            confetti: Effect::default(),
        }
    }

    fn follow(&mut self, events: Vec<Event>, shared: &SharedGame<TableGame>, services: &Services) {
        if events.is_empty() {
            return;
        }
        let was_over = self.game.is_over();
        self.game = shared.game().seen_from(shared.seat());
        for event in events {
            if let Event::Played(play) = event {
                self.feedback.announce(&play, &self.game, services);
                self.picker.follow_play(&play, &self.game);
            }
        }
        if self.game.is_over()
            && !was_over
            && shared.seat().is_some_and(|seat| self.game.winners().contains(&seat))
        {
            self.confetti = services.effect(2200);
        }
    }

    fn commands(&self, shared: &SharedGame<TableGame>) -> Vec<Command<Action>> {
        let mut commands = if self.is_own_turn() { action::turn_commands(&self.picker) } else { Vec::new() };
        if !self.game.is_over() {
            commands.extend(self.game.hides_letters().then(action::clues_command));
            if shared.seat().is_some() {
                commands.push(action::playable_command(self.shows_playable));
            }
        }
        commands
    }

    fn act(&mut self, action: Action, shared: &SharedGame<TableGame>, context: &mut ViewContext<Self>) {
        let game = &self.game;
        match action {
            Action::Input(input) => self.input(input, shared, context),
            Action::TogglePlayable => self.shows_playable = !self.shows_playable,
            Action::MoveCursor(at) => self.picker.cursor.move_to(at, game),
            Action::ListClues => {
                context.ask(ClueListDialog::new(game, self.picker.cursor.word), |word| {
                    Action::GoToWord(word).into()
                });
            }
            Action::GoToWord(word) => self.picker.cursor.move_to_word(word, game),
            Action::Skip
            | Action::AskToEnd
            | Action::EndAsItStands
            | Action::NewGame
            | Action::KeepBoard
            | Action::GameOver(_) => {}
        }
    }

    /// Out of turn the cursor moves, and nothing is typed ahead.
    fn key(&mut self, key: Key, _: &SharedGame<TableGame>) -> Option<Action> {
        if self.game.is_others_turn() && matches!(key, Key::Char(_) | Key::Enter) {
            self.feedback.ask_to_wait(&self.game);
        } else {
            self.picker.key(key, &self.game);
        }
        None
    }

    fn gesture(&mut self, gesture: Gesture<Action>) -> Option<Gesture<Action>> {
        action::as_play(gesture)
    }

    fn render(
        &mut self,
        shared: &SharedGame<TableGame>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Option<Rect> {
        let (lit, urgent) = (self.lit_cells(), shared.urgent_notice());
        let absence = |presence: Presence| {
            if presence == Presence::Covered { Some("computer") } else { presence.remark() }
        };
        let absences: Vec<_> = shared.seats().iter().map(|seat| absence(seat.presence)).collect();
        let (game, picker, feedback) = (&self.game, &self.picker, &self.feedback);
        let scene = TableScene {
            game,
            picker,
            feedback,
            lit: lit.as_deref(),
            absences: &absences,
            urgent: urgent.as_ref(),
        };
        let areas = TableAreas::new(area, context.theme, game);
        self.view.render_board(scene, areas.board, buf, context);
        if game.is_over() {
            return Some(self.render_ending(&areas, buf, context));
        }
        self.view.render_play(scene, &areas, buf, context);
        None
    }
}
