//! Everything that can happen to the program, in terms that no terminal library owns.

use std::fmt;

use ratatui::layout::{Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A printable character, Space included.
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// Equality, with letters in either case and digits in any script.
    pub fn matches(self, other: Self) -> bool {
        match (self, other) {
            (Self::Char(ours), Self::Char(theirs)) => {
                with_ascii_digit(ours).eq_ignore_ascii_case(&with_ascii_digit(theirs))
            }
            _ => self == other,
        }
    }

    /// The rows and columns by which an arrow key moves.
    pub fn arrow(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}

/// The digits that Arabic, Persian, Indic, Thai and full-width layouts type, as `0` to `9`.
fn with_ascii_digit(character: char) -> char {
    const ZEROS: [char; 7] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{be6}', '\u{e50}', '\u{ff10}'];
    let digit = |zero: &char| char::from_digit(u32::from(character).checked_sub(u32::from(*zero))?, 10);
    ZEROS.iter().find_map(digit).unwrap_or(character)
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match *self {
            Self::SPACE => "Space",
            Self::Char(character) => return character.to_ascii_uppercase().fmt(formatter),
            Self::Ctrl(letter) => return write!(formatter, "^{}", letter.to_ascii_uppercase()),
            Self::Function(number) => return write!(formatter, "F{number}"),
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift-Tab",
            Self::Backspace => "Bksp",
            Self::Delete => "Del",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseKind {
    Press(Button),
    Release,
    Move,
    /// Positive is down.
    Wheel(isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub kind: MouseKind,
    pub at: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    Resize(Size),
    /// The terminal has said whether its background is light.
    Background {
        light: bool,
    },
    /// The player is not looking: focus is lost, or the process was stopped or asleep.
    Away,
    /// A deadline has come, or another thread has news.
    Wake,
    /// A signal has asked the program to end, or the terminal is gone.
    Quit,
}

impl Event {
    /// Whether it is a key, a paste or a click.
    pub fn is_deliberate(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Paste(_) | Self::Mouse(Mouse { kind: MouseKind::Press(_), .. }))
    }
}
