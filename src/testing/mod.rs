//! Playing the whole app in a test, with a fake clock and a throw-away home.

mod player;

pub use player::{Home, Player};
