//! Where the menus lead.

use jiff::civil::Date;

use crate::arcade::PlayId;
use crate::games::{Game, MenuEntry};

#[derive(Clone, Copy)]
pub enum AppRoute {
    Today,
    GamePage(&'static dyn Game),
    Statistics,
    Settings,
    Start(MenuEntry),
    Resume(&'static dyn Game, PlayId),
    /// Today's challenge, or its result if it has been played.
    Daily(&'static dyn Game),
    /// The challenge of a day, even if it has been played.
    Challenge(&'static dyn Game, Date),
}
