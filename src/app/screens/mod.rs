//! The screens that belong to no single game.

mod daily_result;
mod game_page;
mod help;
mod home;
mod pause;
mod route;
mod router;
mod settings;
mod statistics;
mod status;

pub use help::{help, warnings};
pub use home::HomeScreen;
pub use pause::PauseMenu;

/// How long a game's preview plays, in milliseconds.
const PREVIEW_LENGTH: u64 = 3000;
