//! Crosswords: a builder, a table game and solo play on one model.

mod boards;
pub mod builder;
mod chooser;
mod cli;
mod file_name;
pub mod fill;
mod formats;
mod game;
pub mod generator;
mod help;
pub mod lexicon;
pub mod model;
pub mod newspaper;
pub(super) mod offers;
mod preview;
mod printing;
mod route;
mod router;
mod seen;
mod settings;
mod solo;
mod spoken;
pub mod table;
mod tools;
mod widgets;
pub mod words;

pub use game::Crosswords;

/// The game's name in records, saves and the config.
pub const GAME: &str = "crosswords";
