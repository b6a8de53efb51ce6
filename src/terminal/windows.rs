//! Input on Windows, through crossterm.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::execute;
use ratatui::layout::{Position, Size};

use super::Signal;
use crate::ui::{Button, Event, Key, Mouse, MouseKind};

/// crossterm would pass the answer to a query on as key presses, so none is asked.
pub const GREETING: &[u8] = b"";

/// Wakes the event loop from another thread.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Sender<Event>>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(sender) = self.0.get() {
            _ = sender.send(Event::Wake);
        }
    }
}

pub struct Source(Receiver<Event>);

impl Source {
    pub fn new(waker: &Waker) -> io::Result<Self> {
        // Asking also switches the console's escape sequences on.
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("this console does not understand escape sequences"));
        }
        let (sender, receiver) = mpsc::channel();
        waker.0.get_or_init(|| sender.clone());
        std::thread::spawn(move || {
            let events = std::iter::from_fn(|| event::read().ok()).filter_map(translate);
            _ = events.chain([Event::Quit]).try_for_each(|event| sender.send(event));
        });
        Ok(Self(receiver))
    }

    /// Sleeps until something happens or the time is up, and returns all that is waiting.
    pub fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Signal>> {
        let first = self.0.recv_timeout(timeout.unwrap_or(Duration::MAX)).unwrap_or(Event::Wake);
        Ok([first].into_iter().chain(self.0.try_iter()).map(Signal::Event).collect())
    }
}

fn translate(event: event::Event) -> Option<Event> {
    Some(match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => Event::Key(translate_key(key)?),
        event::Event::Mouse(mouse) => {
            let kind = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => MouseKind::Press(Button::Left),
                MouseEventKind::Down(MouseButton::Right) => MouseKind::Press(Button::Right),
                MouseEventKind::Up(_) => MouseKind::Release,
                MouseEventKind::Drag(_) | MouseEventKind::Moved => MouseKind::Move,
                MouseEventKind::ScrollUp => MouseKind::Wheel(-1),
                MouseEventKind::ScrollDown => MouseKind::Wheel(1),
                _ => return None,
            };
            Event::Mouse(Mouse { kind, at: Position::new(mouse.column, mouse.row) })
        }
        event::Event::Paste(text) => Event::Paste(text),
        event::Event::Resize(..) => Event::Resize(size()),
        event::Event::FocusLost => Event::Away,
        event::Event::Key(_) | event::Event::FocusGained => return None,
    })
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    // AltGr arrives as Ctrl with Alt, and types a character.
    let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    Some(match key.code {
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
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

pub fn size() -> Size {
    crossterm::terminal::size().map_or(Size::new(80, 24), |(width, height)| Size::new(width, height))
}

pub fn write(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}

pub fn capture_mouse(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), event::EnableMouseCapture)
    } else {
        execute!(io::stdout(), event::DisableMouseCapture)
    }
}

/// Windows has no job control, so Ctrl-Z only pauses.
pub fn can_suspend() -> bool {
    false
}

pub fn suspend() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
