//! Finding out whether the terminal's background is light.

use std::time::Duration;

use terminal_colorsaurus::{Color, QueryOptions};

use super::queue::EventSender;
use crate::ui::Event;

/// Asks the terminal, unless terminal-colorsaurus knows that it must not be asked. Call this in raw mode,
/// before the input thread starts.
///
/// The library discards whatever is typed while it waits. A Windows console always answers at once, so
/// there it may wait if nothing has been typed yet. Any other terminal may be far away or never answer,
/// so it gets no time at all: the answer comes among the input, which passes it to [`read_late_answer`].
pub fn ask(sender: &EventSender) {
    let mut options = QueryOptions::default();
    if cfg!(unix) {
        options.timeout = Duration::ZERO;
    } else if crossterm::event::poll(Duration::ZERO).unwrap_or(true) {
        return;
    }
    if let Ok(colour) = terminal_colorsaurus::background_color(options) {
        sender.send(event_for(&colour));
    }
}

/// Reads an answer such as `11;rgb:ffff/ffff/dddd`, whose channels have one to four digits.
pub fn read_late_answer(answer: &str) -> Option<Event> {
    let (_, channels) = answer.strip_prefix("11;")?.split_once(':')?;
    let mut channels = channels.split('/').map(|hex| u16::from_str_radix(hex.repeat(4).get(..4)?, 16).ok());
    Some(event_for(&Color::rgb(channels.next()??, channels.next()??, channels.next()??)))
}

fn event_for(background: &Color) -> Event {
    Event::Background { light: background.perceived_lightness() > 0.6 }
}
