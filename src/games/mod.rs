//! The games. Each is a folder with a [`Game`], and a line in [`ALL`].

pub mod coins;
pub mod crosswords;
mod game;
pub mod mastermind;
mod opening;
mod saved_items;
pub mod scores;
mod start;
mod usage;

pub use game::{Game, MenuEntry};
pub use opening::{Openable, Opening};
pub use saved_items::saved_game_items;
pub use start::{
    delete, deletion_question, next_challenge, resume, resume_newest, resume_with, start_challenge,
    start_daily,
};
pub use usage::{Deal, Failure, Launch, Printout, choice, number};

use crate::arcade::daily::Challenge;
use crate::lobby::Catalogue;

/// In the order of the menu.
pub const ALL: &[&dyn Game] = &[&mastermind::Mastermind, &crosswords::Crosswords, &coins::CoinCollector];

/// The game with this id.
pub fn find(id: &str) -> Option<&'static dyn Game> {
    ALL.iter().copied().find(|game| game.id() == id)
}

/// Every game has one.
pub fn challenges() -> Vec<Challenge> {
    ALL.iter().map(|game| Challenge { game: game.id(), title: game.title() }).collect()
}

/// What a lobby offers. The crosswords come first, as they are the games that were made for company.
pub fn catalogue() -> Catalogue {
    let mut games = ALL.to_vec();
    games.sort_by_key(|game| game.id() != crosswords::GAME);
    let kinds = games.iter().flat_map(|game| game.shared_kinds()).collect();
    Catalogue { kinds, read_offer: crosswords::offers::read, extensions: crosswords::offers::EXTENSIONS }
}
