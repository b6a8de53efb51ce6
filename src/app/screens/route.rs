//! Where the menus lead.

use crate::arcade::PlayId;
use crate::games::{Game, MenuEntry};

#[derive(Clone, Copy)]
pub enum AppRoute {
    GamePage(&'static dyn Game),
    Statistics,
    Settings,
    Start(MenuEntry),
    Resume(&'static dyn Game, PlayId),
    /// Today's challenge, or its result if it has been played.
    Daily(&'static dyn Game),
    /// Today's challenge, even if it has been played.
    Practice(&'static dyn Game),
}
