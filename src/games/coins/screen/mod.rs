//! The screen on which Coin Collector is played. It turns input into moves, and moves into effects.

mod choice;
mod cursor;
mod drag;
mod effects;
mod ending;
mod layout;
mod messages;
pub mod race;
mod sidebar;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::choice::FindChoice;
use self::cursor::BoardCursor;
use self::drag::CoinDrag;
use self::effects::CoinEffects;
use self::ending::CoinEnding;
use self::layout::CoinLayout;
use self::sidebar::{CoinSidebar, URGENT_SECONDS};
use super::rules::{CoinGame, Event, Find, Move, RuleSet, Square};
use super::session::{self, CoinSaveView};
use super::start::CoinStart;
use super::widgets::{LastCall, StoneGrid};
use super::{TITLE, help, wording};
use crate::arcade::{Exclusion, GameMeta, Save, Session};
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::GameOverAction;
use crate::ui::{ClickMap, Command, Context, Gesture, Help, Key, RenderContext, Role, Screen};

/// The last seconds, each of which rings the bell.
const RINGING_SECONDS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Click(Square),
    ClickAtCursor,
    FlagAtCursor,
    MoveCursor(Key),
    Take(Find),
    /// End a game that has no clock.
    End,
    AskNewGame,
    NewGame,
    /// Lift the stones of a finished game, or put them back.
    ToggleUncovered,
    GameOver(GameOverAction),
}

impl From<GameOverAction> for Action {
    fn from(action: GameOverAction) -> Self {
        Self::GameOver(action)
    }
}

pub struct CoinScreen {
    session: Session<CoinGame>,
    /// The rules of the game after this one.
    next_rules: RuleSet,
    cursor: BoardCursor,
    grid: ClickMap<Square>,
    drag: CoinDrag,
    effects: CoinEffects,
    sidebar: CoinSidebar,
    /// Takes the board's place while finds are on offer.
    choice: Option<FindChoice>,
    /// Takes the sidebar's place once the game is over.
    ending: Option<CoinEnding>,
}

impl CoinScreen {
    pub fn new(CoinStart { session, cursor, next_rules }: CoinStart) -> Self {
        let game = session.game();
        Self {
            next_rules,
            cursor: BoardCursor::at(cursor),
            grid: ClickMap::default(),
            effects: CoinEffects::default(),
            sidebar: CoinSidebar::new(game),
            drag: CoinDrag::default(),
            choice: FindChoice::of(game),
            ending: None,
            session,
        }
    }

    /// Puts the cursor on a square, and makes a move there.
    fn play_at(&mut self, square: Square, play: fn(Square) -> Move, context: &mut Context<Self>) {
        self.cursor = BoardCursor::at(square);
        self.play(play(square), context);
    }

    fn play(&mut self, play: Move, context: &mut Context<Self>) {
        match self.session.play(play) {
            Ok(events) => self.show_events(&events, context),
            Err(refusal) if messages::is_mistake(play, refusal) => self.sidebar.show_error(refusal),
            Err(_) => {}
        }
    }

    fn play_at_cursor(&mut self, play: fn(Square) -> Move, context: &mut Context<Self>) {
        match self.cursor.choose() {
            Ok(square) => self.play_at(square, play, context),
            Err(error) => self.sidebar.show_error(error),
        }
    }

    /// Shows what a move or the clock has done, and saves or records the game.
    fn show_events(&mut self, events: &[Event], context: &mut Context<Self>) {
        self.sidebar.show_events(events, self.session.game());
        for event in events {
            self.effects.start(*event, context);
        }
        if events.iter().any(rings_bell) {
            context.bell();
        }
        self.choice = FindChoice::of(self.session.game());
        if self.choice.is_some() {
            context.ignore_input_briefly();
        }
        if let Some(finished) = self.session.finish(&mut *context.archive) {
            self.ending =
                Some(CoinEnding::new(finished, &self.session, self.sidebar.deepest_board(), context));
        }
        context.save();
    }

    fn ask_new_game(&mut self, context: &mut Context<Self>) {
        match wording::new_game_question(&self.session) {
            Some(question) => context.choose(Dialog::confirm("New game", question, Action::NewGame)),
            None => self.act(Action::NewGame, context),
        }
    }

    fn restart(&mut self, rules: RuleSet, meta: GameMeta, context: &mut Context<Self>) {
        let next = Self::new(CoinStart { next_rules: self.next_rules, ..CoinStart::new(rules, meta) });
        if session::stays_saved(&self.session) {
            return context.replace(next);
        }
        self.session.abandon(&mut *context.archive);
        *self = next;
        self.shown(context);
    }
}

/// The keys that work on a board.
fn board_commands(game: &CoinGame) -> Vec<Command<Action>> {
    let moving = |key, legend, label| Command::new(key, label, Action::MoveCursor(key)).shown_as(legend);
    let mut commands = vec![Command::new(Key::Enter, "Turn", Action::ClickAtCursor)];
    if game.rules().mode().has_numbers() {
        commands.push(Command::new(Key::Char('!'), "Flag", Action::FlagAtCursor));
    }
    commands.extend([
        moving(Key::Right, "←↑↓→", "Move"),
        moving(Key::Char('a'), "A-J", "Row"),
        moving(Key::Char('0'), "0-9", "Col"),
    ]);
    commands
}

