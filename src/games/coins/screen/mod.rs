//! The screen on which Coin Collector is played.

mod board;
mod cursor;
mod effects;
mod ending;
mod gauges;
mod help;
mod layout;
mod moves;
mod saved;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Rect;

use self::cursor::Cursor;
use self::effects::Effects;
use self::ending::Ending;
pub use self::help::HELP;
use self::layout::Layout;
use super::rules::{Cell, Cells, CoinGame, Mode, RuleSet};
use super::settings;
use crate::arcade::summary::Merit;
use crate::arcade::{Choice, GameMeta, Save, Settings};
use crate::ui::dialogs::Dialog;
use crate::ui::legacy::finale;
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Gesture, Help, Key, Painter, Role, Screen};

pub const TITLE: &str = "Coin Collector";
/// The last seconds, in which the clock beats.
const HURRY: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Click(Cell),
    /// A click at the cursor.
    Turn,
    Flag,
    /// A key that moves the cursor.
    Aim(Key),
    AskNewGame,
    NewGame,
    /// Lift the stones of a finished game, or put them back.
    Peek,
    Finale(finale::Action),
}

impl From<finale::Action> for Action {
    fn from(action: finale::Action) -> Self {
        Self::Finale(action)
    }
}

pub struct Play {
    game: CoinGame,
    /// The rules of the game after this one.
    next: RuleSet,
    cursor: Cursor,
    /// The best score by these rules.
    best: Option<u32>,
    notice: Notice,
    effects: Effects,
    ending: Option<Ending>,
}

impl Play {
    pub fn new(rules: RuleSet, ticket: GameMeta) -> Self {
        let play = Self::of(CoinGame::new(rules, ticket));
        Self { notice: play.invitation(), ..play }
    }

    fn of(game: CoinGame) -> Self {
        let first = game.start().or(Cells::ALL.first()).expect("a board has cells");
        Self {
            next: game.rules(),
            game,
            cursor: Cursor::at(first),
            best: None,
            notice: Notice::default(),
            effects: Effects::default(),
            ending: None,
        }
    }

    /// Has the games after this one played by the settings, as long as those allow a game.
    pub fn followed_by(self, settings: &Settings) -> Self {
        Self { next: settings::rules(settings).unwrap_or(self.next), ..self }
    }

    /// `Classic · Normal`, or `Daily 2026-03-14`.
    fn variant(&self) -> String {
        let rules = self.game.rules();
        match self.game.ticket().day() {
            Some(day) => format!("Daily {day}"),
            None => format!("{} · {}", rules.mode().label(), rules.label()),
        }
    }

    /// Starts another game. A daily challenge under way stays saved, since it is the attempt that counts.
    fn restart(&mut self, rules: RuleSet, ticket: GameMeta, context: &mut Context<Self>) {
        let fresh = Self { next: self.next, ..Self::new(rules, ticket) };
        if self.game.is_running() && self.game.ticket().day().is_some() {
            return context.replace(fresh);
        }
        if self.game.is_running() {
            context.archive.discard(self.game.ticket().id);
        }
        *self = fresh;
        self.shown(context);
    }

    fn ask_new_game(&mut self, context: &mut Context<Self>) {
        let question = match self.game.ticket().day() {
            _ if !self.game.is_running() => return self.act(Action::NewGame, context),
            Some(_) => "Start another game? The daily challenge stays saved, to go on from here.",
            None => "Give up this game? Its coins will not count.",
        };
        context.choose(Dialog::confirm("New game", question, Action::NewGame));
    }

    fn ending_commands(ending: &Ending) -> Vec<Command<Action>> {
        let mut commands = ending.finale.commands();
        let peek = if ending.is_peeking { "Cover" } else { "Uncover" };
        commands.push(Command::new(Key::Tab, peek, Action::Peek));
        if !ending.finale.is_typing() {
            commands.push(Command::new(Key::Ctrl('n'), "New game", Action::NewGame).in_menu());
        }
        commands
    }
}

impl Screen for Play {
    type Action = Action;

