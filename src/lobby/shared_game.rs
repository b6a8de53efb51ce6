//! A game in a room, as one person's screen has it.

use std::sync::Arc;

use super::attendance::{Attendance, RoomView};
use super::live::LiveGame;
use super::room::Stage;
use super::{AgreedEnd, SharedRules};
use crate::arcade::{Name, Session, text};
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
            Self::Elsewhere => Some("in lobby"),
            Self::Away | Self::Covered => Some("away"),
            Self::Left => Some("left"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct SeatView {
    pub name: Name,
    pub presence: Presence,
    /// They are for ending the game early.
    pub wants_end: bool,
}

/// The latest state of a game that a screen has fetched, and its way to make a move.
pub struct SharedGame<G: SharedRules> {
    pub(super) attendance: Attendance,
    pub(super) room: RoomView,
    session: Arc<Session<G>>,
    seen_events: usize,
}

impl<G: SharedRules> SharedGame<G> {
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

    /// Says whether the viewer is for ending the game early, which ends it if all who must agree now do.
    pub(super) fn want_end(&self, is_wanted: bool) {
        let (id, Some(end)) = (self.attendance.room(), G::agreed_end()) else { return };
        let is_agreed = self.attendance.in_seat(|state, seat| {
            let room = state.rooms.get_mut(id)?;
            room.seats[seat].wants_end = is_wanted;
            state.people.wake(Some(id));
            let is_asked = |seat| end.asks(room.presence(seat, &state.people));
            Some(room.seats.iter().enumerate().all(|(index, seat)| seat.wants_end || !is_asked(index)))
        });
        if is_agreed.flatten() == Some(true) {
            _ = self.play(end.input);
        }
    }

    /// Ends the game if those who had yet to agree to that have gone since.
    pub(super) fn check_agreement(&self) {
        let is_undecided = |end: AgreedEnd<G::Input>| {
            self.seats().iter().any(|seat| !seat.wants_end && end.asks(seat.presence))
        };
        if self.wants_end() && self.room.stage == Stage::Playing && !G::agreed_end().is_some_and(is_undecided)
        {
            self.want_end(true);
        }
    }

    /// Whether the viewer is for ending the game early.
    pub(super) fn wants_end(&self) -> bool {
        self.seat().is_some_and(|seat| self.seats()[seat].wants_end)
    }

    /// The first player who is for that.
    pub(super) fn proposer(&self) -> Option<&Name> {
        self.seats()
            .iter()
            .find(|seat| seat.wants_end && seat.presence != Presence::Left)
            .map(|seat| &seat.name)
    }

    /// What the message line must say while the viewer waits for someone, or an early end is proposed.
    pub fn urgent_notice(&self) -> Option<Notice> {
        self.proposal_notice().or_else(|| self.waiting_notice())
    }

    fn proposal_notice(&self) -> Option<Notice> {
        let (name, end) = (self.proposer().filter(|_| self.seat().is_some())?, G::agreed_end()?);
        if !self.wants_end() {
            return Some(Notice::plain(format!("{name} proposes to {}: ^D agrees", end.label)));
        }
        let undecided = self.seats().iter().filter(|seat| !seat.wants_end && end.asks(seat.presence));
        let names: Vec<&str> = undecided.map(|seat| seat.name.as_str()).collect();
        Some(Notice::plain(format!("Waiting for {} to agree to {}", text::list(&names, "and"), end.label)))
    }

    fn waiting_notice(&self) -> Option<Notice> {
        let (seat, wait) = self.room.held_up_by?;
        let SeatView { name, presence, .. } = &self.seats()[seat];
        Some(match (presence, wait.is_zero()) {
            (Presence::Here, false) => return None,
            (Presence::Here, true) => {
                Notice::plain(format!("{name} has not moved for a while: ^W goes on without them"))
            }
            (_, false) => Notice::bad(format!("{name} is away, and has a little time to come back")),
            (_, true) => Notice::bad(format!("{name} is away. Wait, or press ^W to go on without them")),
        })
    }
}
