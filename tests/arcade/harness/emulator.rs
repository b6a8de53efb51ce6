//! The screen that a program's output makes.

use std::num::NonZero;

/// The marks of a synchronized update.
const FRAME_BEGIN: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// What the program has written.
pub struct Transcript {
    pub emulator: vt100::Parser,
    pub bytes: Vec<u8>,
    /// How many of the bytes the emulator has had. It is never given half a frame.
    shown: usize,
    pub has_ended: bool,
    pub stop_reading: bool,
}

impl Transcript {
    pub fn new() -> Self {
        Self { emulator: new_emulator(), bytes: Vec::new(), shown: 0, has_ended: false, stop_reading: false }
    }

    pub fn append(&mut self, chunk: &[u8]) {
        self.bytes.extend_from_slice(chunk);
        let rest = &self.bytes[self.shown..];
        let last = |mark: &[u8]| rest.windows(mark.len()).rposition(|window| window == mark);
        let half_a_mark =
            (1..FRAME_BEGIN.len()).rev().find(|length| rest.ends_with(&FRAME_BEGIN[..*length])).unwrap_or(0);
        let open_frame = last(FRAME_BEGIN).filter(|start| Some(*start) > last(FRAME_END));
        let whole = open_frame.unwrap_or(rest.len() - half_a_mark);
        self.emulator.process(&rest[..whole]);
        self.shown += whole;
    }

    /// Whether a frame has begun and not yet ended.
    pub fn is_in_frame(&self) -> bool {
        self.shown < self.bytes.len()
    }
}

/// An empty 80x24 screen.
pub fn new_emulator() -> vt100::Parser {
    vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0)
}

/// Whether the screen, the cursor, the mouse and pasting are as a shell expects them.
pub fn is_restored(screen: &vt100::Screen) -> bool {
    let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
}

pub fn text_of(screen: &vt100::Screen) -> String {
    screen.rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
