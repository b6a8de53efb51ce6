//! What a game supplies to be shown in a room.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::ViewContext;
use super::game::RoomAction;
use crate::arcade::Rules;
use crate::lobby::{SharedGame, SharedRules};
use crate::ui::{Command, Gesture, Help, Key, RenderContext, Services};

/// An action of a game's view, or one that every room has.
#[derive(Clone)]
pub enum SharedAction<A> {
    Game(A),
    Room(RoomAction),
}

impl<A> From<A> for SharedAction<A> {
    fn from(action: A) -> Self {
        Self::Game(action)
    }
}

impl<A> SharedAction<A> {
    /// Asks whether to propose an early end, as the room's own command does.
    pub const ASK_TO_END: Self = Self::Room(RoomAction::AskToEnd);

    pub(super) fn of_game(self) -> Option<A> {
        if let Self::Game(action) = self { Some(action) } else { None }
    }
}

/// One person's components for a shared game. It is to a room what a `Screen` is to the app: the room's
/// screen passes input on, and sees to leaving, missing players and playing again.
pub trait GameView: Sized + 'static {
    type Rules: SharedRules;
    type Action: Clone + Send + 'static;

    const HELP: Help;

    fn new(shared: &SharedGame<Self::Rules>) -> Self;

    /// The game has been fetched anew. `events` are what has happened since it last was, by anyone's move.
    fn follow(
        &mut self,
        events: Vec<<Self::Rules as Rules>::Event>,
        shared: &SharedGame<Self::Rules>,
        services: &Services,
    );

    fn commands(&self, shared: &SharedGame<Self::Rules>) -> Vec<Command<Self::Action>>;

    fn act(
        &mut self,
        action: Self::Action,
        shared: &SharedGame<Self::Rules>,
        context: &mut ViewContext<Self>,
    );

    /// A key that no command has. Returns the action that it stands for, if it has done nothing itself.
    fn key(&mut self, key: Key, shared: &SharedGame<Self::Rules>) -> Option<Self::Action>;

    fn paste(&self, _text: &str) -> Option<Self::Action> {
        None
    }

    /// What a gesture is to be taken for: itself, a click on another action, or nothing.
    fn gesture(&mut self, gesture: Gesture<Self::Action>) -> Option<Gesture<Self::Action>>;

    /// Once the game is over, it returns an area of [`PLAY_AGAIN_HEIGHT`](crate::lobby::widgets::PLAY_AGAIN_HEIGHT)
    /// rows that it has left for the question whether to play again.
    fn render(
        &mut self,
        shared: &SharedGame<Self::Rules>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Self::Action>,
    ) -> Option<Rect>;
}
