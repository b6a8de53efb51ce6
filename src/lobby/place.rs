//! A game in a room, as one person's screen has it.

use std::sync::Arc;

use super::SharedRules;
use super::attendance::{Attendance, RoomView};
use super::live::LiveGame;
use super::room::Stage;
use crate::arcade::{Name, Session};
use crate::ui::widgets::Notice;

/// Where a seat's person is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// In the lobby or another room.
    Elsewhere,
    /// Not connected.
    Away,
    /// Missing, and the others go on without them.
    Covered,
    Left,
}

impl Presence {
    /// For the side of a name.
    pub fn remark(self) -> Option<&'static str> {
        match self {
            Self::Here => None,
            Self::Elsewhere | Self::Away | Self::Covered => Some("away"),
            Self::Left => Some("left"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct SeatView {
    pub name: Name,
    pub presence: Presence,
}

/// The latest state of a game that a screen has fetched, and its way to make a move.
pub struct Place<G: SharedRules> {
    pub(super) attendance: Attendance,
    pub(super) room: RoomView,
    session: Arc<Session<G>>,
    seen_events: usize,
}

impl<G: SharedRules> Place<G> {
    /// `None` unless the room has a game.
    pub(super) fn new(attendance: Attendance) -> Option<Self> {
        let mut state = attendance.visit().lobby.lock();
        let room = attendance.view_in(&state)?;
        let game = LiveGame::<G>::of(state.rooms.get_mut(attendance.room())?.game_mut()?);
        let (session, seen_events) = (Arc::clone(&game.session), game.event_count);
        drop(state);
        Some(Self { attendance, room, session, seen_events })
    }

    /// Fetches the latest state. Returns what has happened meanwhile, or `None` if the room has closed.
    pub(super) fn refresh(&mut self) -> Option<Vec<G::Event>> {
        let mut state = self.attendance.visit().lobby.lock();
        self.room = self.attendance.view_in(&state)?;
        let game = LiveGame::<G>::of(state.rooms.get_mut(self.attendance.room())?.game_mut()?);
        self.session = Arc::clone(&game.session);
        Some(game.events_after(std::mem::replace(&mut self.seen_events, game.event_count)))
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    /// The viewer's seat. A watcher has none.
    pub fn seat(&self) -> Option<usize> {
        self.room.you
    }

    /// The people's seats.
    pub fn seats(&self) -> &[SeatView] {
        &self.room.seats
    }

    /// Makes a move from the viewer's own seat. A watcher's is ignored.
    pub fn play(&self, input: G::Input) -> Result<(), G::Refusal> {
        let id = self.attendance.room();
        let played = self.attendance.in_seat(|state, seat| {
            let room = state.rooms.get_mut(id).filter(|room| room.stage() == Stage::Playing);
            if let Some(game) = room.and_then(|room| room.game_mut()) {
                LiveGame::<G>::of(game).play(G::move_of(seat, input))?;
                state.publish(id);
            }
            Ok(())
        });
        played.unwrap_or(Ok(()))
    }

    /// What the message line must say while the viewer waits for someone who is missing.
    pub fn waiting_notice(&self) -> Option<Notice> {
        let name = &self.seats()[self.room.held_up_by?].name;
        Some(Notice::bad(format!("{name} is away. Wait, or ^W: {} {name}", G::GO_ON_WITHOUT)))
    }
}
