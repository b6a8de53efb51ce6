//! Resuming saved games and starting daily challenges, alike for every game.

use jiff::civil::Date;

use super::{Game, Opening};
use crate::arcade::{Archive, GameMeta, Origin, PlayId, Save, SaveError, SaveInfo};
use crate::ui::Services;
use crate::ui::dialogs::Dialog;

/// Claims and opens a saved game. A damaged one is set aside, and a newer one left alone.
pub fn resume(game: &dyn Game, id: PlayId, services: &mut Services) -> Result<Opening, String> {
    resume_with(id, services, |save, services| game.resume(save, services))
}

/// [`resume`], with the caller's own way of reading the save.
pub fn resume_with(
    id: PlayId,
    services: &mut Services,
    open: impl FnOnce(&Save, &mut Services) -> Result<Opening, SaveError>,
) -> Result<Opening, String> {
    let Some(save) = services.archive.claim(id) else {
        let is_open = services.archive.saves_elsewhere().iter().any(|save| save.id == id);
        let gone = "this game has ended in another window, or its file was damaged and is set aside";
        return Err(if is_open { "this game is open in another window" } else { gone }.to_owned());
    };
    match open(&save, services) {
        Ok(opening) => Ok(opening.resumed()),
        Err(error) => {
            services.archive.reject(id, &error);
            Err(error.to_string())
        }
    }
}

/// Asks whether to [`delete`] a saved game.
pub fn deletion_question<A: Clone>(action: A) -> Dialog<A> {
    let text = "Delete this for good? A game that was begun is recorded as given up.";
    Dialog::confirm("Delete", text, action).cautious()
}

/// Deletes a saved game, which counts as giving it up. One that cannot be read is only deleted.
pub fn delete(game: &dyn Game, id: PlayId, archive: &mut dyn Archive) {
    if archive.claim(id).is_some_and(|save| game.give_up(&save, archive).is_err()) {
        archive.discard(id);
    }
}

/// The newest of a game's saves that is wanted and can be opened.
pub fn resume_newest(
    game: &dyn Game,
    services: &mut Services,
    wanted: impl Fn(&SaveInfo) -> bool,
) -> Option<Opening> {
    let saves = services.archive.saves().into_iter().filter(|save| save.game == game.id() && wanted(save));
    saves.into_iter().find_map(|save| resume(game, save.id, services).ok())
}

/// Today's challenge.
pub fn start_daily(game: &dyn Game, services: &mut Services) -> Opening {
    start_challenge(game, services.calendar.today(), services)
}

/// The challenge of a day: the attempt in progress, whose save is tagged with the date, or else a new one.
pub fn start_challenge(game: &dyn Game, day: Date, services: &mut Services) -> Opening {
    let is_of_day = |save: &SaveInfo| save.is_daily(game.id(), day);
    if services.archive.saves_elsewhere().iter().any(is_of_day) {
        return Opening::notice("Daily challenge", "This challenge is open in another window.");
    }
    resume_newest(game, services, is_of_day).unwrap_or_else(|| {
        let mut meta = GameMeta::daily(game.id(), day, services.calendar.now());
        if day < services.calendar.today() {
            meta.origin = Origin::PastDaily(day);
        }
        game.daily(meta, services)
    })
}

/// The first of a day's challenges that is still to be played.
pub fn next_challenge(day: Date, services: &mut Services) -> Option<Opening> {
    let game = super::find(services.daily_progress(day).next()?.game)?;
    Some(start_challenge(game, day, services))
}
