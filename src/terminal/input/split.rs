//! Joining the escape sequences that crossterm reports as typed keys.
//!
//! It does that to three kinds:
//! - a sequence whose first byte ends a read, as happens in a long burst or on a slow line;
//! - a sequence with a second Esc before it, which is Alt with an arrow, or the Esc key and a mouse report;
//! - the terminal's answer about its background, which it takes for Alt-] and some text.

use std::time::Duration;

use crossterm::event::{Event as CrosstermEvent, KeyCode, KeyModifiers};

use super::burst::BurstMeter;
use super::convert::{LONGEST_SEQUENCE, parse, to_app_event};
use crate::terminal::background;
use crate::ui::{Event, Key};

/// A sequence that stands still for this long has broken off.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

/// Takes crossterm's events one by one, and holds back those that may be part of a sequence.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum SequenceJoiner {
    #[default]
    Idle,
    AfterEsc,
    InKeyOrClick {
        /// The sequence so far, which begins with `ESC [` or `ESC O`.
        text: String,
        began_in_burst: bool,
    },
    /// What has followed `ESC ]`.
    InAnswer(String),
    /// An answer has ended with the first half of `ESC \`.
    AfterAnswer,
}

impl SequenceJoiner {
    /// Returns the events that are complete with this one.
    pub fn push(&mut self, event: CrosstermEvent, burst: BurstMeter) -> Vec<Event> {
        // Windows reports keys as keys, so Esc never starts a sequence there.
        if cfg!(windows) {
            return Vec::from_iter(to_app_event(event));
        }
        let key = event.as_key_press_event().map(|key| (key.code, key.modifiers - KeyModifiers::SHIFT));
        let typed = key.filter(|(_, modifiers)| modifiers.is_empty()).and_then(|(code, _)| code.as_char());
        let is_esc = matches!(key, Some((KeyCode::Esc, _)));
        let (next, complete) = match (std::mem::take(self), typed) {
            (Self::Idle, _) if is_esc => (Self::AfterEsc, None),
            (Self::Idle, _) if key == Some((KeyCode::Char(']'), KeyModifiers::ALT)) => {
                (Self::InAnswer(String::new()), None)
            }
            (Self::Idle, _) => (Self::Idle, to_app_event(event)),

            (Self::AfterEsc, Some(next @ ('[' | 'O'))) => (
                Self::InKeyOrClick { text: format!("\x1b{next}"), began_in_burst: burst.is_in_burst() },
                None,
            ),
            (Self::AfterEsc, Some(']')) => (Self::InAnswer(String::new()), None),
            (Self::AfterEsc, _) => return [vec![Event::Key(Key::Esc)], self.push(event, burst)].concat(),

            (Self::InKeyOrClick { text, began_in_burst }, Some(last @ '@'..='~')) => {
                match parse(format!("{text}{last}").as_bytes()).unwrap_or(None) {
                    // Only a burst cuts a mouse report, and Alt puts no Esc before one.
                    Some(report @ Event::Mouse(_)) if !began_in_burst => {
                        return vec![Event::Key(Key::Esc), report];
                    }
                    complete => (Self::Idle, complete),
                }
            }
            (Self::InKeyOrClick { text, began_in_burst }, Some(next)) if text.len() < LONGEST_SEQUENCE => {
                (Self::InKeyOrClick { text: format!("{text}{next}"), began_in_burst }, None)
            }

            (Self::InAnswer(text), Some(next)) if continues_answer(&text, next) => {
                (Self::InAnswer(format!("{text}{next}")), None)
            }
            (Self::InAnswer(text), _) if !text.is_empty() && is_esc => {
                (Self::AfterAnswer, background::read_late_answer(&text))
            }
            (Self::InAnswer(text), _) if key.is_some_and(ends_answer) => {
                (Self::Idle, background::read_late_answer(&text))
            }
            (Self::AfterAnswer, Some('\\')) => (Self::Idle, None),

            // The sequence has broken off, and this event is no part of it.
            _ => return self.push(event, burst),
        };
        *self = next;
        Vec::from_iter(complete)
    }

    /// How long to wait for the next event, if something is held back.
    pub fn patience(&self, burst: BurstMeter) -> Option<Duration> {
        match self {
            Self::Idle => None,
            Self::AfterEsc => Some(burst.esc_wait()),
            Self::InKeyOrClick { .. } | Self::InAnswer(_) | Self::AfterAnswer => Some(SEQUENCE_WAIT),
        }
    }

    /// Nothing more has come: a lone Esc is the Esc key, and part of a sequence is dropped.
    pub fn give_up(&mut self) -> Vec<Event> {
        Vec::from_iter((std::mem::take(self) == Self::AfterEsc).then_some(Event::Key(Key::Esc)))
    }
}

/// An answer starts with a number, which sets it apart from a pressed Alt-].
fn continues_answer(text: &str, next: char) -> bool {
    if text.is_empty() { next.is_ascii_digit() } else { text.len() < LONGEST_SEQUENCE }
}

/// BEL or `ESC \`, as crossterm reports them.
fn ends_answer(key: (KeyCode, KeyModifiers)) -> bool {
    matches!(key, (KeyCode::Char('g'), KeyModifiers::CONTROL) | (KeyCode::Char('\\'), KeyModifiers::ALT))
}
