//! The screens of a lobby. They are all that a guest can reach.

mod game;
mod host_name;
mod lobby;
mod opening;
mod people;
mod rejoin;
mod route;
mod setup;
mod view;
mod waiting;

pub use self::game::ViewContext;
pub use self::host_name::{host_name, host_prompt, remember_host_name};
pub use self::route::LobbyRoute;
pub(super) use self::route::{game_screen, setup_screen};
pub use self::view::{GameView, SharedAction};
pub use super::widgets::Invitation;
