//! Saved games in the menus of plain mode.

use super::resume;
use crate::arcade::SaveInfo;
use crate::ui::Services;
use crate::ui::plain::MenuItem;

/// An item for each saved game that is wanted, newest first.
pub fn saved_game_items(services: &Services, wanted: impl Fn(&SaveInfo) -> bool) -> Vec<MenuItem> {
    let item = |save: SaveInfo| {
        let game = super::find(&save.game).filter(|game| game.has_plain_mode(&save))?;
        let label = format!("Continue {}: {}", game.title(), save.caption);
        Some(MenuItem::page(label, move |services| resume(game, save.id, services)?.page(services)))
    };
    services.archive.saves().into_iter().filter(wanted).filter_map(item).collect()
}