    fn title(&self) -> String {
        format!("{TITLE} · {}", self.variant())
    }

    fn role(&self) -> Role {
        if self.game.is_running() { Role::Timed } else { Role::Game }
    }

    fn help(&self) -> Help {
        HELP
    }

    fn commands(&self) -> Vec<Command<Action>> {
        if let Some(ending) = &self.ending {
            return Self::ending_commands(ending);
        }
        let aim = |key, legend, label| Command::new(key, label, Action::Aim(key)).shown_as(legend);
        let mut commands = vec![Command::new(Key::Enter, "Turn", Action::Turn)];
        if self.game.rules().mode() == Mode::Prospector {
            commands.push(Command::new(Key::Char('!'), "Flag", Action::Flag));
        }
        commands.extend([
            aim(Key::Right, "←↑↓→", "Move"),
            aim(Key::Char('a'), "A-J", "Row"),
            aim(Key::Char('0'), "0-9", "Col"),
            Command::new(Key::Ctrl('n'), "New game", Action::AskNewGame).in_menu(),
        ]);
        commands
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let layout = Layout::new(area);
        self.draw_board(painter, &layout);
        match &self.ending {
            Some(ending) => ending.draw(painter, layout.panels, &self.game),
            None => self.draw_gauges(painter, layout.panels, layout.size),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match (action, &mut self.ending) {
            (Action::Click(cell), _) => self.play_at(cell, CoinGame::click, context),
            (Action::Turn, _) => self.play_at_cursor(CoinGame::click, context),
            (Action::Flag, _) => self.play_at_cursor(CoinGame::flag, context),
            (Action::Aim(key), _) => self.key(key, context),
            (Action::AskNewGame, _) => self.ask_new_game(context),
            (Action::NewGame, _) => self.restart(self.next, context.new_meta(None), context),
            (Action::Peek, Some(ending)) => ending.is_peeking = !ending.is_peeking,
            (Action::Finale(action), Some(ending)) => {
                if let Some(ticket) = ending.finale.act(action, context) {
                    let rules = if action == finale::Action::Replay { self.game.rules() } else { self.next };
                    self.restart(rules, ticket, context);
                }
            }
            (Action::Peek | Action::Finale(_), None) => {}
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        const FAR: isize = Cell::SIDE as isize;
        if let Some(ending) = &mut self.ending {
            return ending.finale.key(key);
        }
        match key {
            Key::SPACE if self.cursor.awaits_column() => {}
            Key::SPACE => self.act(Action::Turn, context),
            Key::Char('!') => self.act(Action::Flag, context),
            Key::Char(character) => self.type_in(character),
            Key::Home => self.cursor.step(0, -FAR),
            Key::End => self.cursor.step(0, FAR),
            Key::PageUp => self.cursor.step(-FAR, 0),
            Key::PageDown => self.cursor.step(FAR, 0),
            _ => {
                if let Some((rows, columns)) = key.arrow() {
                    self.cursor.step(rows, columns);
                }
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.finale.is_typing())
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::DoubleClick(Action::Click(cell)) => {
                // Most stones hide no coin, and a double click on one of those is no mistake.
                if let Ok(events) = self.game.second_click(cell) {
                    self.follow(events, context);
                }
            }
            Gesture::RightClick(Action::Click(cell)) => self.play_at(cell, CoinGame::flag, context),
            _ => self.default_gesture(gesture, context),
        }
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        let best = context.archive.summary().entries(&self.game.rules().table()).first();
        self.best =
            best.and_then(|entry| if let Merit::Score(score) = entry.merit { Some(score) } else { None });
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        let before = self.game.seconds();
        if let Some(over) = self.game.advance(elapsed) {
            return self.follow([over], context);
        }
        let seconds = self.game.seconds();
        if seconds < before && seconds <= HURRY {
            self.effects.beat(context);
            if before > HURRY || seconds <= 3 {
                context.bell();
            }
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.game.until_next_second()
    }

    fn snapshot(&self) -> Option<Save> {
        self.saved()
    }
}
