//! One key, mouse report or answer.

use ratatui::layout::Position;

use crate::ui::{Button, Event, Key, Mouse, MouseKind, theme};

/// A sequence that has not ended by this length is noise.
const LONGEST: usize = 64;

/// What the start of some input is.
pub enum Step {
    Incomplete,
    PasteStart(usize),
    /// So many bytes, which may mean nothing to us.
    Read(Option<Event>, usize),
}

fn key(key: impl Into<Option<Key>>, length: usize) -> Step {
    Step::Read(key.into().map(Event::Key), length)
}

pub fn read(bytes: &[u8]) -> Step {
    match *bytes {
        [] | [0x1b] | [0x1b, b'O' | b']'] | [0x1b, b'[', b'['] => Step::Incomplete,
        // The Linux console's function keys.
        [0x1b, b'[', b'[', letter, ..] => key(Key::Function(letter.wrapping_sub(b'@')), 4),
        // The mouse report of terminals that lack the newer form.
        [0x1b, b'[', b'M', ref rest @ ..] => match *rest {
            [code, x, y, ..] => {
                Step::Read(mouse([code, x, y].map(|byte| byte.saturating_sub(32).into()), false), 6)
            }
            _ => Step::Incomplete,
        },
        [0x1b, b'[', ..] => control_sequence(bytes),
        [0x1b, b']', b'0'..=b'9', ..] => answer(bytes),
        [0x1b, b'O', letter, ..] => key(lettered_key(letter), 3),
        [0x1b, ..] => key(Key::Esc, 1),
        [b'\r' | b'\n', ..] => key(Key::Enter, 1),
        [b'\t', ..] => key(Key::Tab, 1),
        [0x08 | 0x7f, ..] => key(Key::Backspace, 1),
        [code @ 1..=26, ..] => key(Key::Ctrl(char::from(b'a' + code - 1)), 1),
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Step {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(character) => {
            key((!character.is_control()).then_some(Key::Char(character)), character.len_utf8())
        }
        None if str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => Step::Incomplete,
        None => Step::Read(None, 1),
    }
}

fn control_sequence(bytes: &[u8]) -> Step {
    let end = 2 + bytes[2..].iter().take(LONGEST).take_while(|byte| matches!(byte, 0x20..=0x3f)).count();
    let Some(&last) = bytes.get(end) else { return Step::Incomplete };
    if !matches!(last, 0x40..=0x7e) {
        return Step::Read(None, end);
    }
    let (parameters, length) = (str::from_utf8(&bytes[2..end]).unwrap_or_default(), end + 1);
    let numbers: Vec<u16> =
        parameters.trim_start_matches('<').split(';').map_while(|number| number.parse().ok()).collect();
    match (last, numbers.as_slice()) {
        (b'M' | b'm', &[code, x, y]) if parameters.starts_with('<') => {
            Step::Read(mouse([code, x, y], last == b'm'), length)
        }
        (b'O', []) => Step::Read(Some(Event::Away), length),
        (b'~', [200]) => Step::PasteStart(length),
        (b'~', &[number, ..]) => key(numbered_key(number), length),
        (_, [] | [1, ..]) if last != b'M' => key(lettered_key(last), length),
        _ => Step::Read(None, length),
    }
}

fn lettered_key(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'M' => Key::Enter,
        b'P'..=b'S' => Key::Function(letter - b'O'),
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

fn numbered_key(number: u16) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::Function(number as u8 - 10),
        _ => return None,
    })
}

fn mouse([code, x, y]: [u16; 3], released: bool) -> Option<Event> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let kind = match (code & !MODIFIERS, released) {
        (0..=2, true) | (3, _) => MouseKind::Release,
        (0, false) => MouseKind::Press(Button::Left),
        (2, false) => MouseKind::Press(Button::Right),
        (32..=35, _) => MouseKind::Move,
        (64, false) => MouseKind::Wheel(-1),
        (65, false) => MouseKind::Wheel(1),
        _ => return None,
    };
    Some(Event::Mouse(Mouse { kind, at: Position::new(x.checked_sub(1)?, y.checked_sub(1)?) }))
}

/// An operating system command, of which only the background colour was asked for.
fn answer(bytes: &[u8]) -> Step {
    let end = 2 + bytes[2..].iter().take(LONGEST).take_while(|byte| **byte >= 0x20).count();
    let length = match bytes[end..] {
        [] | [0x1b] => return Step::Incomplete,
        [0x07, ..] => end + 1,
        [0x1b, b'\\', ..] => end + 2,
        _ => return Step::Read(None, end),
    };
    let background = || {
        let text = str::from_utf8(&bytes[2..end]).ok()?.strip_prefix("11;")?.split_once(':')?.1;
        let mut channels =
            text.split('/').map(|digits| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok());
        Some([channels.next()??, channels.next()??, channels.next()??])
    };
    Step::Read(background().map(|colour| Event::Background { light: theme::is_light(colour) }), length)
}
