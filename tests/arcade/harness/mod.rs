//! A throw-away home, and a terminal to run the binary in.
//!
//! No test depends on the machine being quick:
//! - Each step waits for the screen to prove a state, and only whole frames are looked at.
//! - What appears by itself ignores input at first, so [`Terminal::wait_for_dialog`] waits for its key bar.
//! - A stall of two seconds pauses a timed game, so a test of one runs [`despite_stalls`].
//! - Esc with a key right behind it is Alt with that key, so a test waits for the effect of an Esc.
//! - Text typed after a key that ends the program may be swallowed by it, so a test waits for the end.

mod emulator;
mod home;
pub mod host;
pub mod ssh;
mod terminal;

use std::panic::{self, AssertUnwindSafe};

pub use emulator::{is_restored, new_emulator, text_of};
pub use home::Home;
pub use terminal::Terminal;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tui-games");

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// What a terminal sends for Ctrl with a lower-case letter.
pub fn ctrl(letter: char) -> String {
    char::from(letter as u8 - b'a' + 1).to_string()
}

/// What a terminal sends for a click at a column and row, counted from 0.
pub fn click_report((x, y): (u16, u16)) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)
}

/// Unwinds a test whose game has paused by itself.
struct Stalled;

/// Runs a test in which nothing should pause the game. If the machine stalls, the game does pause and drops
/// input, and the test starts again in a fresh home.
pub fn despite_stalls(test: impl Fn(&Home)) {
    for _ in 0..20 {
        let mut home = Home::new();
        home.pause_is_stall = true;
        match panic::catch_unwind(AssertUnwindSafe(|| test(&home))) {
            Ok(()) => return,
            Err(cause) if cause.is::<Stalled>() => {}
            Err(cause) => panic::resume_unwind(cause),
        }
    }
    panic!("the game paused in every attempt");
}
