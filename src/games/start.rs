//! Resuming saved games and starting daily challenges, alike for every game.

use super::Cabinet;
use crate::arcade::{PlayId, SaveError, SaveInfo, Ticket};
use crate::ui::{Mounted, World};

/// Claims and opens a saved game. A damaged one is set aside, and a newer one left alone.
pub fn resume(cabinet: &dyn Cabinet, id: PlayId, world: &mut World) -> Result<Mounted, String> {
    let save = world.archive.claim(id).ok_or("this game is open in another window, or has ended there")?;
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
    resume_newest(cabinet, world, |save| save.caption.tag == Some(today.to_string()))
        .unwrap_or_else(|| cabinet.daily(Ticket::daily(cabinet.id(), today, world.calendar.now()), world))
}
