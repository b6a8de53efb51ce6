//! Playing the whole app in a test, with a fake clock and a throw-away home.

mod buffers;
mod home;
mod party;
mod plain;
mod player;
mod sessions;
mod storm;
mod workers;

pub use buffers::{from_right, render, styled_text_of, text_of, theme};
pub use home::Home;
pub use party::Party;
pub use plain::PlainPlayer;
pub use player::Player;
pub use sessions::{finish_in, saved_aids, stored_record};
