//! The screen on which a table game is played.

mod afterwards;
mod board;
mod clues;
mod commands;
mod controls;
mod ending;
mod entry;
mod flow;
mod hands;
mod input;
mod layout;
mod livery;
mod log;
mod rack;
pub mod setup;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Rect;

use self::entry::Entry;
use self::flow::{Effects, Pace};
use self::rack::Racks;
use super::boards;
use super::help::HELP;
use super::rules::{LetterMode, Move, TableGame};
use super::session::TableOptions;
use crate::arcade::{Save, Session};
use crate::games::crosswords::board_view::BoardView;
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::legacy::{Finale, Menu, MenuAction, Scroll, finale};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Gesture, Help, Key, Painter, Role, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// What a person does to make a play. It is not taken while a computer is to play.
    Input(Input),
    /// Let the computers make their plays at once.
    Skip,
    EndAsItStands,
    PlayOn,
    TogglePlayable,
    /// Move the cursor, and with it the view of a large board.
    Point(Position),
    ListClues,
    /// An unfinished word, by its row in the list of clues.
    Clue(usize),
    NewGame,
    /// Save a generated board among the builder's.
    KeepBoard,
    Finale(finale::Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Whatever has been typed, or else the cell under the cursor.
    Enter,
    Insert,
    Swap,
    CancelSwap,
    Pass,
    AskToQuit,
    Quit,
    Cell(Position),
    Tile(Letter),
    /// A tile dragged from the hand.
    Drop(Letter, Position),
    /// Select the tile that is this many letters on in the hand.
    NextTile(isize),
}

impl From<Input> for Action {
    fn from(made: Input) -> Self {
        Self::Input(made)
    }
}

impl From<finale::Action> for Action {
    fn from(action: finale::Action) -> Self {
        Self::Finale(action)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Clue(action.row())
    }
}

pub struct TableScreen {
    session: Session<TableGame>,
    options: TableOptions,
    cursor: Position,
    /// The selected tile of the current hand.
    tile: Option<Letter>,
    entry: Entry,
    notice: Notice,
    /// The cells that are lit as playable, in reading order.
    lit: Vec<Position>,
    pace: Pace,
    effects: Effects,
    racks: Racks,
    view: BoardView,
    clue_menu: Menu,
    standings: Scroll,
    finale: Option<Finale>,
}

impl TableScreen {
    pub fn new(session: Session<TableGame>, options: TableOptions) -> Self {
        let board = session.game().board();
        let first_open = (0..board.words().len()).filter_map(|word| session.game().next_in(word)).min();
        let mut table = Self {
            cursor: Position::default(),
            tile: None,
            entry: Entry::default(),
            notice: Notice::default(),
            lit: Vec::new(),
            pace: Pace::default(),
            effects: Effects::default(),
            racks: Racks::default(),
            view: BoardView::default(),
            clue_menu: Menu::default(),
            standings: Scroll::default(),
            finale: None,
            session,
            options,
        };
        table.point_at(first_open.unwrap_or_default());
        table
    }

    /// With what was odd in the board's file as its first message.
    pub fn with_warning(self, warning: Option<String>) -> Self {
        Self { notice: warning.map(Notice::bad).unwrap_or_default(), ..self }
    }

    fn game(&self) -> &TableGame {
        self.session.game()
    }

    fn hides_letters(&self) -> bool {
        self.game().setup().mode == LetterMode::HiddenLetters
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Crosswords · {}", boards::title(self.game().board()))
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn help(&self) -> Help {
        HELP
    }

    fn snapshot(&self) -> Option<Save> {
        self.session.to_save(&self.options)
    }

    fn commands(&self) -> Vec<Command<Action>> {
        self.offered()
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.settle(context);
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        self.session.advance(elapsed);
        self.pass_time(elapsed, context);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.is_computers_turn().then(|| self.pace.remaining())
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        self.take_key(key);
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Drop {
                from: Action::Input(Input::Tile(tile)),
                onto: Some(Action::Input(Input::Cell(at))),
            } => {
                self.act(Input::Drop(tile, at).into(), context);
            }
            // The first click has made its play, and a second would only be refused.
            Gesture::DoubleClick(Action::Input(Input::Cell(_) | Input::Tile(_))) => {}
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Input(made) => self.make(made, context),
            Action::Skip => self.skip(context),
            Action::EndAsItStands => self.answer_stall(|seat| Move::EndAsItStands { seat }, context),
            Action::PlayOn => self.answer_stall(|seat| Move::PlayOn { seat }, context),
            Action::TogglePlayable => {
                self.options.show_playable ^= true;
                self.settle(context);
            }
            Action::Point(at) => self.point_at(at),
            Action::ListClues => context.ask(self.clue_list(), Action::Clue),
            Action::Clue(row) => self.point_at_clue(row),
            Action::NewGame => context.switch_to(CrosswordRoute::TableSetup),
            Action::KeepBoard => self.keep_board(context),
            Action::Finale(action) => self.answer_finale(action, context),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let places = self.places(area);
        self.draw_board(painter, places.board);
        match &self.finale {
            Some(finale) => self.draw_ending(painter, &places, finale),
            None => {
                self.draw_turn(painter, places.banner);
                let rest = self.draw_hands(painter, places.side);
                let rest = self.draw_clue_panel(painter, rest);
                self.draw_log(painter, rest);
                self.draw_clues(painter, places.clues);
                self.draw_controls(painter, places.message, places.buttons);
            }
        }
    }
}
