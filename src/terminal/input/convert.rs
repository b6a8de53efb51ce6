//! From crossterm's events, and from escape sequences, to the app's events.

use crossterm::event::{
    Event as CrosstermEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::layouts::latin_key;
use crate::ui::{Button, Event, Key, Mouse, MouseKind};

/// A sequence that has not ended by this length is noise.
pub const LONGEST_SEQUENCE: usize = 64;

/// More of a sequence is to come.
pub struct Incomplete;

/// The event that crossterm would report for these bytes. `None` for noise.
pub fn parse(sequence: &[u8]) -> Result<Option<Event>, Incomplete> {
    if has_place_zero(sequence) {
        return Ok(None);
    }
    let Ok(event) = terminput::Event::parse_from(sequence) else { return Ok(None) };
    Ok(terminput_crossterm::to_crossterm(event.ok_or(Incomplete)?).ok().and_then(to_app_event))
}

/// Whether it is a mouse report with a row or column of 0. They count from 1, and terminput would overflow.
fn has_place_zero(sequence: &[u8]) -> bool {
    let [0x1b, b'[', numbers @ .., b'm' | b'M'] = sequence else { return false };
    String::from_utf8_lossy(numbers).split(';').skip(1).any(|number| number.parse() == Ok(0u16))
}

/// `None` for what the app has no use for.
pub fn to_app_event(event: CrosstermEvent) -> Option<Event> {
    match event {
        // Only Windows reports releases.
        CrosstermEvent::Key(key) if key.kind == KeyEventKind::Release => None,
        CrosstermEvent::Key(key) => to_key(key).map(Event::Key),
        CrosstermEvent::Mouse(mouse) => to_mouse(mouse).map(Event::Mouse),
        CrosstermEvent::Paste(text) => Some(Event::Paste(text)),
        CrosstermEvent::FocusLost => Some(Event::Away),
        CrosstermEvent::FocusGained | CrosstermEvent::Resize(..) => None,
    }
}

/// Alt with a key that types nothing is that key.
fn to_key(key: KeyEvent) -> Option<Key> {
    Some(match key.code {
        KeyCode::Char(character) => return character_key(character, key.modifiers),
        // The Linux console sends Shift-Tab as Alt-Tab.
        KeyCode::Tab if key.modifiers.contains(KeyModifiers::ALT) => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn character_key(character: char, modifiers: KeyModifiers) -> Option<Key> {
    let (control, alt) = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    let key = if control && !alt { latin_key(character) } else { character };
    match key.to_ascii_lowercase() {
        // Some terminals send Backspace as Ctrl-H, and Ctrl-J is a line feed.
        'h' if control => Some(Key::Backspace),
        'j' if control => Some(Key::Enter),
        letter @ 'a'..='z' if control => Some(Key::Ctrl(letter)),
        // Windows reports AltGr as Ctrl with Alt. Either alone types nothing: macOS sends Option-Left as Alt-B.
        _ if control == alt && !character.is_control() => Some(Key::Char(character)),
        _ => None,
    }
}

fn to_mouse(mouse: MouseEvent) -> Option<Mouse> {
    let kind = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => MouseKind::Press(Button::Left),
        MouseEventKind::Down(MouseButton::Right) => MouseKind::Press(Button::Right),
        MouseEventKind::Up(_) => MouseKind::Release,
        MouseEventKind::Drag(_) | MouseEventKind::Moved => MouseKind::Move,
        MouseEventKind::ScrollUp => MouseKind::Wheel(-1),
        MouseEventKind::ScrollDown => MouseKind::Wheel(1),
        _ => return None,
    };
    Some(Mouse { kind, at: Position::new(mouse.column, mouse.row) })
}
