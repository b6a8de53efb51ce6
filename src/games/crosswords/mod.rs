//! Crosswords: a builder, a table game and solo play on one model.

mod boards;
pub mod builder;
mod chooser;
mod cli;
pub mod formats;
mod game;
pub mod generator;
pub mod model;
mod preview;
mod route;
mod router;
pub mod settings;
mod solo;
pub mod table;
mod tools;
pub mod widgets;
pub mod words;

pub use game::Crosswords;

/// The game's name in records, saves and the config.
pub const GAME: &str = "crosswords";
