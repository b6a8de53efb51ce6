//! The screens that belong to no single game.

mod daily;
mod help;
mod home;
mod lobby;
mod pause;
mod settings;
mod standing;
mod statistics;

pub use help::{help, warnings};
pub use home::Home;
pub use pause::Pause;
