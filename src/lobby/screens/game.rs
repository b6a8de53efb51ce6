//! The screen of a game in a room, for a player or a watcher.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::opening::Prepared;
use super::route::RoomRoute;
use super::{GameView, SharedAction};
use crate::arcade::{Rules, SeenAnswers, text};
use crate::lobby::attendance::Rematch;
use crate::lobby::room::Stage;
use crate::lobby::widgets::PlayAgain;
use crate::lobby::{SharedGame, SharedRules};
use crate::ui::dialogs::Dialog;
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Role, Screen};

pub type ViewContext<'a, V> = Context<'a, GameScreen<V>>;

#[derive(Clone)]
pub enum RoomAction {
    GoOnWithout(usize),
    AskToEnd,
    WantEnd(bool),
    AskToGiveUp,
    GiveUp,
    PlayAgain,
    Prepared(Prepared),
    ToLobby,
}

pub struct GameScreen<V: GameView> {
    shared: SharedGame<V::Rules>,
    view: V,
    /// It has asked to be closed or replaced.
    is_done: bool,
}

impl<V: GameView> GameScreen<V> {
    pub(super) fn new(shared: SharedGame<V::Rules>) -> Self {
        Self { view: V::new(&shared), shared, is_done: false }
    }

    fn is_over(&self) -> bool {
        self.shared.room.stage == Stage::Over
    }

    fn refresh(&mut self, context: &mut Context<Self>) {
        if self.is_done {
            return;
        }
        let was_over = self.is_over();
        let Some(events) = self.shared.refresh() else {
            self.is_done = true;
            return context.replace(Dialog::<()>::notice("Game closed", "This game has been closed."));
        };
        if self.shared.room.stage == Stage::Held {
            self.is_done = true;
            return context.switch_to(RoomRoute::Room(Ok(self.shared.attendance.clone())));
        }
        self.shared.check_agreement();
        self.view.follow(events, &self.shared, context);
        if self.is_over() && !was_over {
            context.ignore_input_briefly();
        }
    }

    fn act_on_room(&mut self, action: RoomAction, context: &mut Context<Self>) {
        let attendance = &self.shared.attendance;
        match action {
            RoomAction::GoOnWithout(seat) => attendance.go_on_without(seat),
            RoomAction::AskToEnd => {
                let label = V::Rules::agreed_end().map_or("end", |end| end.label);
                let text = "Once the other players agree, the game is over, and nobody wins it.";
                let propose = SharedAction::Room(RoomAction::WantEnd(true));
                context.choose(Dialog::confirm(format!("Propose to {label}?"), text, propose).cautious());
            }
            RoomAction::WantEnd(is_wanted) => self.shared.want_end(is_wanted),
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
                Some(Rematch::Open(setup)) => {
                    let action = |prepared| SharedAction::Room(RoomAction::Prepared(prepared));
                    Prepared::ask(setup, attendance.visit(), action, context);
                }
                None => context.close(),
            },
            RoomAction::Prepared(prepared) => {
                prepared.open(self.shared.room.kind, Some(attendance.room()), attendance.visit(), context);
            }
            RoomAction::ToLobby => context.close(),
        }
    }
}

impl<V: GameView> Screen for GameScreen<V> {
    type Action = SharedAction<V::Action>;

    fn title(&self) -> String {
        let room = &self.shared.room;
        let watching = if room.you.is_none() { "Watching " } else { "" };
        format!("{watching}{} · {}", room.kind.title, room.title)
    }

    fn remark(&self) -> Option<String> {
        Some(self.shared.room.remark.clone())
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn role(&self) -> Role {
        if self.is_over() || self.shared.seat().is_none() { Role::Page } else { Role::Game }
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
        if let Some((seat, Duration::ZERO)) = self.shared.room.held_up_by {
            let label = format!("{} {}", V::Rules::GO_ON_WITHOUT, self.shared.seats()[seat].name);
            commands.push(room(Key::Ctrl('w'), &label, RoomAction::GoOnWithout(seat)).in_menu());
        }
        for command in self.view.commands(&self.shared) {
            let action = SharedAction::Game(command.action.clone());
            commands.push(command.with(action));
        }
        if self.role() == Role::Game {
            let end =
                V::Rules::agreed_end().map(|end| match (self.shared.wants_end(), self.shared.proposer()) {
                    (true, _) => room(Key::Ctrl('d'), "Play on after all", RoomAction::WantEnd(false)),
                    (false, Some(_)) => {
                        room(Key::Ctrl('d'), &format!("Agree to {}", end.label), RoomAction::WantEnd(true))
                    }
                    (false, None) => room(Key::Ctrl('d'), &text::label(end.label), RoomAction::AskToEnd),
                });
            commands.extend(end.map(Command::in_menu));
            commands.push(room(Key::Ctrl('n'), "Give up seat", RoomAction::AskToGiveUp).in_menu());
        }
        commands
    }

    /// What the host sees here is no secret in their own games any more.
    fn shown(&mut self, context: &mut Context<Self>) {
        let answers = Vec::from_iter(self.shared.game().answers());
        SeenAnswers::note_game(self.shared.session().meta().id, &answers, &mut *context.archive);
        self.refresh(context);
    }

    fn tick(&mut self, _: Duration, context: &mut Context<Self>) {
        self.refresh(context);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.shared.room.held_up_by.map(|(_, wait)| wait).filter(|wait| !wait.is_zero())
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        match action {
            SharedAction::Game(action) => {
                self.view.act(action, &self.shared, context);
                self.refresh(context);
            }
            SharedAction::Room(action) => self.act_on_room(action, context),
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.view.key(key, &self.shared) {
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
        if let Some(gesture) = gesture {
            self.default_gesture(gesture, context);
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let render =
            |context: &mut RenderContext<V::Action>| self.view.render(&self.shared, area, buf, context);
        if let Some(question) = context.render_part(SharedAction::of_game, render) {
            let actions = [RoomAction::PlayAgain, RoomAction::ToLobby].map(SharedAction::Room);
            PlayAgain { theme: context.theme, asked_by: self.shared.room.rematch_by.as_ref(), actions }
                .render(question, buf, context.clicks);
        }
    }
}
