//! From the bytes that a guest's terminal sends to the app's events.

use std::time::Duration;

use super::convert::{Incomplete, LONGEST_SEQUENCE, parse};
use crate::terminal::background;
use crate::ui::{Event, Key};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const ANSWER_START: &[u8] = b"\x1b]";
/// How long after an Esc the rest of a sequence may come.
const ESC_WAIT: Duration = Duration::from_millis(30);
/// A sequence or a paste that stands still for this long has broken off.
const SEQUENCE_WAIT: Duration = Duration::from_secs(2);

/// Takes bytes in pieces of any size. terminput parses each sequence, and this finds where they end.
pub struct RemoteInput {
    /// The sequence so far or, in a paste, its last bytes, which may be the start of its end.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    longest_paste: usize,
}

impl RemoteInput {
    /// The rest of a longer paste is dropped.
    pub fn new(longest_paste: usize) -> Self {
        Self { pending: Vec::new(), paste: None, longest_paste }
    }

    pub fn push(&mut self, bytes: &[u8]) -> Vec<Event> {
        bytes.iter().filter_map(|byte| self.push_byte(*byte)).collect()
    }

    /// How long to wait for more, if something is held back.
    pub fn patience(&self) -> Option<Duration> {
        match (&self.paste, self.pending.as_slice()) {
            (None, []) => None,
            (None, [ESC]) => Some(ESC_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    /// Nothing more has come: a lone Esc is the Esc key, and part of anything else is dropped.
    pub fn give_up(&mut self) -> Option<Event> {
        let (pending, paste) = (std::mem::take(&mut self.pending), self.paste.take());
        (paste.is_none() && pending == [ESC]).then_some(Event::Key(Key::Esc))
    }

    fn push_byte(&mut self, byte: u8) -> Option<Event> {
        self.pending.push(byte);
        if self.paste.is_some() {
            return self.continue_paste();
        }
        let event = match self.pending.as_slice() {
            [ESC] | [ESC, b']', .., ESC] => return self.wait_for_more(),
            PASTE_START => {
                self.paste = Some(Vec::new());
                None
            }
            [ESC, b']', answer @ .., BELL] | [ESC, b']', answer @ .., ESC, b'\\'] => {
                background::read_late_answer(&String::from_utf8_lossy(answer))
            }
            // An answer starts with a number, which sets it apart from a pressed Alt-].
            [ESC, b']', first] if !first.is_ascii_digit() => return self.start_again(byte),
            sequence if sequence.starts_with(ANSWER_START) => return self.wait_for_more(),
            [ESC, ESC] => {
                self.pending.pop();
                return Some(Event::Key(Key::Esc));
            }
            // A control key breaks a sequence off, so that Ctrl-C always works.
            [_, _, .., last] if *last < b' ' => return self.start_again(byte),
            sequence => match parse(sequence) {
                Ok(event) => event,
                Err(Incomplete) => return self.wait_for_more(),
            },
        };
        self.pending.clear();
        event
    }

    fn wait_for_more(&mut self) -> Option<Event> {
        if self.pending.len() >= LONGEST_SEQUENCE {
            self.pending.clear();
        }
        None
    }

    fn start_again(&mut self, byte: u8) -> Option<Event> {
        self.pending.clear();
        self.push_byte(byte)
    }

    fn continue_paste(&mut self) -> Option<Event> {
        if self.pending == PASTE_END {
            self.pending.clear();
            return Some(Event::Paste(String::from_utf8_lossy(&self.paste.take()?).into_owned()));
        }
        while !PASTE_END.starts_with(&self.pending) {
            let (byte, paste) = (self.pending.remove(0), self.paste.as_mut()?);
            paste.extend((paste.len() < self.longest_paste).then_some(byte));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::arcade::{Dice, Seed};
    use crate::ui::{Button, Mouse, MouseKind};

    fn keys(keys: &[Key]) -> Vec<Event> {
        keys.iter().copied().map(Event::Key).collect()
    }

    #[test]
    fn input_reads_alike_wherever_it_is_cut() {
        let bytes =
            "aé\x1b[A\x1b[<0;3;2M\x1b[200~x\x1b[2y\x1b[201~\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x03\r".as_bytes();
        let mut expected = keys(&[Key::Char('a'), Key::Char('é'), Key::Up]);
        expected.extend([
            Event::Mouse(Mouse { kind: MouseKind::Press(Button::Left), at: Position::new(2, 1) }),
            Event::Paste("x\x1b[2y".to_owned()),
            Event::Background { light: true },
        ]);
        expected.extend(keys(&[Key::Ctrl('c'), Key::Enter]));
        for cut in 0..bytes.len() {
            let mut input = RemoteInput::new(100);
            assert_eq!([input.push(&bytes[..cut]), input.push(&bytes[cut..])].concat(), expected, "{cut}");
            assert_eq!(input.patience(), None);
        }
    }

    #[test]
    fn esc_is_a_key_once_nothing_follows_and_alt_is_never_esc() {
        let mut input = RemoteInput::new(100);
        assert_eq!((input.push(b"\x1b"), input.patience()), (Vec::new(), Some(ESC_WAIT)));
        assert_eq!(input.give_up(), Some(Event::Key(Key::Esc)));
        assert_eq!(input.push(b"\x1bx\x1b]y"), keys(&[Key::Char('y')]));
        assert_eq!(input.push(b"\x1b\x1b[B"), keys(&[Key::Esc, Key::Down]));
    }

    #[test]
    fn a_long_paste_is_cut_and_its_rest_is_not_typed() {
        let mut input = RemoteInput::new(4);
        let bytes = format!("\x1b[200~{}\x1b[201~q", "ab\r".repeat(1000));
        assert_eq!(
            input.push(bytes.as_bytes()),
            [Event::Paste("ab\ra".to_owned()), Event::Key(Key::Char('q'))]
        );
    }

    #[test]
    fn a_broken_sequence_does_not_swallow_ctrl_c() {
        assert_eq!(RemoteInput::new(4).push(b"\x1b[<0;1\x03"), keys(&[Key::Ctrl('c')]));
        assert_eq!(RemoteInput::new(4).push(b"\x1b[<0;0;0M\x1b[32;0;0M\x03"), keys(&[Key::Ctrl('c')]));
    }

    #[test]
    fn noise_holds_little_memory_and_causes_no_panic() {
        let (mut dice, mut input) = (Dice::new(Seed(1)), RemoteInput::new(10));
        let pieces: [&[u8]; 14] = [
            b"\x1b",
            b"\x1b[",
            b"<",
            b"0",
            b"1",
            b";",
            b":",
            b"M",
            b"~",
            b"u",
            b"]",
            b"\xf0",
            b"200",
            b"\x1b[201~",
        ];
        for _ in 0..200_000 {
            input.push(dice.pick(&pieces).unwrap());
            assert!(input.pending.len() < LONGEST_SEQUENCE);
            assert!(input.paste.as_ref().is_none_or(|paste| paste.len() <= 10));
        }
    }
}
