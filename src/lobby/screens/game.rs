//! The screen of a game in a room, for a player or a watcher.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::opening::Prepared;
use super::route::RoomRoute;
use super::{GameView, SharedAction};
use crate::arcade::{Rules, SeenAnswers};
use crate::lobby::attendance::Rematch;
use crate::lobby::room::Stage;
use crate::lobby::widgets::PlayAgain;
use crate::lobby::{Place, SharedRules};
use crate::ui::dialogs::Dialog;
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Role, Screen};

pub type ViewContext<'a, V> = Context<'a, GameScreen<V>>;

#[derive(Clone)]
pub enum RoomAction {
    GoOnWithout(usize),
    AskToGiveUp,
    GiveUp,
    PlayAgain,
    Prepared(Prepared),
    ToLobby,
}

pub struct GameScreen<V: GameView> {
    place: Place<V::Rules>,
    view: V,
    /// It has asked to be closed or replaced.
    is_done: bool,
}

impl<V: GameView> GameScreen<V> {
    pub(super) fn new(place: Place<V::Rules>) -> Self {
        Self { view: V::new(&place), place, is_done: false }
    }

    fn is_over(&self) -> bool {
        self.place.room.stage == Stage::Over
    }

    fn refresh(&mut self, context: &mut Context<Self>) {
        if self.is_done {
            return;
        }
        let was_over = self.is_over();
        let Some(events) = self.place.refresh() else {
            self.is_done = true;
            return context.replace(Dialog::<()>::notice("Game closed", "The host has closed this game."));
        };
        if self.place.room.stage == Stage::Held {
            self.is_done = true;
            return context.switch_to(RoomRoute::Room(Ok(self.place.attendance.clone())));
        }
        self.view.follow(events, &self.place, context);
        if self.is_over() && !was_over {
            context.ignore_input_briefly();
        }
    }

    fn act_on_room(&mut self, action: RoomAction, context: &mut Context<Self>) {
        let attendance = &self.place.attendance;
        match action {
            RoomAction::GoOnWithout(seat) => attendance.go_on_without(seat),
            RoomAction::AskToGiveUp => {
                let text = "You leave this game for good, which counts as a forfeit. To keep your seat, go to the \
                            lobby instead.";
                let give_up = SharedAction::Room(RoomAction::GiveUp);
                context.choose(Dialog::confirm("Give up your seat?", text, give_up).cautious());
            }
            RoomAction::GiveUp => {
                attendance.give_up_seat();
                context.close();
            }
            RoomAction::PlayAgain => match attendance.rematch() {
                Some(Rematch::Join(room)) => {
                    context.switch_to(RoomRoute::Room(attendance.visit().join(room)));
                }
                Some(Rematch::Open(recipe)) => {
                    let action = |prepared| SharedAction::Room(RoomAction::Prepared(prepared));
                    Prepared::ask(recipe, attendance.visit(), action, context);
                }
                None => context.close(),
            },
            RoomAction::Prepared(prepared) => {
                prepared.open(self.place.room.kind, Some(attendance.room()), attendance.visit(), context);
            }
            RoomAction::ToLobby => context.close(),
        }
    }
}

impl<V: GameView> Screen for GameScreen<V> {
    type Action = SharedAction<V::Action>;

    fn title(&self) -> String {
        let room = &self.place.room;
        let watching = if room.you.is_none() { "Watching " } else { "" };
        format!("{watching}{} · {}", room.kind.title, room.title)
    }

    fn remark(&self) -> Option<String> {
        Some(self.place.room.remark.clone())
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn role(&self) -> Role {
        if self.is_over() || self.place.seat().is_none() { Role::Page } else { Role::Game }
    }

    fn help(&self) -> Help {
        V::HELP
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        let room = |key, label: &str, action| Command::new(key, label.to_owned(), SharedAction::Room(action));
        let mut commands = Vec::new();
        if self.is_over() {
            commands.push(room(Key::Char('y'), "Play again", RoomAction::PlayAgain).or(Key::Enter));
            commands.push(room(Key::Char('n'), "Lobby", RoomAction::ToLobby));
        }
        if let Some(seat) = self.place.room.held_up_by {
            let label = format!("{} {}", V::Rules::GO_ON_WITHOUT, self.place.seats()[seat].name);
            commands.push(room(Key::Ctrl('w'), &label, RoomAction::GoOnWithout(seat)).in_menu());
        }
        for command in self.view.commands(&self.place) {
            let action = SharedAction::Game(command.action.clone());
            commands.push(command.with(action));
        }
        if self.role() == Role::Game {
            commands.push(room(Key::Ctrl('n'), "Give up seat", RoomAction::AskToGiveUp).in_menu());
        }
        commands
    }

    /// What the host sees here is no secret in their own games any more.
    fn shown(&mut self, context: &mut Context<Self>) {
        let answers = Vec::from_iter(self.place.game().answers());
        SeenAnswers::note_game(self.place.session().meta().id, &answers, &mut *context.archive);
        self.refresh(context);
    }

    fn tick(&mut self, _: Duration, context: &mut Context<Self>) {
        self.refresh(context);
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        match action {
            SharedAction::Game(action) => {
                self.view.act(action, &self.place, context);
                self.refresh(context);
            }
            SharedAction::Room(action) => self.act_on_room(action, context),
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.view.key(key, &self.place) {
            self.act(action.into(), context);
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        if let Some(action) = self.view.paste(text) {
            self.act(action.into(), context);
        }
    }

    fn gesture(&mut self, gesture: Gesture<Self::Action>, context: &mut Context<Self>) {
        let gesture = match gesture.clone().narrow(SharedAction::of_game) {
            Some(own) => self.view.gesture(own).and_then(|own| own.narrow(|action| Some(action.into()))),
            None => Some(gesture),
        };
        gesture.into_iter().for_each(|gesture| self.default_gesture(gesture, context));
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let render =
            |context: &mut RenderContext<V::Action>| self.view.render(&self.place, area, buf, context);
        if let Some(question) = context.render_part(SharedAction::of_game, render) {
            let actions = [RoomAction::PlayAgain, RoomAction::ToLobby].map(SharedAction::Room);
            PlayAgain { theme: context.theme, asked_by: self.place.room.rematch_by.as_ref(), actions }
                .render(question, buf, context.clicks);
        }
    }
}
