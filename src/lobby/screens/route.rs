//! Where the lobby's screens lead, and the construction of each.

use std::any::Any;

use super::game::GameScreen;
use super::lobby::LobbyScreen;
use super::rejoin::RejoinScreen;
use super::setup::SetupScreen;
use super::waiting::WaitingScreen;
use super::{GameView, Invitation};
use crate::lobby::attendance::Attendance;
use crate::lobby::quota::GameRefusal;
use crate::lobby::room::Stage;
use crate::lobby::{SharedGame, SharedKind, SharedSetup, Visit};
use crate::ui::{BoxedScreen, Route, Services};

/// The first screen of a visit.
pub enum LobbyRoute {
    /// The lobby, unless the guest must first show that a seat is theirs.
    Guest(Visit),
    /// `server` is kept for as long as the host's lobby is open.
    Host { visit: Visit, invitation: Invitation, server: Box<dyn Any> },
}

impl LobbyRoute {
    pub fn screen(self) -> BoxedScreen {
        match self {
            Self::Guest(visit) => match visit.claimed_name() {
                Some(name) => RejoinScreen::new(visit, name).into(),
                None => LobbyScreen::for_guest(visit).into(),
            },
            Self::Host { visit, invitation, server } => {
                LobbyScreen::for_host(visit, invitation, server).into()
            }
        }
    }
}

impl Route for LobbyRoute {
    fn open(self, _: &mut Services) -> Result<BoxedScreen, String> {
        Ok(self.screen())
    }
}

pub(super) enum RoomRoute {
    Setup(SharedKind, Visit),
    /// The screen that fits the room's stage, or why the person did not get in.
    Room(Result<Attendance, GameRefusal>),
}

impl Route for RoomRoute {
    fn open(self, _: &mut Services) -> Result<BoxedScreen, String> {
        let attendance = match self {
            Self::Setup(kind, visit) => return Ok((kind.setup_screen)(visit)),
            Self::Room(attendance) => attendance.map_err(|cause| cause.to_string())?,
        };
        let screen = attendance.view().and_then(|room| match room.stage {
            Stage::Gathering | Stage::Held => Some(WaitingScreen::new(attendance, room).into()),
            Stage::Playing | Stage::Over => (room.kind.game_screen)(attendance),
        });
        screen.ok_or_else(|| GameRefusal::Gone.to_string())
    }

    fn failure_title(&self) -> &'static str {
        "Cannot join"
    }
}

pub fn setup_screen<S: SharedSetup>(visit: Visit) -> BoxedScreen {
    SetupScreen::<S>::new(visit).into()
}

pub fn game_screen<V: GameView>(attendance: Attendance) -> Option<BoxedScreen> {
    Some(GameScreen::<V>::new(SharedGame::new(attendance)?).into())
}
