//! Playing the whole app in a test, with a fake clock and a throw-away home.

mod player;
mod storm;

pub use player::{Home, Player};
