//! Resuming saved games and starting daily challenges, alike for every game.

use super::Cabinet;
use crate::arcade::{PlayId, SaveError, SaveInfo, Ticket};
use crate::ui::widgets::Dialog;
use crate::ui::{Mounted, World};

/// Claims and opens a saved game. A damaged one is set aside, and a newer one left alone.
pub fn resume(cabinet: &dyn Cabinet, id: PlayId, world: &mut World) -> Result<Mounted, String> {
    let Some(save) = world.archive.claim(id) else {
        let is_open = world.archive.saves_elsewhere().iter().any(|save| save.id == id);
        let gone = "this game has ended in another window, or its file was damaged and is set aside";
        return Err(if is_open { "this game is open in another window" } else { gone }.to_owned());
    };
    match cabinet.resume(&save, world) {
        Ok(screen) => Ok(Mounted { resumed: true, ..screen }),
        Err(error) => {
            match &error {
                SaveError::Newer => world.archive.release(id),
                SaveError::Damaged(cause) => world.archive.set_aside(id, cause),
            }
            Err(error.to_string())
        }
    }
}

/// The newest of a game's saves that is wanted and can be opened.
pub fn resume_newest(
    cabinet: &dyn Cabinet,
    world: &mut World,
    wanted: impl Fn(&SaveInfo) -> bool,
) -> Option<Mounted> {
    let saves = world.archive.saves().into_iter().filter(|save| save.game == cabinet.id() && wanted(save));
    saves.into_iter().find_map(|save| resume(cabinet, save.id, world).ok())
}

/// Today's challenge: the attempt in progress, whose save is tagged with the date, or else a new one.
pub fn start_daily(cabinet: &dyn Cabinet, world: &mut World) -> Mounted {
    let today = world.calendar.today();
    let is_todays = |save: &SaveInfo| save.is_daily(cabinet.id(), today);
    if world.archive.saves_elsewhere().iter().any(is_todays) {
        return Dialog::<()>::notice("Daily challenge", "Today's challenge is open in another window.")
            .into();
    }
    resume_newest(cabinet, world, is_todays)
        .unwrap_or_else(|| cabinet.daily(Ticket::daily(cabinet.id(), today, world.calendar.now()), world))
}
