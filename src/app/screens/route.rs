//! Where the menus lead.

use jiff::civil::Date;

use crate::arcade::{Name, PlayId};
use crate::games::{Game, MenuEntry};

#[derive(Clone)]
pub enum AppRoute {
    Today,
    GamePage(&'static dyn Game),
    /// The lobby, with the player as its host.
    Host(Name),
    Statistics,
    Settings,
    Start(MenuEntry),
    Resume(&'static dyn Game, PlayId),
    /// Today's challenge, or its result if it has been played.
    Daily(&'static dyn Game),
    /// The challenge of a day, even if it has been played.
    Challenge(&'static dyn Game, Date),
}
