//! Plain mode: the games as lines of text, for screen readers and scripts.
//!
//! A thread for the input and one for signals send to one channel. The loop sleeps on it until a clock's
//! next second, hands each line to the [`PlainApp`], and prints what that says.

mod app;
mod input;
mod menus;
mod settings;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

pub use self::app::PlainApp;
use self::input::{Input, LONGEST_LINE};
use crate::arcade::{Warning, text};
use crate::ui::Services;
use crate::ui::plain::BoxedPage;

/// Plays until the player quits, the input ends or the output cannot be written. Games are saved in any
/// case. Returns how the output fared, and the warnings that are left to print.
pub fn run(services: Services, first: Option<BoxedPage>) -> (io::Result<()>, Vec<Warning>) {
    let mut app = PlainApp::new(services, first);
    (converse(&mut app), app.close())
}

fn converse(app: &mut PlainApp) -> io::Result<()> {
    let (inputs, mut last_tick) = (input::watch()?, Instant::now());
    loop {
        print(app)?;
        if app.is_over() {
            return Ok(());
        }
        let timeout = app.wake_in().map_or(Duration::MAX, |due| due.saturating_sub(last_tick.elapsed()));
        let input = inputs.recv_timeout(timeout);
        let now = Instant::now();
        app.advance(now - std::mem::replace(&mut last_tick, now));
        match input {
            Ok(Input::Line(line)) => app.answer(&line),
            Ok(Input::LongLine) => {
                app.say(&format!("A line of more than {} is not read.", text::count(LONGEST_LINE, "byte")));
            }
            Ok(Input::End) | Err(RecvTimeoutError::Disconnected) => app.quit(),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}

/// An answer leaves in one write, so that a screen reader does not interrupt it with its own rest.
fn print(app: &mut PlainApp) -> io::Result<()> {
    for warning in app.take_warnings() {
        _ = writeln!(io::stderr(), "{}", text::clean_lines(&warning.to_string()));
    }
    let answer: String = app.take_lines().into_iter().map(|line| line + "\n").collect();
    io::stdout().write_all(answer.as_bytes())
}
