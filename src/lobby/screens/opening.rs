//! Preparing a game on a worker, and opening its room.

use super::route::RoomRoute;
use crate::lobby::kind::AnySetup;
use crate::lobby::room::RoomId;
use crate::lobby::{Plan, SharedKind, Visit};
use crate::ui::dialogs::{Dialog, Working};
use crate::ui::{Context, Screen};

const FAILURE: &str = "Cannot open the game";

/// What comes back from the worker.
#[derive(Clone)]
pub struct Prepared {
    setup: AnySetup,
    plan: Result<Plan, String>,
}

impl Prepared {
    /// Starts the work, if the person may open another game.
    pub fn ask<S: Screen>(
        setup: AnySetup,
        visit: &Visit,
        action: fn(Self) -> S::Action,
        context: &mut Context<S>,
    ) {
        match visit.ask_to_prepare() {
            Ok(seed) => {
                let work = move |progress: &_| Self { plan: setup.prepare(seed, progress), setup };
                context.ask(Working::new("Setting up", work), action);
            }
            Err(cause) => context.open(Dialog::<()>::failure(FAILURE, cause)),
        }
    }

    /// Opens the room in the place of the current screen.
    pub fn open<S: Screen>(
        self,
        kind: SharedKind,
        after: Option<RoomId>,
        visit: &Visit,
        context: &mut Context<S>,
    ) {
        match self.plan {
            Ok(plan) => context.switch_to(RoomRoute::Room(visit.open(kind, self.setup.choices, plan, after))),
            Err(cause) => context.open(Dialog::<()>::failure(FAILURE, cause)),
        }
    }
}
