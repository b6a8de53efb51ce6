//! One racer's view of a race in a lobby, or a watcher's.

mod render;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::BoardCursor;
use super::drag::CoinDrag;
use super::effects::CoinEffects;
use super::{Action as BoardAction, board_action, board_commands, messages};
use crate::arcade::cycled;
use crate::games::coins::help;
use crate::games::coins::rules::{CoinRace, Event, Move, Square};
use crate::lobby::{GameView, SharedGame, ViewContext};
use crate::ui::widgets::Notice;
use crate::ui::{ClickMap, Command, Effect, Gesture, Help, Key, RenderContext, Services};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Board(BoardAction),
    Play(Move),
    NextBoard,
}

pub struct RaceView {
    /// The racer whose board is in view. Until the end, that is only ever the viewer.
    shown: Option<usize>,
    cursor: BoardCursor,
    grid: ClickMap<Square>,
    drag: CoinDrag,
    effects: CoinEffects,
    notice: Notice,
    confetti: Effect,
}

impl RaceView {
    fn play(&mut self, play: Move, shared: &SharedGame<CoinRace>) {
        if let Move::Click(square) | Move::Flag(square) = play {
            self.cursor = BoardCursor::at(square);
        }
        if let Some(refusal) = shared.play(play).err().filter(|refusal| messages::is_mistake(play, *refusal))
        {
            self.notice = Notice::bad(refusal);
        }
    }

    fn play_at_cursor(&mut self, play: fn(Square) -> Move, shared: &SharedGame<CoinRace>) {
        match self.cursor.choose() {
            Ok(square) => self.play(play(square), shared),
            Err(error) => self.notice = Notice::bad(error),
        }
    }
}

fn is_racing(shared: &SharedGame<CoinRace>) -> bool {
    shared.seat().is_some_and(|seat| shared.game().is_racing(seat))
}

/// A racer's own board, and for a watcher the winner's once there is one.
fn first_shown(shared: &SharedGame<CoinRace>) -> Option<usize> {
    shared.seat().or(shared.game().is_over().then(|| shared.game().standings()[0]))
}

impl GameView for RaceView {
    type Rules = CoinRace;
    type Action = Action;

    const HELP: Help = help::RACING;

    fn new(shared: &SharedGame<CoinRace>) -> Self {
        let start = shared.seat().and_then(|seat| shared.game().game(seat).start());
        let first = start.map(|start| Notice::plain(format!("Start at the ★ stone, {start}. It is safe.")));
        Self {
            shown: first_shown(shared),
            cursor: BoardCursor::at(start.unwrap_or(Square::TOP_LEFT)),
            grid: ClickMap::default(),
            drag: CoinDrag::default(),
            effects: CoinEffects::default(),
            notice: first.unwrap_or_default(),
            confetti: Effect::default(),
        }
    }

    fn follow(
        &mut self,
        events: Vec<Vec<(usize, Vec<Event>)>>,
        shared: &SharedGame<CoinRace>,
        services: &Services,
    ) {
        let race = shared.game();
        for (seat, events) in events.iter().flatten().filter(|(seat, _)| shared.seat() == Some(*seat)) {
            self.notice = messages::about_events(events, race.game(*seat));
            events.iter().for_each(|event| self.effects.start(*event, services));
        }
        if !race.is_over() || !events.is_empty() {
            self.shown = first_shown(shared);
        }
        if race.is_over()
            && !events.is_empty()
            && shared.seat().is_some_and(|seat| race.leaders().contains(&seat))
        {
            self.confetti = services.effect(2400);
        }
    }

    fn commands(&self, shared: &SharedGame<CoinRace>) -> Vec<Command<Action>> {
        let on_board = |command: Command<BoardAction>| {
            let action = Action::Board(command.action);
            command.with(action)
        };
        match shared.seat().filter(|_| is_racing(shared)) {
            Some(seat) => board_commands(shared.game().game(seat)).into_iter().map(on_board).collect(),
            None if shared.game().is_over() => vec![Command::new(Key::Tab, "Next board", Action::NextBoard)],
            None => Vec::new(),
        }
    }

    fn act(&mut self, action: Action, shared: &SharedGame<CoinRace>, _: &mut ViewContext<Self>) {
        match action {
            Action::NextBoard if shared.game().is_over() => {
                self.shown = self.shown.map(|seat| cycled(&shared.game().standings(), &seat, 1));
            }
            _ if !is_racing(shared) => {}
            Action::Play(play) => self.play(play, shared),
            Action::Board(BoardAction::Click(square)) => self.play(Move::Click(square), shared),
            Action::Board(BoardAction::ClickAtCursor) => self.play_at_cursor(Move::Click, shared),
            Action::Board(BoardAction::FlagAtCursor) => self.play_at_cursor(Move::Flag, shared),
            Action::Board(BoardAction::MoveCursor(key)) => {
                self.cursor.key(key).unwrap_or_else(|error| self.notice = Notice::bad(error));
            }
            Action::Board(_) | Action::NextBoard => {}
        }
    }

    fn key(&mut self, key: Key, _: &SharedGame<CoinRace>) -> Option<Action> {
        board_action(key, &self.cursor).map(Action::Board)
    }

    fn gesture(&mut self, gesture: Gesture<Action>) -> Option<Gesture<Action>> {
        let on_board =
            gesture.clone().narrow(|action| if let Action::Board(own) = action { Some(own) } else { None });
        let play = on_board.and_then(|gesture| self.drag.move_of(&gesture));
        Some(play.map_or(gesture, |play| Gesture::Click(Action::Play(play))))
    }

    fn render(
        &mut self,
        shared: &SharedGame<CoinRace>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Option<Rect> {
        render::render_race(self, shared, area, buf, context)
    }
}