/// What a key that no command has does on a board.
fn board_action(key: Key, cursor: &BoardCursor) -> Option<Action> {
    match key {
        Key::SPACE if cursor.awaits_column() => None,
        Key::SPACE => Some(Action::ClickAtCursor),
        Key::Char('!') => Some(Action::FlagAtCursor),
        _ => Some(Action::MoveCursor(key)),
    }
}

fn rings_bell(event: &Event) -> bool {
    matches!(
        event,
        Event::Pit(_) | Event::ExtraLife | Event::LastCall | Event::Cleared { .. } | Event::Over(_)
    )
}

impl Screen for CoinScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("{TITLE} · {}", session::variant(&self.session))
    }

    fn exclusion(&self) -> Option<Exclusion> {
        session::exclusion(&self.session)
    }

    fn role(&self) -> Role {
        match self.ending {
            Some(_) => Role::Finished,
            None if self.session.is_clock_running() => Role::Timed,
            None => Role::Game,
        }
    }

    fn help(&self) -> Help {
        help::of(self.session.game().rules().mode())
    }

    fn commands(&self) -> Vec<Command<Action>> {
        if let Some(ending) = &self.ending {
            return ending.commands();
        }
        let new_game = Command::new(Key::Ctrl('n'), "New game", Action::AskNewGame).in_menu();
        if let Some(choice) = &self.choice {
            return choice.commands().into_iter().chain([new_game]).collect();
        }
        let game = self.session.game();
        let end = (!game.rules().has_clock())
            .then(|| Command::new(Key::Ctrl('e'), "End game", Action::End).in_menu());
        board_commands(game).into_iter().chain(end).chain([new_game]).collect()
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let layout = CoinLayout::new(area);
        let grid = StoneGrid::new(context.theme, self.session.game())
            .cursor(self.ending.is_none().then(|| self.cursor.square()))
            .uncovered(self.ending.as_ref().is_some_and(|ending| ending.is_uncovered))
            .flashes(self.effects.flashes(context.effects))
            .glow(self.effects.glow(context.effects));
        match &mut self.choice {
            Some(choice) => choice.render(layout.grid, buf, context),
            None => context.render_clickable(grid, layout.grid, buf, &mut self.grid, Action::Click),
        }
        match &self.ending {
            Some(ending) => ending.render(layout.side, buf, &self.session, context),
            None => self.sidebar.render(&layout, buf, &self.session, &self.effects, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match (action, &mut self.ending) {
            (Action::Click(square), _) => self.play_at(square, Move::Click, context),
            (Action::ClickAtCursor, _) => self.play_at_cursor(Move::Click, context),
            (Action::FlagAtCursor, _) => self.play_at_cursor(Move::Flag, context),
            (Action::MoveCursor(key), _) => self.key(key, context),
            (Action::Take(find), _) => self.play(Move::Take(find), context),
            (Action::End, _) => self.play(Move::End, context),
            (Action::AskNewGame, _) => self.ask_new_game(context),
            (Action::NewGame, _) => self.restart(self.next_rules, context.new_meta(None), context),
            (Action::ToggleUncovered, Some(ending)) => ending.is_uncovered = !ending.is_uncovered,
            (Action::GameOver(action), Some(ending)) => {
                if let Some(next) = ending.game_over.act(action, context) {
                    let rules = if next.is_replay { self.session.game().rules() } else { self.next_rules };
                    self.restart(rules, next.meta, context);
                }
            }
            (Action::ToggleUncovered | Action::GameOver(_), None) => {}
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(ending) = &mut self.ending {
            return ending.game_over.key(key);
        }
        if let Some(choice) = &mut self.choice {
            // A row's letter was meant for the board, and so were the digit and the Enter that follow it.
            if matches!(key, Key::Char(letter) if letter.is_alphabetic()) {
                context.ignore_input_briefly();
            }
            return choice.key(key);
        }
        match board_action(key, &self.cursor) {
            Some(Action::MoveCursor(key)) => {
                self.cursor.key(key).unwrap_or_else(|error| self.sidebar.show_error(error));
            }
            Some(action) => self.act(action, context),
            None => {}
        }
    }

    fn is_typing(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.game_over.is_typing())
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match self.drag.move_of(&gesture) {
            Some(Move::Flag(square)) => self.play_at(square, Move::Flag, context),
            Some(play) => self.play(play, context),
            None => self.default_gesture(gesture, context),
        }
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.session.look_up_answers(&*context.archive);
        self.sidebar.read_records(self.session.game().rules(), &*context.archive);
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        let before = session::seconds_left(&self.session);
        if let Some(events) = self.session.advance(elapsed) {
            return self.show_events(&events, context);
        }
        let seconds = session::seconds_left(&self.session);
        if self.session.is_clock_running() && seconds < before && seconds <= URGENT_SECONDS {
            self.effects.start_pulse(context);
            if before > URGENT_SECONDS || seconds <= RINGING_SECONDS {
                context.bell();
            }
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        let last_call = self.session.game().last_call().map(LastCall::until_next_step);
        self.session.until_next_second().into_iter().chain(last_call).min()
    }

    fn snapshot(&self) -> Option<Save> {
        self.session.to_save(&CoinSaveView { cursor: self.cursor.square() })
    }
}
