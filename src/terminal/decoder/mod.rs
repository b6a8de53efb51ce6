//! From the bytes that a terminal sends to events. They may arrive in pieces of any size.

mod sequence;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::sequence::Step;
use crate::ui::{Event, Key};

const PASTE_END: &[u8] = b"\x1b[201~";
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 16 << 20;

/// More bytes at once than a hand can cause.
const BURST: usize = 1000;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence, or what has come of a paste.
    pending: Vec<u8>,
    pasting: bool,
    /// The lengths of the last two pieces.
    lengths: [usize; 2],
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        // A paste's end cannot lie in what was searched before.
        let searched = if self.pasting { self.pending.len().saturating_sub(PASTE_END.len()) } else { 0 };
        self.pending.extend_from_slice(bytes);
        self.lengths = [self.lengths[1], bytes.len()];
        let (mut events, mut used) = (Vec::new(), 0);
        while used < self.pending.len() {
            if self.pasting {
                let from = searched.max(used);
                let found =
                    self.pending[from..].windows(PASTE_END.len()).position(|window| window == PASTE_END);
                let Some(end) = found.map(|offset| from + offset) else { break };
                events.push(Event::Paste(String::from_utf8_lossy(&self.pending[used..end]).into_owned()));
                (self.pasting, used) = (false, end + PASTE_END.len());
                continue;
            }
            match sequence::read(&self.pending[used..]) {
                Step::Incomplete => break,
                Step::PasteStart(length) => (self.pasting, used) = (true, used + length),
                Step::Read(event, length) => {
                    events.extend(event);
                    used += length;
                }
            }
        }
        self.pending.drain(..used);
        if self.pending.len() > LONGEST_PASTE + PASTE_END.len() {
            self.pending.drain(LONGEST_PASTE..self.pending.len() - PASTE_END.len());
        }
        events
    }

    /// How long to wait for the rest of something begun, before [`Decoder::give_up`].
    pub fn patience(&self) -> Option<Duration> {
        // A burst is cut wherever a buffer fills, so an Esc at its end is more likely a sequence's start.
        let is_burst = self.lengths.iter().sum::<usize>() > BURST;
        match self.pending.as_slice() {
            _ if self.pasting => Some(Duration::from_secs(3)),
            [] => None,
            b"\x1b" if !is_burst => Some(Duration::from_millis(15)),
            _ => Some(Duration::from_secs(1)),
        }
    }

    /// Takes what is pending as complete: a lone Esc is the key, and a paste has ended.
    pub fn give_up(&mut self) -> Vec<Event> {
        let Self { pending, pasting, .. } = std::mem::take(self);
        match pending.as_slice() {
            _ if pasting => vec![Event::Paste(String::from_utf8_lossy(&pending).into_owned())],
            b"\x1b" => vec![Event::Key(Key::Esc)],
            _ => Vec::new(),
        }
    }
}
