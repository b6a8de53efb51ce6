//! The screens that belong to no single game.

mod command_list;
mod game_page;
mod help;
mod home;
mod pause;
mod route;
mod router;
mod settings;
mod share;
mod statistics;
mod today;

pub use command_list::CommandList;
pub use help::help;
pub use home::HomeScreen;
pub use pause::PauseMenu;
pub use share::SharedPost;
pub use today::TodayScreen;

/// How long a game's preview plays, in milliseconds.
const PREVIEW_LENGTH: u64 = 3000;
